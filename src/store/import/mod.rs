//! Merges another computer's players, rounds and choices into this one's. `docs/data.md` has the rules.

mod players;

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use rusqlite::{Connection, OptionalExtension};

use super::record::{Column, Time, if_present};
use super::sums::Sums;
use super::{
    Backing, Fault, Origin, PATIENCE, PlayerId, RoundId, RoundRecord, Store, efforts, nights,
    read_only, rounds, schema,
};
use crate::text::{Phrase, t};

/// In kilobytes. With room for the indexes, their pages are written once.
const CACHE: i32 = 48_000;
const USUAL_CACHE: i32 = 2_000;

/// An export, a backup or another computer's `arcade.db`, open and found to be sound.
pub struct Import {
    db: Connection,
    path: PathBuf,
}

/// What this computer lacks.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Additions {
    pub players: usize,
    pub rounds: usize,
    /// Names, faces, looks and other preferences that are newer there.
    pub choices: usize,
}

impl Additions {
    pub fn in_words(self) -> Phrase {
        let Self { players, rounds, choices } = self;
        match self == Self::default() {
            true => t!("import-nothing"),
            false => t!("import-adds", players = players, rounds = rounds, choices = choices),
        }
    }
}

/// Kept apart, since damage in the other file must not have this computer's set aside.
enum Failure {
    Theirs(Fault),
    Ours(Fault),
}

fn theirs(error: rusqlite::Error) -> Failure {
    Failure::Theirs(if error.sqlite_error().is_some() { error.into() } else { Fault::Damaged })
}

impl From<rusqlite::Error> for Failure {
    fn from(error: rusqlite::Error) -> Self {
        match error.sqlite_error_code() {
            // A file that is open only for reading has its rows' own checks skipped.
            Some(rusqlite::ErrorCode::ConstraintViolation) => Self::Theirs(Fault::Damaged),
            _ => Self::Ours(error.into()),
        }
    }
}

impl Import {
    pub fn open(path: &Path) -> Result<Self, String> {
        if path.try_exists().is_ok_and(|exists| !exists) {
            return Err(refusal(path, Failure::Theirs(Fault::Other(t!("no-such-file").into()))));
        }
        let db = read_only::open(path).and_then(|db| {
            // One snapshot throughout, in case a game is running on that file.
            db.execute_batch("BEGIN")?;
            schema::check_pages(&db).map(|()| db)
        });
        let db = db.map_err(|fault| refusal(path, Failure::Theirs(fault)))?;
        Ok(Self { db, path: path.into() })
    }

    fn additions(&self, ours: &Connection) -> Result<Additions, Failure> {
        let ours = &ours.unchecked_transaction()?;
        let arrivals = players::identify(&self.db, ours)?;
        let ids = players::ids_here(&arrivals);
        let mut rounds = 0;
        let sql = "SELECT id FROM rounds NOT INDEXED WHERE finished_at IS NOT NULL";
        let mut statement = self.db.prepare(sql).map_err(theirs)?;
        for id in statement.query_map([], |row| row.get(0)).map_err(theirs)? {
            rounds += usize::from(!is_finished_in(ours, id.map_err(theirs)?)?);
        }
        let renamed = arrivals.iter().filter(|arrival| arrival.is_renamed).count();
        Ok(Additions {
            players: arrivals.iter().filter(|arrival| arrival.is_new).count(),
            rounds,
            choices: renamed + self.newer_choices(ours, &ids)?.len(),
        })
    }

    fn merge_into(&self, ours: &Connection, progress: impl FnMut(u8)) -> Result<(), Failure> {
        let arrivals = players::identify(&self.db, ours)?;
        let ids = players::ids_here(&arrivals);
        players::admit(&arrivals, ours)?;
        for choice in self.newer_choices(ours, &ids)? {
            ours.prepare_cached("INSERT OR REPLACE INTO preferences VALUES (?, ?, ?, ?)")?
                .execute(choice)?;
        }

        self.add_rounds(ours, &ids, progress)
    }

    fn add_rounds(
        &self,
        ours: &Connection,
        ids: &BTreeMap<PlayerId, PlayerId>,
        mut progress: impl FnMut(u8),
    ) -> Result<(), Failure> {
        let count = "SELECT max(count(*), 1) FROM rounds NOT INDEXED";
        let count: i64 = self.db.query_row(count, [], |row| row.get(0)).map_err(theirs)?;
        let sql = "SELECT * FROM rounds NOT INDEXED WHERE finished_at IS NOT NULL ORDER BY number";
        let mut statement = self.db.prepare(sql).map_err(theirs)?;
        let read = |row: &rusqlite::Row| {
            Ok((RoundRecord::without_steps(row)?, row.get(Column::Steps as usize)?))
        };
        let (mut sums, mut told) = (Sums::default(), None);
        for (done, row) in (0..).zip(statement.query_map([], read).map_err(theirs)?) {
            let (round, steps): (RoundRecord, String) = row.map_err(theirs)?;
            let player = *ids.get(&round.player).ok_or(Failure::Theirs(Fault::Damaged))?;
            let seats = round.seats.map(|sitter| ids.get(&sitter?).copied());
            let round = RoundRecord { player, seats, ..round };
            make_way_for_night(ours, &round)?;
            let round = nights::practice_if_tried(ours, &round)?;
            if rounds::write(ours, &round, steps)? {
                sums.add(&round);
            }
            let percent = (100 * done / count) as u8;
            if told.replace(percent) != Some(percent) {
                progress(percent);
            }
        }
        sums.write(ours)?;
        Ok(efforts::recount(ours)?)
    }

