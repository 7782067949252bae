//! Rounds that travel between people, with no network: codes, replay files and the nightly seed.

mod code;
pub mod night;
pub mod pack;
mod replay;
pub mod streak;
#[cfg(test)]
mod tests;

pub use code::Challenge;
pub use replay::Replay;
