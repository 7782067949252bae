//! The feats that open charms and cats, judged from the tallies of all a player's runs.

use super::{CHARMS, Charm, OpenGroups, met_tally};

/// What one tally comes to over all a player's runs.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Total {
    pub best: i64,
    pub sum: i64,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Measure {
    /// One run must reach the target.
    Best,
    /// All runs count toward the target.
    Sum,
}

#[derive(Debug, PartialEq, Eq)]
pub struct Feat {
    /// The id is permanent. A cat's feat has the cat's id.
    pub id: &'static str,
    pub tally: &'static str,
    pub measure: Measure,
    pub target: i64,
}

/// Each of these feats opens the group of charms with its number.
pub const GROUPS: [Feat; 8] = [
    Feat::best("group-1", "bosses", 1),
    Feat::sum("group-2", "height", 12),
    Feat::sum("group-3", "fish", 20),
    Feat::sum("group-4", "successes", 700),
    Feat::sum("group-5", "gilded", 10),
    Feat::sum("group-6", "bosses", 16),
    Feat::sum("group-7", "haunted", 12),
    Feat::sum("group-8", "height", 70),
];

impl Feat {
    pub(super) const fn best(id: &'static str, tally: &'static str, target: i64) -> Self {
        Self { id, tally, measure: Measure::Best, target }
    }

    pub(super) const fn sum(id: &'static str, tally: &'static str, target: i64) -> Self {
        Self { id, tally, measure: Measure::Sum, target }
    }

    /// Returns how far the player has got, up to the target. `totals` looks a tally up by its name.
    pub fn progress(&self, totals: impl Fn(&str) -> Total) -> i64 {
        let Total { best, sum } = totals(self.tally);
        self.target.min(if self.measure == Measure::Best { best } else { sum })
    }

    pub fn is_done(&self, totals: impl Fn(&str) -> Total) -> bool {
        self.progress(totals) == self.target
    }

    /// Lists the charms that this feat opens.
    pub fn charms(&self) -> impl Iterator<Item = &'static Charm> {
        CHARMS.iter().filter(|charm| charm.feat().is_some_and(|feat| feat.id == self.id))
    }
}

impl Charm {
    /// Returns the feat that opens its group, unless it is open from the start.
    pub fn feat(&self) -> Option<&'static Feat> {
        GROUPS.get(usize::from(self.group? - 1))
    }
}

/// A group is open once its feat is done, or any charm in it has been met.
pub fn open_groups(totals: impl Fn(&str) -> Total) -> OpenGroups {
    let is_met = |charm: &Charm| totals(&met_tally(charm.id)).best > 0;
    GROUPS.map(|feat| feat.is_done(&totals) || feat.charms().any(is_met))
}