    /// As rows of `preferences`. Of two made at once, or before times were kept, the greater wins.
    fn newer_choices(
        &self,
        ours: &Connection,
        ids: &BTreeMap<PlayerId, PlayerId>,
    ) -> Result<Vec<(PlayerId, String, String, i64)>, Failure> {
        let read = |row: &rusqlite::Row| {
            let changed_at = if_present(row, "changed_at")?;
            Ok((row.get("player")?, row.get("key")?, row.get("value")?, changed_at))
        };
        let mut statement = self.db.prepare("SELECT * FROM preferences").map_err(theirs)?;
        let mut is_as_new = ours.prepare(
            "SELECT 1 FROM preferences WHERE player = ? AND key = ? AND (changed_at, value) >= (?, ?)",
        )?;
        let mut newer = Vec::new();
        for choice in statement.query_map([], read).map_err(theirs)? {
            let (player, key, value, changed_at): (PlayerId, String, String, i64) =
                choice.map_err(theirs)?;
            if let Some(&player) = ids.get(&player)
                && !is_as_new.exists((player, &key, changed_at, &value))?
            {
                newer.push((player, key, value, changed_at));
            }
        }
        Ok(newer)
    }
}

fn is_finished_in(db: &Connection, id: RoundId) -> rusqlite::Result<bool> {
    db.prepare_cached("SELECT 1 FROM rounds WHERE id = ? AND finished_at IS NOT NULL")?.exists([id])
}

/// Of two scored tries at one night's round, the one begun first stands and the other is practice.
fn make_way_for_night(ours: &Connection, round: &RoundRecord) -> rusqlite::Result<()> {
    if let Origin::Night { date, scored: true } = round.origin
        && !is_finished_in(ours, round.id)?
    {
        let sql = "UPDATE rounds SET origin = 'practice'
                   WHERE origin = 'night' AND player = ? AND night = ? AND mode = ?
                     AND (finished_at IS NULL OR (started_at, id) > (?, ?))";
        let params =
            (round.player, date.to_string(), &round.mode, Time(round.started_at), round.id);
        ours.prepare_cached(sql)?.execute(params)?;
    }
    Ok(())
}

fn owner_of(db: &Connection, id: RoundId) -> rusqlite::Result<Option<PlayerId>> {
    db.prepare_cached("SELECT player FROM rounds WHERE id = ?")?
        .query_row([id], |row| row.get(0))
        .optional()
}

fn refusal(path: &Path, failure: Failure) -> String {
    let path = path.display().to_string();
    match failure {
        Failure::Theirs(Fault::Damaged) => t!("import-wrong-file", path = path),
        Failure::Theirs(fault) => t!("import-unreadable", path = path, cause = fault.to_string()),
        Failure::Ours(fault) => t!("import-unsaved", path = path, cause = fault.to_string()),
    }
    .into()
}

impl Store {
    /// Changes nothing.
    pub fn preview(&mut self, import: &Import) -> Result<Additions, String> {
        let additions = self.disk().and_then(|disk| import.additions(disk.db()));
        additions.map_err(|failure| refusal(&import.path, failure))
    }

    /// All of it or none. `progress` hears each new percentage.
    pub fn import(&mut self, import: &Import, progress: impl FnMut(u8)) -> Result<(), String> {
        let merged = self.disk().and_then(|disk| {
            disk.db().pragma_update(None, "cache_size", -CACHE)?;
            let mut their_fault = None;
            let written = disk.transact(PATIENCE, true, |ours| {
                import.merge_into(ours, progress).map_err(|failure| match failure {
                    Failure::Ours(fault) => fault,
                    Failure::Theirs(fault) => Fault::Other(their_fault.insert(fault).to_string()),
                })
            });
            disk.db().pragma_update(None, "cache_size", -USUAL_CACHE)?;
            written.map_err(|fault| their_fault.map_or(Failure::Ours(fault), Failure::Theirs))
        });
        merged.map_err(|failure| refusal(&import.path, failure))
    }

    /// An import is too large to wait in memory for the disk.
    fn disk(&mut self) -> Result<&mut super::Disk, Failure> {
        self.return_to_disk();
        match &mut self.backing {
            Backing::Disk(disk) => Ok(disk),
            Backing::Memory(stand_in) => Err(Failure::Ours(stand_in.fault.clone())),
        }
    }
}
