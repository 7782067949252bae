//! Bronze, silver and gold. `docs/balance.md` says who reaches them.

use crate::{
    catalogue::Listing,
    profile::Records,
    text::{Phrase, t},
};

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Medal {
    Bronze,
    Silver,
    Gold,
}

impl Medal {
    pub const ALL: [Self; 3] = [Self::Bronze, Self::Silver, Self::Gold];

    pub fn name(self) -> Phrase {
        match self {
            Self::Bronze => t!("medal-bronze"),
            Self::Silver => t!("medal-silver"),
            Self::Gold => t!("medal-gold"),
        }
    }
}

impl Listing {
    /// Lists the medals of a version of the rules from bronze up, each with its least score.
    pub fn medals(self, version: u8) -> impl Iterator<Item = (Medal, i32)> + Clone {
        let least = self.info.medals.get(usize::from(version).wrapping_sub(1));
        Medal::ALL.into_iter().zip(least.into_iter().flatten().copied())
    }

    pub fn medal_for(self, score: i32, version: u8) -> Option<Medal> {
        self.medals(version).filter(|&(_, least)| score >= least).last().map(|(medal, _)| medal)
    }

    /// Returns the player's best medal at this speed, by any version of the rules.
    pub fn best_medal(self, records: &Records, speed: u8) -> Option<Medal> {
        let medal =
            |version| self.medal_for(records.best(self.mode.version(version)?, speed)?, version);
        (1..=self.mode.versions).filter_map(medal).max()
    }
}
