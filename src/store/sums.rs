//! What newly finished rounds add to `bests` and `totals`, gathered so that many cost one write.

use std::collections::{BTreeMap, HashMap};

use rusqlite::{Connection, Result};

use super::{LeaderboardKey, Origin, PlayerId, RoundRecord, Total, leaderboards, totals};
use crate::round::{Credits, ModeId};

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
        tallies.retain(|name, _| !Credits::includes(name));
        tallies.extend([("score".into(), round.outcome.score.into()), ("rounds".into(), 1)]);
        for (name, value) in tallies {
            self.count(
                round.player,
                Total { mode: round.mode, name, best: value, sum: value, count: 1 },
            );
        }
        for credit in Credits::read(&round.outcome.tallies) {
            let (mode, name, best, sum) =
                (credit.mode, credit.tally.into(), credit.best, credit.sum);
            let player = credit.seat.map_or(Some(round.player), |seat| *round.seats.get(seat)?);
            if let Some(player) = player {
                self.count(player, Total { mode, name, best, sum, count: 1 });
            }
        }
    }

    fn count(&mut self, player: PlayerId, more: Total) {
        let totals = &mut self.0.entry((player, more.mode)).or_default().totals;
        match totals.get_mut(&more.name) {
            Some(total) => {
                total.best = total.best.max(more.best);
                total.sum = total.sum.saturating_add(more.sum);
                total.count += more.count;
            }
            None => _ = totals.insert(more.name.clone(), more),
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
