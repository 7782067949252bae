//! The rules of What Number?

mod answer;
pub mod modes;
mod outcome;
pub mod room;
mod room_player;
mod seance;
mod secret;
#[cfg(test)]
mod tests;
pub mod typed;

pub use answer::{Answer, Candle, Verdict};
pub use seance::Seance;
pub use secret::Gamble;

pub const GAME: crate::round::GameId = crate::round::GameId::new("number");

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Move {
    Guess(u8),
    /// Goes on to the next secret, after a win.
    Next,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Refusal {
    Empty,
    NotANumber,
    NotWhole,
    OutOfRange,
    Tried(u8),
    SecretIsOut,
    SecretIsStillHidden,
}

/// [`Move::Next`] is stored as the number just past every guess. A guess is stored as itself.
const NEXT: u16 = 256;

impl From<Move> for u16 {
    fn from(play: Move) -> Self {
        match play {
            Move::Guess(guess) => guess.into(),
            Move::Next => NEXT,
        }
    }
}

impl TryFrom<u16> for Move {
    type Error = std::num::TryFromIntError;

    fn try_from(number: u16) -> Result<Self, Self::Error> {
        if number == NEXT { Ok(Self::Next) } else { number.try_into().map(Self::Guess) }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Event {
    /// A new secret has been hidden. The first is reported too.
    Hidden,
    Answered(Answer),
    OutOfAttempts {
        secret: u8,
    },
}
