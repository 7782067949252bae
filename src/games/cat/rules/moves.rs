//! The game's one move, and the number that it is stored as.

use super::Hole;

/// A swipe at a hole, stored as the hole's index.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Move(pub Hole);

impl From<Move> for u16 {
    fn from(Move(hole): Move) -> Self {
        hole.index() as u16
    }
}

impl TryFrom<u16> for Move {
    type Error = ();

    fn try_from(number: u16) -> Result<Self, ()> {
        Hole::ALL.get(usize::from(number)).copied().map(Self).ok_or(())
    }
}
