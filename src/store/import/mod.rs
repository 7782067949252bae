//! Merges another computer's players, rounds and choices into this one's. `docs/data.md` has the rules.

mod players;

use std::path::{Path, PathBuf};

use rusqlite::Connection;

use super::record::{Column, Time};
use super::sums::Sums;
use super::{
    Fault, Name, Origin, PATIENCE, PlayerId, RoundId, RoundRecord, Store, nights, read_only,
    rounds, schema,
};
use crate::text::{Phrase, t};
use players::{IdMap, Identity};

/// An import has this many kilobytes of cache, so that the indexes' pages are written only once.
const IMPORT_CACHE: i32 = 48_000;
const USUAL_CACHE: i32 = 2_000;

/// A row of `preferences`: the player, the key, the value and the time of the change.
type Choice = (PlayerId, String, String, i64);

/// An export, a backup or another computer's `arcade.db`, open and found to be sound.
pub struct Import {
    db: Connection,
    path: PathBuf,
    /// The players there who have these names are not the players here who have them.
    pub keep_apart: Vec<Name>,
}

/// What an import would add to this computer's database.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Additions {
    pub players: usize,
    pub rounds: usize,
    /// This counts the names, faces, looks and other preferences that are newer there.
    pub choices: usize,
    /// Each of these is taken for the player here who has that name, with no other evidence.
    pub joined_by_name: Vec<Name>,
    /// Each of these names is somebody else's here, and comes with the name that is given instead.
    pub kept_apart: Vec<(Name, Name)>,
}

impl Additions {
    pub fn is_nothing(&self) -> bool {
        self.players + self.rounds + self.choices == 0
    }

    /// Says what would be added, and who would be kept apart under a new name.
    pub fn in_words(&self) -> Vec<Phrase> {
        let &Self { players, rounds, choices, .. } = self;
        let adds = match self.is_nothing() {
            true => t!("import-nothing"),
            false => t!("import-adds", players = players, rounds = rounds, choices = choices),
        };
        let apart = (self.kept_apart.iter())
            .map(|(name, given)| t!("import-apart", name = name.as_str(), given = given.as_str()));
        [adds].into_iter().chain(apart).collect()
    }
}

