//! What a player can do, and what comes of it.

use super::Side;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Call {
    Higher,
    Lower,
}

impl Call {
    pub fn is_right(self, face: u8, next: u8, ties_win: bool) -> bool {
        match self {
            _ if next == face => ties_win,
            Self::Higher => next > face,
            Self::Lower => next < face,
        }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Move {
    Call(Call),
    Bank,
}

impl From<Move> for u16 {
    fn from(play: Move) -> Self {
        match play {
            Move::Call(Call::Higher) => 0,
            Move::Call(Call::Lower) => 1,
            Move::Bank => 2,
        }
    }
}

impl TryFrom<u16> for Move {
    type Error = ();

    fn try_from(number: u16) -> Result<Self, ()> {
        match number {
            0 => Ok(Self::Call(Call::Higher)),
            1 => Ok(Self::Call(Call::Lower)),
            2 => Ok(Self::Bank),
            _ => Err(()),
        }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Refusal {
    WitchsTurn,
    NothingToBank,
}

/// A move that has been made. Each turns one card.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Play {
    pub side: Side,
    pub verdict: Verdict,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Verdict {
    /// `points` includes any patterns.
    Right {
        call: Call,
        points: i32,
    },
    /// `lost` is the pot, or the streak in a mode without one.
    Wrong {
        call: Call,
        lost: i32,
    },
    TimedOut,
    Banked {
        points: i32,
    },
}

impl Verdict {
    pub fn is_loss(self) -> bool {
        matches!(self, Self::Wrong { .. } | Self::TimedOut)
    }
}
