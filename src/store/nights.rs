//! The rounds of the nightly challenge.

use std::borrow::Cow;

use jiff::civil::Date;
use rusqlite::{Connection, Result};

use super::{Fault, Origin, Player, PlayerId, RoundId, RoundRecord, Store, change::Change};

impl Store {
    /// Lists everyone's finished, scored rounds of that night, in the order they were finished.
    pub fn night_rounds(&mut self, date: Date) -> Result<Vec<(Player, RoundRecord)>, Fault> {
        let sql = "SELECT rounds.*, name FROM rounds JOIN players ON players.id = player
                   WHERE origin = 'night' AND night = ? AND finished_at IS NOT NULL
                   ORDER BY finished_at, number";
        self.read(|db| {
            db.rows(sql, [date.to_string()], |row| {
                let round = RoundRecord::from_row(row)?;
                Ok((Player { id: round.player, name: row.get("name")? }, round))
            })
        })
    }

    /// Lists the player's finished, scored rounds, oldest night first, without their steps.
    pub fn nights_of(&mut self, player: PlayerId) -> Result<Vec<RoundRecord>, Fault> {
        let sql = "SELECT * FROM rounds INDEXED BY one_try_a_night
                   WHERE origin = 'night' AND player = ? AND finished_at IS NOT NULL
                   ORDER BY night, mode";
        self.read(|db| db.rows(sql, [player], RoundRecord::without_steps))
    }

    /// Stores the points of a night's round, unless it has some already.
    pub fn set_points(&mut self, round: RoundId, points: i32) {
        self.write(Change::Points(round, points));
    }
}

pub fn write_points(db: &Connection, round: RoundId, points: i32) -> Result<()> {
    db.execute("UPDATE rounds SET points = ? WHERE id = ? AND points IS NULL", (points, round))
        .map(drop)
}

/// Turns a night's round into practice if the player has saved another scored try, finished or not,
/// since they would then know the deal.
pub fn practice_if_tried<'a>(
    db: &Connection,
    round: &'a RoundRecord,
) -> Result<Cow<'a, RoundRecord>> {
    let sql = "SELECT 1 FROM rounds
               WHERE origin = 'night' AND player = ? AND night = ? AND mode = ? AND id != ?";
    if let Origin::Night { date, scored: true } = round.origin
        && db.prepare_cached(sql)?.exists((round.player, date.to_string(), round.mode, round.id))?
    {
        let origin = Origin::Night { date, scored: false };
        return Ok(Cow::Owned(RoundRecord { origin, ranked: false, ..round.clone() }));
    }
    Ok(Cow::Borrowed(round))
}
