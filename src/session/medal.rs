//! Bronze, silver and gold.

use crate::text::{Phrase, t};

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Medal {
    Bronze,
    Silver,
    Gold,
}

/// The least score for each medal in one mode. `docs/balance.md` says who reaches them.
#[derive(Debug, Clone, Copy)]
pub struct MedalScores(pub [i32; 3]);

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

impl MedalScores {
    pub fn of(self, medal: Medal) -> i32 {
        self.0[medal as usize]
    }

    pub fn earned_by(self, score: i32) -> Option<Medal> {
        Medal::ALL.into_iter().rfind(|&medal| score >= self.of(medal))
    }

    pub fn next_after(self, score: i32) -> Option<Medal> {
        Medal::ALL.into_iter().find(|&medal| score < self.of(medal))
    }
}

#[cfg(test)]
impl MedalScores {
    /// Prints and returns the percentage of `scores` that earn each medal or a better one.
    pub fn shares(self, who: &str, scores: impl Iterator<Item = i32>) -> [usize; 3] {
        let scores: Vec<_> = scores.collect();
        let reaching = |least| scores.iter().filter(|&&score| score >= least).count();
        let shares = self.0.map(|least| 100 * reaching(least) / scores.len());
        println!("medals {:?}, {who}: {shares:?}%", self.0);
        shares
    }
}
