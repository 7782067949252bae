//! Bronze, silver and gold. `docs/developing/balance.md` says who reaches them.

use crate::{
    catalogue::Listing,
    profile::Records,
    session::Session,
    settings::Aids,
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

    /// Returns the player's best medal at any speed, by any version of the rules.
    pub fn best_medal(self, records: &Records) -> Option<Medal> {
        let (slowest, fastest, step) = Aids::SPEEDS;
        let medal = |version| {
            let rules = self.mode.version(version)?;
            let speeds = (slowest..=fastest).step_by(step.into());
            self.medal_for(speeds.filter_map(|speed| records.best(rules, speed)).max()?, version)
        };
        (1..=self.mode.versions).filter_map(medal).max()
    }
}

impl Session {
    /// Returns the medal that the round has won. Only a ranked round's medal is kept.
    pub fn kept_medal(&self) -> Option<Medal> {
        let (setup, score) = (self.setup, self.round().outcome().score);
        setup.listing.medal_for(score, setup.rules.version()).filter(|_| setup.is_ranked())
    }
}
