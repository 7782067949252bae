//! The records as text, JSON or CSV, read without creating or changing anything.

use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

use jiff::Timestamp;
use jiff::tz::TimeZone;
use rusqlite::Connection;
use serde::Serialize;

use super::fault::Fault;
use super::folders::DataFolder;
use super::leaderboards::{self, LeaderboardKey, TOP};
use super::reading::Reading;
use super::{Name, RoundRecord, backup, read_only, schema};
use crate::round::ModeId;

#[derive(Debug, thiserror::Error)]
pub enum ExportError {
    #[error("cannot read {}: {cause}", .path.display())]
    Read { path: PathBuf, cause: String },
    /// This is a variant of its own, so that a closed pipe can be told from a failure.
    #[error("cannot write the scores: {0}")]
    Write(#[from] io::Error),
}

/// The database, opened for reading only.
pub struct Archive {
    db: Connection,
    path: PathBuf,
}

/// These name the fields of [`ExportRow`], so that a CSV with no rounds still has its header.
const COLUMNS: &str = "game,mode,player,score,seed,ranked,finished_at,started_at,\
                       tie_break_1,tie_break_2,speed,origin,night,rules_version,id";

#[derive(Serialize)]
struct ExportRow<'a> {
    game: &'a str,
    mode: &'a str,
    player: String,
    score: i32,
    seed: u32,
    ranked: bool,
    finished_at: Option<String>,
    started_at: String,
    tie_break_1: i32,
    tie_break_2: i32,
    speed: u8,
    origin: &'static str,
    night: Option<String>,
    rules_version: u8,
    id: String,
}

impl Archive {
    /// Opens the folder's database. A folder with none reads as empty.
    pub fn open(folder: &Path) -> Result<Self, ExportError> {
        let folder = DataFolder::new(folder);
        let path = folder.database();
        let db = connect(&folder).map_err(|fault| unreadable(&path, fault))?;
        Ok(Self { db, path })
    }

    pub fn write_copy(&self, path: &Path) -> Result<(), String> {
        backup::export(Ok(&self.db), path)
    }

    /// Writes the top ten of each mode, and then those of any slower speeds or earlier rules.
    /// Each mode comes with the latest version of its rules.
    pub fn write_leaderboards(
        &self,
        modes: &[(ModeId, u8)],
        out: impl Write,
    ) -> Result<(), ExportError> {
        let mut out = BufWriter::new(out);
        let others = "SELECT DISTINCT rules_version, speed FROM bests
                      WHERE mode = ? AND (rules_version, speed) != (?, 100) ORDER BY 1 DESC, 2 DESC";
        for (index, &(mode, latest)) in modes.iter().enumerate() {
            let others = Reading::new(&self.db).rows(others, (mode, latest), |row| row.try_into());
            let others: Vec<(u8, u8)> = self.checked(others)?;
            writeln!(out, "{}{mode}", if index == 0 { "" } else { "\n" })?;
            self.write_leaderboard(
                &LeaderboardKey { mode, rules_version: latest, speed: 100 },
                &mut out,
            )?;
            for (rules_version, speed) in others {
                write!(out, "\n{mode}")?;
                if speed != 100 {
                    write!(out, " at {speed}% speed")?;
                }
                if rules_version != latest {
                    write!(out, " by version {rules_version} of its rules")?;
                }
                writeln!(out)?;
                self.write_leaderboard(&LeaderboardKey { mode, rules_version, speed }, &mut out)?;
            }
        }
        Ok(out.flush()?)
    }

    /// Writes an array of every finished round, or of those in `modes`, one to a line.
    pub fn write_json(&self, modes: Option<&[ModeId]>, out: impl Write) -> Result<(), ExportError> {
        let mut out = BufWriter::new(out);
        let mut any = false;
        self.each_row(modes, |round| {
            out.write_all(if std::mem::replace(&mut any, true) { b",\n" } else { b"[\n" })?;
            Ok(serde_json::to_writer(&mut out, &round)?)
        })?;
        writeln!(out, "{}", if any { "\n]" } else { "[]" })?;
        Ok(out.flush()?)
    }

