//! What newly finished rounds add to `bests` and `totals`, gathered so that many cost one write.

use std::collections::{BTreeMap, HashMap};

use rusqlite::{Connection, Result};

use super::{LeaderboardKey, Origin, PlayerId, RoundRecord, Total, leaderboards, totals};
use crate::round::ModeId;

#[derive(Default)]
pub struct Sums(HashMap<(PlayerId, ModeId), ModeSums>);

#[derive(Default)]
struct ModeSums {
    /// Counts the ranked rounds on each leaderboard.
    played: BTreeMap<LeaderboardKey, i64>,
    totals: BTreeMap<String, Total>,
}

impl Sums {
    pub fn add(&mut self, round: &RoundRecord) {
        let sums = self.0.entry((round.player, round.mode)).or_default();
        if round.ranked {
            *sums.played.entry(LeaderboardKey::of_round(round)).or_default() += 1;
        }
        if round.origin != Origin::Fresh {
            return;
        }
        let mut tallies = round.outcome.tallies.clone();
        tallies.extend([("score".into(), round.outcome.score.into()), ("rounds".into(), 1)]);
        for (name, value) in tallies {
            let total = sums.totals.entry(name).or_insert_with_key(|name| Total {
                mode: round.mode,
                name: name.clone(),
                best: value,
                sum: 0,
                count: 0,
            });
            total.best = total.best.max(value);
            total.sum = total.sum.saturating_add(value);
            total.count += 1;
        }
    }

    pub fn write(self, db: &Connection) -> Result<()> {
        for ((player, _), sums) in self.0 {
            for (key, played) in sums.played {
                leaderboards::count(db, player, key, played)?;
            }
            sums.totals.values().try_for_each(|total| totals::add(db, player, total))?;
        }
        Ok(())
    }
}
