//! What a player can do, why it may be refused, and the number that it is stored as.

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
