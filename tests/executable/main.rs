//! Tests the real executable from outside.

mod commands;
#[cfg(target_os = "linux")]
mod desktop;
#[cfg(target_os = "linux")]
mod graphics;
#[cfg(target_os = "linux")]
mod orca;
#[cfg(target_os = "linux")]
mod porch;
#[cfg(target_os = "linux")]
mod system;
#[cfg(target_os = "linux")]
mod wayland;
#[cfg(target_os = "linux")]
mod window;
