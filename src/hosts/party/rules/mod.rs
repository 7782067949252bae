//! The rules of an evening: who sits where, which games are played, and who wins.

mod awards;
mod evening;
mod moves;
#[cfg(test)]
mod tests;

pub use awards::Award;
pub use evening::{Evening, EveningStage};
pub use moves::Move;
