//! What travels between people with no network: codes, replay files, prize packs and nightly seeds.

mod code;
pub mod night;
pub mod pack;
mod replay;
pub mod streak;
#[cfg(test)]
mod tests;

pub use code::Challenge;
pub use replay::Replay;
