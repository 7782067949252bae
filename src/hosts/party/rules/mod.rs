//! The rules of an evening: who sits where, which games are played, and who wins.

mod awards;
mod evening;
mod moves;
mod programme;
#[cfg(test)]
mod tests;

pub use awards::Award;
pub use evening::{Evening, EveningStage, SWEETS};
pub use moves::Move;
