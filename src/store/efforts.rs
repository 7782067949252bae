//! How much each player has really played, from which their tickets follow.

use rusqlite::{Connection, Params, Result};

use super::{Fault, PlayerId, RoundId, Store};

/// A player's finished rounds of one mode with one score. A beat is three seconds of play.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Effort {
    pub mode: String,
    pub score: i32,
    /// In real tries at new deals.
    pub beats: i64,
    /// In rounds that were over too soon to be real tries.
    pub brief_beats: i64,
    /// Real tries at deals that the player had finished before.
    pub repeats: i64,
}

impl Store {
    pub fn efforts(&mut self, player: PlayerId) -> Result<Vec<Effort>, Fault> {
        let sql = "SELECT mode, score, beats, brief_beats, repeats FROM efforts WHERE player = ?";
        self.read(|db| {
            db.rows(sql, [player], |row| {
                let (mode, score, beats, brief_beats, repeats) = row.try_into()?;
                Ok(Effort { mode, score, beats, brief_beats, repeats })
            })
        })
    }
}

/// Adds a round that has just been finished.
pub fn count(db: &Connection, round: RoundId) -> Result<()> {
    // Only a clock that has been set back puts a round before another of its deal.
    let sql = "SELECT 1 FROM rounds this JOIN rounds later USING (player, seed)
               WHERE this.id = ? AND (later.finished_at, later.id) > (this.finished_at, this.id)";
    if db.prepare_cached(sql)?.exists([round])? { recount(db) } else { add(db, "id = ?", [round]) }
}

/// For when rounds have arrived from the past, and may have made later ones into repeats.
pub fn recount(db: &Connection) -> Result<()> {
    db.execute("DELETE FROM efforts", [])?;
    add(db, "true", [])
}

fn add(db: &Connection, which: &str, params: impl Params + Copy) -> Result<()> {
    for seat in ["player", "seat_1", "seat_2", "seat_3", "seat_4"] {
        // Nobody is paid twice for sitting at their own round.
        let is_owed = if seat == "player" { "true".into() } else { format!("{seat} != player") };
        let sql = format!(
            "INSERT INTO efforts SELECT {seat}, mode, score, beats, brief_beats, repeats
             FROM round_efforts WHERE {which} AND {seat} IS NOT NULL AND {is_owed}
             ON CONFLICT DO UPDATE SET beats = beats + excluded.beats,
                 brief_beats = brief_beats + excluded.brief_beats, repeats = repeats + excluded.repeats"
        );
        db.prepare_cached(&sql)?.execute(params)?;
    }
    Ok(())
}