    pub fn write_csv(&self, modes: Option<&[ModeId]>, out: impl Write) -> Result<(), ExportError> {
        let mut csv = csv::WriterBuilder::new().has_headers(false).from_writer(out);
        csv.write_record(COLUMNS.split(',')).map_err(io_error)?;
        self.each_row(modes, |mut round| {
            // A spreadsheet would run these as a formula, even inside quotes.
            if round.player.starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']) {
                round.player.insert(0, '\'');
            }
            csv.serialize(round).map_err(io_error)
        })?;
        Ok(csv.flush()?)
    }

    fn write_leaderboard(
        &self,
        key: &LeaderboardKey,
        out: &mut impl Write,
    ) -> Result<(), ExportError> {
        let rows = self.checked(leaderboards::standings(&Reading::new(&self.db), key))?;
        if rows.is_empty() {
            writeln!(out, "  No ranked rounds yet.")?;
        }
        // The name goes last, where its width in a terminal cannot upset the columns.
        for row in rows.iter().take(TOP) {
            let date = row.finished_at.to_zoned(TimeZone::system()).date();
            writeln!(out, "{:>4}. {:>6}  {date}  {}", row.rank, row.score, row.name)?;
        }
        Ok(())
    }

    fn each_row(
        &self,
        modes: Option<&[ModeId]>,
        mut write: impl FnMut(ExportRow) -> io::Result<()>,
    ) -> Result<(), ExportError> {
        let sql = "SELECT rounds.*, name FROM rounds CROSS JOIN players ON players.id = player
                   WHERE finished_at IS NOT NULL ORDER BY number";
        let mut statement = self.checked(self.db.prepare(sql))?;
        let read = |row: &rusqlite::Row| Ok((RoundRecord::without_steps(row)?, row.get("name")?));
        for row in self.checked(statement.query_map([], read))? {
            let (round, name) = self.checked(row)?;
            if modes.is_none_or(|modes| modes.contains(&round.mode)) {
                write(ExportRow::of(&round, &name))?;
            }
        }
        Ok(())
    }

    fn checked<T>(&self, result: rusqlite::Result<T>) -> Result<T, ExportError> {
        result.map_err(|error| unreadable(&self.path, error.into()))
    }
}

impl<'a> ExportRow<'a> {
    fn of(round: &'a RoundRecord, name: &Name) -> Self {
        let (game, mode) = round.mode.halves();
        let (origin, _, night) = round.origin.columns();
        let to_the_second = |time: Timestamp| format!("{time:.0}");
        Self {
            game,
            mode,
            player: name.to_string(),
            score: round.outcome.score,
            seed: round.seed,
            ranked: round.ranked,
            finished_at: round.finished_at.map(to_the_second),
            started_at: to_the_second(round.started_at),
            tie_break_1: round.outcome.tie_breaks[0],
            tie_break_2: round.outcome.tie_breaks[1],
            speed: round.speed,
            origin,
            night,
            rules_version: round.rules_version,
            id: round.id.to_string(),
        }
    }
}

fn connect(folder: &DataFolder) -> Result<Connection, Fault> {
    if !folder.database().try_exists()? {
        return schema::empty();
    }
    let db = read_only::open_untouched(folder)?;
    if schema::version(&db)? < schema::LATEST { read_only::copy_of(&db) } else { Ok(db) }
}

fn unreadable(path: &Path, fault: Fault) -> ExportError {
    let cause = match fault {
        Fault::Damaged => format!("{fault}; start the game to restore the last backup"),
        Fault::ReadOnly => "permission is denied".into(),
        _ => fault.to_string(),
    };
    ExportError::Read { path: path.into(), cause }
}

/// Keeps the kind of the error, since `csv`'s own conversion would hide a closed pipe.
fn io_error(error: csv::Error) -> io::Error {
    match error.kind() {
        csv::ErrorKind::Io(cause) => io::Error::new(cause.kind(), error),
        _ => error.into(),
    }
}
