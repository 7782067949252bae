//! The games. Each is a plugin in a folder of its own, and `launch.rs` lists them.

pub mod cards;
pub mod cat;
pub mod number;
