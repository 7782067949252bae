//! Running totals of each player's tallies, for goals and for "your usual".

use rusqlite::{Connection, Result};

use super::{Fault, PlayerId, Store};
use crate::round::ModeId;

/// One tally of one mode, over the `count` rounds that reported it.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Total {
    pub mode: ModeId,
    pub name: String,
    /// The highest in any one round.
    pub best: i64,
    pub sum: i64,
    pub count: i64,
}

impl Store {
    /// Over rounds on a fresh seed, at any speed. Every round also tallies its "score",
    /// and "rounds" as 1. What the player did in the parts of hosts' rounds is under `GAME:hosted`.
    pub fn totals(&mut self, player: PlayerId) -> Result<Vec<Total>, Fault> {
        let sql = "SELECT mode, name, best, sum, count FROM totals WHERE player = ?
                   ORDER BY mode, name";
        self.read(|db| {
            db.rows(sql, [player], |row| {
                let (mode, name, best, sum, count) = row.try_into()?;
                Ok(Total { mode, name, best, sum, count })
            })
        })
    }
}

pub fn add(db: &Connection, player: PlayerId, total: &Total) -> Result<()> {
    // The cast makes a sum that overflows stop at the limit, where it would have been refused.
    // A seat's player may have been removed since the round began.
    let sql = "INSERT INTO totals SELECT id, ?2, ?3, ?4, ?5, ?6 FROM players WHERE id = ?1
               ON CONFLICT DO UPDATE
               SET best = max(best, ?4), sum = CAST(sum + ?5 AS INTEGER), count = count + ?6";
    let Total { mode, name, best, sum, count } = total;
    db.prepare_cached(sql)?.execute((player, mode, name, best, sum, count)).map(drop)
}
