//! The rules of What Number?

mod answer;
pub mod modes;
mod moves;
mod outcome;
pub mod room;
mod room_player;
mod seance;
mod secret;
#[cfg(test)]
mod tests;
pub mod typed;

pub use answer::{Answer, Candle, Verdict};
pub use moves::{Move, Refusal};
pub use seance::Seance;
pub use secret::Gamble;

pub const GAME: crate::round::GameId = crate::round::GameId::new("number");

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Event {
    /// A new secret has been hidden. The first is reported too.
    Hidden,
    Answered(Answer),
    OutOfAttempts {
        secret: u8,
    },
}
