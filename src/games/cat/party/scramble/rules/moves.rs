//! What a seat can do in Scramble.

use super::{Hole, Move};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Choice {
    Swipe(Hole),
    /// Starts one's own turn, when the device is passed round.
    Go,
}

const GO: u16 = 9;

impl From<Choice> for u16 {
    fn from(choice: Choice) -> Self {
        match choice {
            Choice::Swipe(hole) => Move(hole).into(),
            Choice::Go => GO,
        }
    }
}

impl TryFrom<u16> for Choice {
    type Error = ();

    fn try_from(number: u16) -> Result<Self, ()> {
        match number {
            GO => Ok(Self::Go),
            _ => Move::try_from(number).map(|play| Self::Swipe(play.0)),
        }
    }
}
