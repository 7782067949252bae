//! A goal counts one of the rules' tallies, and unlocks a look. `assets/wardrobe.toml` lists them.

use serde::Deserialize;

use super::Look;
use crate::{
    profile::Records,
    round::{GameId, ModeId},
    text::MESSAGES,
};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Goal {
    pub game: GameId,
    /// Only these modes count, or all of the game's modes if this is empty.
    #[serde(default)]
    pub modes: Vec<ModeId>,
    pub tally: String,
    /// The best single round counts, and not the sum of all rounds.
    #[serde(default)]
    in_one_round: bool,
    pub target: i64,
    pub reward: Look,
}

impl Goal {
    pub fn task(&self) -> String {
        MESSAGES.get(&format!("goal-{}", self.reward.id()))
    }

    /// Returns how far the player has got, from 0 to the target.
    pub fn progress(&self, records: &Records) -> i64 {
        let totals = records.totals.iter().filter(|total| total.name == self.tally);
        let totals = totals.map(|total| (total.mode, total.best, total.sum));
        // A night's scored try is not among the totals, since an import can turn it into practice.
        let nights = records.nights.iter().filter_map(|round| {
            round.outcome.tallies.get(&self.tally).map(|&count| (round.mode, count, count))
        });
        let counts = |(mode, ..): &(ModeId, i64, i64)| {
            mode.game() == self.game && (self.modes.is_empty() || self.modes.contains(mode))
        };
        let add = |so_far: i64, (_, best, sum)| match self.in_one_round {
            true => so_far.max(best),
            false => so_far.saturating_add(sum),
        };
        totals.chain(nights).filter(counts).fold(0, add).clamp(0, self.target)
    }

    pub fn is_reached(&self, records: &Records) -> bool {
        self.progress(records) == self.target
    }
}
