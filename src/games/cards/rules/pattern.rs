//! The patterns that add to a pot.

use super::Card;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Pattern {
    /// The last two cards have one rank.
    Pair,
    /// The last three cards have one suit.
    Flush,
    /// The last three cards have consecutive ranks, in any order. Aces are only ever low.
    Run,
}

impl Pattern {
    pub const ALL: [Self; 3] = [Self::Pair, Self::Flush, Self::Run];

    pub fn bonus(self) -> i32 {
        match self {
            Self::Pair => 3,
            Self::Flush => 5,
            Self::Run => 10,
        }
    }

    /// Says whether the last cards of `row` make this pattern.
    pub(super) fn ends(self, row: &[Card]) -> bool {
        match (self, row) {
            (Self::Pair, [.., a, b]) => a.rank == b.rank,
            (Self::Flush, [.., a, b, c]) => a.suit == b.suit && b.suit == c.suit,
            (Self::Run, [.., a, b, c]) => {
                let mut ranks = [a.rank, b.rank, c.rank];
                ranks.sort_unstable();
                ranks[0] + 1 == ranks[1] && ranks[1] + 1 == ranks[2]
            }
            _ => false,
        }
    }
}
