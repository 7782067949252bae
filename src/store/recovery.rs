//! Putting a sound database where there is a damaged one, or none.

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::time::Duration;

use jiff::{Timestamp, Zoned, tz::TimeZone};
use rusqlite::Connection;

use super::backup::{Draft, remove_if_there};
use super::fault::Fault;
use super::folders::{DataFolder, with_suffix};
use super::lock::Lock;
use super::{read_only, schema};
use crate::text::t;

/// These are the suffixes of the logs, which hold the latest moves and would corrupt any other file.
const LOGS: [&str; 2] = ["-wal", "-journal"];

/// Keeps a file that is sound without its log, as one is that has been copied over the old.
/// Otherwise sets aside whatever is there, and installs the last good backup or else an empty database.
/// Returns what to tell the player, which on a first start is nothing.
pub fn replace(folder: &DataFolder) -> Result<Option<String>, Fault> {
    // Moving a file that is open fails on Windows, and elsewhere loses what is then written to it.
    let _alone = match Lock::exclusive(&folder.lock("in-use"), Duration::ZERO).map_err(Fault::from)
    {
        Err(Fault::Busy) => {
            File::create(folder.damage_mark())?;
            return Err(Fault::DamagedAndInUse);
        }
        lock => lock?,
    };
    let path = folder.database();
    if is_sound_alone(&path) {
        set_aside(folder, "replaced", &LOGS)?;
        remove_if_there(&folder.damage_mark())?;
        let path = path.display().to_string();
        return Ok(Some(t!("store-replaced", path = path).into()));
    }
    // The replacement is made first, so that a full disk leaves everything as it was.
    let (source, backup) = match last_good_backup(folder)? {
        Some((db, backup)) => (db, Some(backup)),
        None => (schema::empty()?, None),
    };
    let draft = Draft::of(&source, with_suffix(&path, ".new"))?;
    let kept = set_aside(folder, "damaged", &[&[""][..], &LOGS].concat())?;
    remove_if_there(&folder.damage_mark())?;
    draft.install(&path)?;

    let path = path.display().to_string();
    let loss = match kept {
        Some(kept) => t!("store-damaged", path = path, kept = kept),
        None if backup.is_some() => t!("store-missing", path = path),
        None => return Ok(None),
    };
    let remedy = match backup {
        Some(backup) => t!("store-restored", time = time_of(&backup)?),
        None => t!("store-afresh"),
    };
    Ok(Some(format!("{loss} {remedy}")))
}

/// Says whether the file is sound without its log. It checks a copy, since SQLite skips the rows'
/// own checks in a database that is open only for reading.
fn is_sound_alone(path: &Path) -> bool {
    let copy = read_only::open_without_log(path).and_then(|db| read_only::copy_of(&db));
    copy.and_then(|db| schema::check_whole(&db)).is_ok()
}

pub fn last_good_backup(folder: &DataFolder) -> Result<Option<(Connection, PathBuf)>, Fault> {
    for path in folder.backups().into_iter().filter(|path| path.exists()) {
        match read_only::open(&path).and_then(|db| schema::check_whole(&db).map(|()| db)) {
            Ok(db) => return Ok(Some((db, path))),
            Err(Fault::Damaged) => {}
            // Starting afresh would soon push out a backup that is only newer or out of reach.
            Err(fault) => return Err(fault),
        }
    }
    Ok(None)
}

/// Renames the files that have these suffixes. Returns the database's new name, if it was there.
fn set_aside(folder: &DataFolder, why: &str, parts: &[&str]) -> Result<Option<String>, Fault> {
    let path = folder.database();
    let stamp = Zoned::now().strftime("%Y-%m-%d-%H%M%S").to_string();
    let mut name = format!("arcade-{why}-{stamp}.db");
    for count in 2.. {
        if !parts.iter().any(|part| with_suffix(&folder.file(&name), part).exists()) {
            break;
        }
        name = format!("arcade-{why}-{stamp}-{count}.db");
    }
    let was_there = path.exists();
    for part in parts {
        let from = with_suffix(&path, part);
        if from.exists() {
            fs::rename(from, with_suffix(&folder.file(&name), part))?;
        }
    }
    remove_if_there(&with_suffix(&path, "-shm"))?;
    Ok(was_there.then_some(name))
}

fn time_of(backup: &Path) -> Result<String, Fault> {
    let written = Timestamp::try_from(backup.metadata()?.modified()?).unwrap_or_default();
    Ok(written.to_zoned(TimeZone::system()).strftime("%Y-%m-%d %H:%M").to_string())
}
