//! The chance of each call.

use super::{Call, Card};

/// Counts the cards of each rank that could come next, aces first.
pub type Ranks = [u8; Card::KING as usize];

/// Counts the cards that could come next and would make each call right.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Odds {
    higher: u32,
    lower: u32,
    pub out_of: u32,
}

impl Odds {
    pub fn count(face: u8, ranks: &Ranks, ties_win: bool) -> Self {
        let sum = |counts: &[u8]| u32::from(counts.iter().sum::<u8>());
        let place = usize::from(face - 1);
        let (below, above) = (sum(&ranks[..place]), sum(&ranks[place + 1..]));
        let level = u32::from(ranks[place]);
        let ties = if ties_win { level } else { 0 };
        Self { higher: above + ties, lower: below + ties, out_of: below + level + above }
    }

    /// Counts the cards for which `is_right` holds, given a call and the next card's rank.
    pub(super) fn judged(ranks: &Ranks, is_right: impl Fn(Call, u8) -> bool) -> Self {
        let counts = || (1..).zip(ranks.map(u32::from));
        let cards_for =
            |call| counts().filter(|&(rank, _)| is_right(call, rank)).map(|it| it.1).sum();
        let out_of = counts().map(|(_, count)| count).sum();
        Self { higher: cards_for(Call::Higher), lower: cards_for(Call::Lower), out_of }
    }

    /// Rounds to the nearest whole number, and returns 0 once no card is left.
    pub fn percent(self, call: Call) -> u32 {
        (100 * self.cards_for(call) + self.out_of / 2).checked_div(self.out_of).unwrap_or(0)
    }

    pub fn cards_for(self, call: Call) -> u32 {
        match call {
            Call::Higher => self.higher,
            Call::Lower => self.lower,
        }
    }

    /// Returns the likelier call, which is Higher if the two are level.
    pub fn likelier(self) -> Call {
        if self.higher >= self.lower { Call::Higher } else { Call::Lower }
    }

    pub(super) fn best_is_under(self, percent: u32) -> bool {
        100 * self.cards_for(self.likelier()) < percent * self.out_of
    }

    /// Says whether `call` is at least as likely as the other.
    pub(super) fn favour(self, call: Call) -> bool {
        self.cards_for(call) == self.cards_for(self.likelier())
    }
}
