//! A round's life: saved as it goes, held while in play, then finished or discarded.

use jiff::Timestamp;
use rusqlite::{Connection, Result, ToSql, params};

use super::change::Change;
use super::record::{Json, Time};
use super::sums::Sums;
use super::{Fault, PlayerId, RoundId, RoundRecord, Store, nights};

impl Store {
    /// Saves the round as unfinished and holds it for this copy. It survives a kill once this returns.
    pub fn save_progress(&mut self, round: &RoundRecord) {
        self.holds.take(round.id);
        self.write(Change::Round(RoundRecord { finished_at: None, ..round.clone() }));
    }

    /// Leaves the round for any copy to resume.
    pub fn release(&mut self, id: RoundId) {
        self.holds.release(id);
    }

    /// Forgets an unfinished round.
    pub fn discard(&mut self, id: RoundId) {
        self.write(Change::Discard(id));
    }

    /// Records the round for good, as finished now unless it says when. It is on the disk when
    /// this returns, unless there is [`Store::trouble`]. Finishing it again changes nothing.
    pub fn finish(&mut self, round: &RoundRecord) {
        let finished_at = Some(round.finished_at.unwrap_or_else(Timestamp::now));
        self.write(Change::Round(RoundRecord { finished_at, ..round.clone() }));
    }

    /// Lists the player's unfinished rounds, newest first, except those that any running copy holds.
    pub fn unfinished(&mut self, player: PlayerId) -> Result<Vec<RoundRecord>, Fault> {
        let sql =
            "SELECT * FROM rounds WHERE player = ? AND finished_at IS NULL ORDER BY number DESC";
        let mut rounds: Vec<_> = self.read(|db| db.rows(sql, [player], RoundRecord::from_row))?;
        rounds.retain(|round| !self.holds.is_held(round.id));
        Ok(rounds)
    }

    /// Takes hold of an unfinished round, unless another copy has it or has ended it.
    pub fn claim(&mut self, id: RoundId) -> Result<Option<RoundRecord>, Fault> {
        let unfinished = |round: &RoundRecord| round.finished_at.is_none();
        // Looking first makes no lock file for a round that has ended.
        if self.round(id)?.filter(unfinished).is_none() || !self.holds.take(id) {
            return Ok(None);
        }
        // Only what is read under the lock is sure to be the last word.
        let round = self.round(id).map(|round| round.filter(unfinished));
        if !matches!(round, Ok(Some(_))) {
            self.holds.release(id);
        }
        round
    }

    pub fn round(&mut self, id: RoundId) -> Result<Option<RoundRecord>, Fault> {
        self.read(|db| db.row("SELECT * FROM rounds WHERE id = ?", [id], RoundRecord::from_row))
    }

    /// Returns the round that the player finished last.
    pub fn last_round(&mut self, player: PlayerId) -> Result<Option<RoundRecord>, Fault> {
        let sql = "SELECT * FROM rounds WHERE player = ? AND finished_at IS NOT NULL
                   ORDER BY finished_at DESC, number DESC LIMIT 1";
        self.read(|db| db.row(sql, [player], RoundRecord::from_row))
    }
}

/// Inserts or updates a round. A finished one never changes again, so it is counted exactly once.
const SAVE: &str = "
    INSERT INTO rounds (id, player, mode, rules_version, seed, speed, started_at, to_beat, night,
                        origin, ranked, clock, score, tie_break_1, tie_break_2, tallies, steps,
                        finished_at, seat_1, seat_2, seat_3, seat_4, played, points)
    VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10, ?11, ?12, ?13, ?14, ?15, ?16, ?17, ?18,
            (SELECT id FROM players WHERE id = ?19), (SELECT id FROM players WHERE id = ?20),
            (SELECT id FROM players WHERE id = ?21), (SELECT id FROM players WHERE id = ?22),
            ?23, ?24)
    ON CONFLICT (id) DO UPDATE
    SET (speed, origin, ranked, clock, score, tie_break_1, tie_break_2, tallies, steps, finished_at,
         played, points) = (?6, ?10, ?11, ?12, ?13, ?14, ?15, ?16, ?17, ?18, ?23, ?24)
    WHERE finished_at IS NULL";

pub fn save(db: &Connection, round: &RoundRecord) -> Result<()> {
    let round = nights::practice_if_tried(db, round)?;
    if write(db, &round, Json(&round.steps))? && round.finished_at.is_some() {
        let mut sums = Sums::default();
        sums.add(&round);
        sums.write(db)?;
    }
    Ok(())
}

/// Writes the row but not its sums, and says whether it did. An import has the steps as text.
pub fn write(db: &Connection, round: &RoundRecord, steps: impl ToSql) -> Result<bool> {
    let (origin, to_beat, night) = round.origin.columns();
    let changed = db.prepare_cached(SAVE)?.execute(params![
        round.id,
        round.player,
        round.mode,
        round.rules_version,
        round.seed,
        round.speed,
        Time(round.started_at),
        to_beat,
        night,
        origin,
        round.ranked,
        round.clock,
        round.outcome.score,
        round.outcome.tie_breaks[0],
        round.outcome.tie_breaks[1],
        Json(&round.outcome.tallies),
        steps,
        round.finished_at.map(Time),
        round.seats[0],
        round.seats[1],
        round.seats[2],
        round.seats[3],
        round.played,
        round.points,
    ])?;
    Ok(changed > 0)
}

pub fn delete_unfinished(db: &Connection, id: RoundId) -> Result<()> {
    db.execute("DELETE FROM rounds WHERE id = ? AND finished_at IS NULL", [id]).map(drop)
}
