//! What can be done in a run.

use super::Purchase;
use crate::round::HOST_MOVES;

/// Doors, offers and places in the hand are counted from 0, and are fewer than 16.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Move {
    Enter(usize),
    /// Leaves a room that is over, or goes on to the next phase of a boss.
    Leave,
    /// Takes a charm. `place` is the first free place or, if there is none, that of the charm to
    /// give up. The rules may then move the new charm to where it works best.
    Take {
        offer: usize,
        place: usize,
    },
    TakeNone,
    /// Swaps this place with the one on its right.
    Swap(usize),
    /// Ends a room early, once its target is met or cannot be.
    LeaveNow,
    Buy(Purchase),
    /// Goes on from the lamp.
    ClimbOn,
}

impl From<Move> for u16 {
    fn from(play: Move) -> Self {
        let (kind, detail) = match play {
            Move::Enter(door) => (1, door),
            Move::Leave => (2, 0),
            Move::Take { offer, place } => (3, offer << 4 | place),
            Move::TakeNone => (4, 0),
            Move::Swap(place) => (5, place),
            Move::LeaveNow => (6, 0),
            Move::Buy(Purchase::NewOffer) => (7, 0),
            Move::Buy(Purchase::Life) => (8, 0),
            Move::Buy(Purchase::Gilding(place)) => (9, place),
            Move::ClimbOn => (10, 0),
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
            (6, 0) => Self::LeaveNow,
            (7, 0) => Self::Buy(Purchase::NewOffer),
            (8, 0) => Self::Buy(Purchase::Life),
            (9, place) => Self::Buy(Purchase::Gilding(place)),
            (10, 0) => Self::ClimbOn,
            _ => return Err(()),
        })
    }
}
