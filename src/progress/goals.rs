//! A goal counts one of the rules' tallies, and unlocks a look. `assets/wardrobe.toml` lists them.

use serde::Deserialize;

use super::Look;
use crate::{
    round::{GameId, ModeId},
    store::Total,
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
    pub fn progress(&self, totals: &[Total]) -> i64 {
        let counts = |total: &&Total| {
            total.name == self.tally
                && total.mode.game() == self.game
                && (self.modes.is_empty() || self.modes.contains(&total.mode))
        };
        let add = |so_far: i64, total: &Total| match self.in_one_round {
            true => so_far.max(total.best),
            false => so_far.saturating_add(total.sum),
        };
        totals.iter().filter(counts).fold(0, add).clamp(0, self.target)
    }

    pub fn is_reached(&self, totals: &[Total]) -> bool {
        self.progress(totals) == self.target
    }
}
