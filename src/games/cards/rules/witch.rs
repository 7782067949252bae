//! How the Witch plays.

use super::{Call, Card, Move, Odds};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Witch {
    /// She calls higher on anything but a picture card, and banks every point at once.
    Novice,
    /// She calls as if the deck were full, and banks a pot of 3.
    Regular,
    /// She counts the cards, and plays on while her chance is at least 80%.
    Crone,
}

/// Holds all that the Witch's move may depend on. A player can see all of it, so she cannot cheat.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct View {
    pub face: Card,
    /// The odds are counted from the tracker of ranks left.
    pub odds: Odds,
    pub pot: i32,
}

impl Witch {
    pub(super) fn choose(self, View { face, odds, pot }: View) -> Move {
        let higher_up_to = |rank| if face.rank <= rank { Call::Higher } else { Call::Lower };
        let (call, would_bank) = match self {
            Self::Novice => (higher_up_to(10), true),
            Self::Regular => (higher_up_to(7), pot >= 3),
            Self::Crone => (odds.likelier(), odds.best_is_under(80)),
        };
        if would_bank && pot > 0 { Move::Bank } else { Move::Call(call) }
    }
}
