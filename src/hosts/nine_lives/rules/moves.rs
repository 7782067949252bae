//! What can be done in a run.

use crate::round::HOST_MOVES;

/// Doors, offers and places in the hand are counted from 0, and are fewer than 16.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Move {
    Enter(usize),
    /// Leaves a room that is over.
    Leave,
    /// Takes a charm into the first free place or, if there is none, in place of another.
    Take {
        offer: usize,
        place: usize,
    },
    TakeNone,
    /// Swaps this place with the one on its right.
    Swap(usize),
}

impl From<Move> for u16 {
    fn from(play: Move) -> Self {
        let (kind, detail) = match play {
            Move::Enter(door) => (1, door),
            Move::Leave => (2, 0),
            Move::Take { offer, place } => (3, offer << 4 | place),
            Move::TakeNone => (4, 0),
            Move::Swap(place) => (5, place),
        };
        kind * HOST_MOVES + detail as u16
    }
}

impl TryFrom<u16> for Move {
    type Error = ();

    fn try_from(number: u16) -> Result<Self, ()> {
        Ok(match (number / HOST_MOVES, usize::from(number % HOST_MOVES)) {
            (1, door) => Self::Enter(door),
            (2, 0) => Self::Leave,
            (3, detail) => Self::Take { offer: detail >> 4, place: detail & 15 },
            (4, 0) => Self::TakeNone,
            (5, place) => Self::Swap(place),
            _ => return Err(()),
        })
    }
}
