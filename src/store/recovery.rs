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

/// Sets aside whatever is there, and installs the last good backup or else an empty database.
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
    // The replacement is made first, so that a full disk leaves everything as it was.
    let (source, backup) = match last_good_backup(folder)? {
        Some((db, backup)) => (db, Some(backup)),
        None => (schema::empty()?, None),
    };
    let draft = Draft::of(&source, with_suffix(&path, ".new"))?;
    let kept = set_aside(folder)?;
    remove_if_there(&folder.damage_mark())?;
    draft.install(&path)?;

    let loss = match kept {
        Some(kept) => format!("was damaged, and has been set aside as {kept}"),
        None if backup.is_some() => "was missing".into(),
        None => return Ok(None),
    };
    let remedy = match backup {
        Some(backup) => format!("The last backup{} has been restored", date_of(&backup)),
        None => "There was no backup to restore, so the records start afresh".into(),
    };
    Ok(Some(format!("{} {loss}. {remedy}.", path.display())))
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

/// Returns the database's new name, if there was one to move.
fn set_aside(folder: &DataFolder) -> Result<Option<String>, Fault> {
    // The log goes with it: it holds the latest rounds, and would corrupt the replacement.
    const PARTS: [&str; 3] = ["", "-wal", "-journal"];
    let path = folder.database();
    let stamp = Zoned::now().strftime("%Y-%m-%d-%H%M%S").to_string();
    let mut name = format!("arcade-damaged-{stamp}.db");
    for count in 2.. {
        if !PARTS.iter().any(|part| with_suffix(&folder.file(&name), part).exists()) {
            break;
        }
        name = format!("arcade-damaged-{stamp}-{count}.db");
    }
    let was_there = path.exists();
    for part in PARTS {
        let from = with_suffix(&path, part);
        if from.exists() {
            fs::rename(from, with_suffix(&folder.file(&name), part))?;
        }
    }
    remove_if_there(&with_suffix(&path, "-shm"))?;
    Ok(was_there.then_some(name))
}

fn date_of(backup: &Path) -> String {
    let written = backup.metadata().and_then(|file| file.modified()).ok();
    let written = written.and_then(|time| Timestamp::try_from(time).ok());
    written.map_or_else(String::new, |time| {
        time.to_zoned(TimeZone::system()).strftime(", from %Y-%m-%d %H:%M,").to_string()
    })
}
