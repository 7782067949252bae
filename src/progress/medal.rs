//! Bronze, silver and gold. `docs/balance.md` says who reaches them.

use crate::{
    catalogue::Listing,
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
    /// Lists the mode's medals from bronze up, each with the least score that earns it.
    pub fn medals(self) -> impl Iterator<Item = (Medal, i32)> + Clone {
        Medal::ALL.into_iter().zip(self.info.medals.into_iter().flatten())
    }

    pub fn medal_for(self, score: i32) -> Option<Medal> {
        self.medals().filter(|&(_, least)| score >= least).last().map(|(medal, _)| medal)
    }
}