/// Says which database is at fault, since damage in the other file must not have ours set aside.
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
            schema::check_pages(&db)?;
            if schema::version(&db)? == schema::LATEST {
                return Ok(db);
            }
            // Upgraded in a temporary file, its rounds bring the tickets and points that they had.
            read_only::copy_into(Connection::open("")?, &db)
        });
        let db = db.map_err(|fault| refusal(path, Failure::Theirs(fault)))?;
        Ok(Self { db, path: path.into(), keep_apart: Vec::new() })
    }

    fn additions(&self, ours: &Connection) -> Result<Additions, Failure> {
        let ours = &ours.unchecked_transaction()?;
        let arrivals = players::identify(&self.db, ours, &self.keep_apart)?;
        let ids = players::ids_here(&arrivals);
        let mut rounds = 0;
        let sql = "SELECT id FROM rounds NOT INDEXED WHERE finished_at IS NOT NULL";
        let mut statement = self.db.prepare(sql).map_err(theirs)?;
        for id in statement.query_map([], |row| row.get(0)).map_err(theirs)? {
            rounds += usize::from(!is_finished_in(ours, id.map_err(theirs)?)?);
        }
        let renamed = arrivals.iter().filter(|arrival| arrival.is_renamed).count();
        let mut additions = Additions {
            players: arrivals.iter().filter(|arrival| arrival.is_new()).count(),
            rounds,
            choices: renamed + self.newer_choices(ours, &ids)?.len(),
            ..Additions::default()
        };
        for arrival in arrivals {
            match arrival.identity {
                Identity::Namesake => additions.joined_by_name.push(arrival.name),
                Identity::KeptApart(given) => additions.kept_apart.push((arrival.name, given)),
                _ => {}
            }
        }
        Ok(additions)
    }

    fn merge_into(&self, ours: &Connection, progress: impl FnMut(u8)) -> Result<(), Failure> {
        let arrivals = players::identify(&self.db, ours, &self.keep_apart)?;
        let ids = players::ids_here(&arrivals);
        players::admit(&arrivals, ours)?;
        for choice in self.newer_choices(ours, &ids)? {
            ours.prepare_cached("INSERT OR REPLACE INTO preferences VALUES (?, ?, ?, ?)")?
                .execute(choice)?;
        }
        self.add_rounds(ours, &ids, progress)?;
        self.add_payments(ours, &ids)
    }

    /// Where both computers paid for the same thing, such as a night, the greater payment stands.
    fn add_payments(&self, ours: &Connection, ids: &IdMap) -> Result<(), Failure> {
        let mut all =
            self.db.prepare("SELECT player, reason, tickets FROM payments").map_err(theirs)?;
        let mut add = ours.prepare(
            "INSERT INTO payments VALUES (?1, ?2, ?3) ON CONFLICT DO UPDATE SET tickets = max(tickets, ?3)",
        )?;
        for payment in all.query_map([], |row| row.try_into()).map_err(theirs)? {
            let (player, reason, tickets): (PlayerId, String, i64) = payment.map_err(theirs)?;
            if let Some(player) = ids.get(&player) {
                add.execute((player, reason, tickets))?;
            }
        }
        Ok(())
    }

    fn add_rounds(
        &self,
        ours: &Connection,
        ids: &IdMap,
        mut progress: impl FnMut(u8),
    ) -> Result<(), Failure> {
        let count = "SELECT max(count(*), 1) FROM rounds NOT INDEXED";
        let count: i64 = self.db.query_row(count, [], |row| row.get(0)).map_err(theirs)?;
        let sql = "SELECT * FROM rounds NOT INDEXED WHERE finished_at IS NOT NULL ORDER BY number";
        let mut statement = self.db.prepare(sql).map_err(theirs)?;
        let read =
            |row: &rusqlite::Row| Ok((RoundRecord::without_steps(row)?, Column::Steps.read(row)?));
        let (mut sums, mut told) = (Sums::default(), None);
        for (done, row) in (0..).zip(statement.query_map([], read).map_err(theirs)?) {
            let (round, steps): (RoundRecord, String) = row.map_err(theirs)?;
            let player = *ids.get(&round.player).ok_or(Failure::Theirs(Fault::Damaged))?;
            let seats = round.seats.map(|player| ids.get(&player?).copied());
            let round = RoundRecord { player, seats, ..round };
            demote_later_night_try(ours, &round)?;
            let round = nights::practice_if_tried(ours, &round)?;
            if rounds::write(ours, &round, steps)? {
                sums.add(&round);
            }
            let percent = (100 * done / count) as u8;
            if told.replace(percent) != Some(percent) {
                progress(percent);
            }
        }
        Ok(sums.write(ours)?)
    }

    /// Returns the preferences that are newer there. Where the times are equal or were never kept,
    /// the greater value wins.
    fn newer_choices(&self, ours: &Connection, ids: &IdMap) -> Result<Vec<Choice>, Failure> {
        let sql = "SELECT player, key, value, changed_at FROM preferences";
        let mut statement = self.db.prepare(sql).map_err(theirs)?;
        let mut is_as_new = ours.prepare(
            "SELECT 1 FROM preferences WHERE player = ? AND key = ? AND (changed_at, value) >= (?, ?)",
        )?;
        let mut newer = Vec::new();
        for choice in statement.query_map([], |row| row.try_into()).map_err(theirs)? {
            let (player, key, value, changed_at): Choice = choice.map_err(theirs)?;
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

/// Makes our scored try at the same night a practice round, if it is unfinished or was begun after
/// this one. Only the first try may score.
fn demote_later_night_try(ours: &Connection, round: &RoundRecord) -> rusqlite::Result<()> {
    if let Origin::Night { date, scored: true } = round.origin
        && !is_finished_in(ours, round.id)?
    {
        let sql = "UPDATE rounds SET origin = 'practice'
                   WHERE origin = 'night' AND player = ? AND night = ? AND mode = ?
                     AND (finished_at IS NULL OR (started_at, id) > (?, ?))";
        let params = (round.player, date.to_string(), round.mode, Time(round.started_at), round.id);
        ours.prepare_cached(sql)?.execute(params)?;
    }
    Ok(())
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
    /// Returns what the import would add, and changes nothing.
    pub fn preview(&mut self, import: &Import) -> Result<Additions, String> {
        let additions =
            self.disk().map_err(Failure::Ours).and_then(|disk| import.additions(disk.db()));
        additions.map_err(|failure| refusal(&import.path, failure))
    }

    /// Merges all of the import or none of it, and calls `progress` with each new percentage.
    pub fn import(&mut self, import: &Import, progress: impl FnMut(u8)) -> Result<(), String> {
        let merged = self.disk().map_err(Failure::Ours).and_then(|disk| {
            disk.db().pragma_update(None, "cache_size", -IMPORT_CACHE)?;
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
}
