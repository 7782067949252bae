//! Black Cat Arcade. `docs/developing/architecture.md` is the map.
//!
//! The library exists for its executable: [`run`] is all that it promises.

mod about;
mod activity;
mod audio;
mod board;
mod catalogue;
mod cli;
mod desktop;
mod embedded;
mod engine;
mod games;
mod hosts;
mod input;
#[cfg(test)]
mod journeys;
mod launch;

mod navigation;
mod porch;
mod prelude;
mod profile;
mod progress;
mod round;
mod screens;
mod session;
mod settings;
mod share;
mod stage;
mod store;
mod system_request;
mod text;
mod ui;

pub use cli::run;
