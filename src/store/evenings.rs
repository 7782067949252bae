//! How many evenings each player has sat at, and won.

use std::collections::BTreeMap;

use super::{Fault, PlayerId, Store};
use crate::round::{Outcome, party::SEATS};

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Evenings {
    pub played: i64,
    pub won: i64,
}

impl Store {
    pub fn evenings(&mut self) -> Result<BTreeMap<PlayerId, Evenings>, Fault> {
        let mut all = BTreeMap::<PlayerId, Evenings>::new();
        for seat in 0..SEATS {
            let column = format!("seat_{}", seat + 1);
            let sql = format!(
                "SELECT {column}, count(*), sum(((tallies ->> ?1) >> {seat}) & 1) FROM rounds
                 WHERE {column} IS NOT NULL AND finished_at IS NOT NULL AND tallies ->> ?1 IS NOT NULL
                 GROUP BY {column}"
            );
            let rows: Vec<(PlayerId, i64, i64)> =
                self.read(|db| db.rows(&sql, [Outcome::WINNERS], |row| row.try_into()))?;
            for (player, played, won) in rows {
                let evenings = all.entry(player).or_default();
                evenings.played += played;
                evenings.won += won;
            }
        }
        Ok(all)
    }
}
