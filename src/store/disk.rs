//! The open database file.

use std::fs::File;
use std::path::Path;
use std::time::Duration;

use rusqlite::config::DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE as LEAVE_AS_IT_IS;
use rusqlite::{Connection, OpenFlags, TransactionBehavior};

use super::change::Change;
use super::fault::Fault;
use super::folders::DataFolder;
use super::lock::Lock;
use super::players::Roster;
use super::upkeep::Upkeep;
use super::{read_only, recovery, schema};

/// The fields are dropped in this order, so the lock outlives both connections.
pub struct Disk {
    upkeep: Upkeep,
    db: Connection,
    folder: DataFolder,
    /// Shared by every copy that has the file open. Replacing the file takes it alone.
    _in_use: Lock,
}

impl Disk {
    pub fn open(
        folder: &DataFolder,
        patience: Duration,
        notices: &mut Vec<String>,
    ) -> Result<Self, Fault> {
        // Copies take turns here, so only one creates, migrates or recovers.
        let _turn = Lock::exclusive(&folder.lock("opening"), patience)?;
        let path = folder.database();
        let found = if !path.try_exists()? {
            Err(Fault::Damaged)
        } else if matches!(read_only::open(&path), Err(Fault::Newer)) {
            Err(Fault::Newer)
        } else if folder.damage_mark().exists() {
            Err(Fault::Damaged)
        } else {
            connect(&path, patience)
        };
        let db = match found {
            Err(Fault::Damaged) => {
                notices.extend(recovery::replace(folder)?);
                connect(&path, patience)?
            }
            other => other?,
        };
        let _in_use = Lock::shared(&folder.lock("in-use"), patience)?;
        Ok(Self { upkeep: Upkeep::default(), db, folder: folder.clone(), _in_use })
    }

    pub fn db(&self) -> &Connection {
        &self.db
    }

    /// Writes all of `changes` or none.
    pub fn write(
        &mut self,
        changes: &[Change],
        roster: &Roster,
        patience: Duration,
    ) -> Result<(), Fault> {
        self.check_in_place()?;
        // Progress survives a kill without waiting for the disk. The rest survives a power cut.
        let durable = !changes.iter().all(Change::is_progress);
        let written = self.commit(changes, roster, patience, durable);
        match written {
            Ok(()) if durable => self.upkeep.note_change(),
            Err(Fault::Damaged) => self.condemn(),
            _ => {}
        }
        written
    }

    fn commit(
        &mut self,
        changes: &[Change],
        roster: &Roster,
        patience: Duration,
        durable: bool,
    ) -> Result<(), Fault> {
        self.db.busy_timeout(patience)?;
        self.db.pragma_update(None, "synchronous", if durable { "FULL" } else { "NORMAL" })?;
        let transaction = self.db.transaction_with_behavior(TransactionBehavior::Immediate)?;
        // A newer release may have been started, and migrated the file, since it was opened.
        schema::version(&transaction)?;
        for change in changes {
            change.apply(&transaction, roster)?;
        }
        Ok(transaction.commit()?)
    }

    /// Fails once the file is condemned or deleted, when what is written to it would be lost.
    pub fn check_in_place(&self) -> Result<(), Fault> {
        if self.folder.damage_mark().exists() {
            Err(Fault::Damaged)
        } else if !self.folder.database().try_exists()? {
            Err(Fault::Other("the file is gone".into()))
        } else {
            Ok(())
        }
    }

    /// Has the file replaced by whichever copy is the last to close it.
    pub fn condemn(&self) {
        // If the mark cannot be made, nor could a replacement; the damage will be met again.
        File::create(self.folder.damage_mark()).ok();
        self.db.set_db_config(LEAVE_AS_IT_IS, true).ok();
    }

    /// Starts a check and backup if one is due, and says if the last one failed.
    pub fn keep_up(&mut self) -> Option<String> {
        self.upkeep.tend(&self.folder)
    }

    pub fn back_up_before_closing(&mut self) {
        self.upkeep.finish_if_quick(&self.folder);
    }
}

/// Opens a file that must exist already.
pub fn open_existing(path: &Path) -> rusqlite::Result<Connection> {
    Connection::open_with_flags(path, OpenFlags::SQLITE_OPEN_READ_WRITE)
}

fn connect(path: &Path, patience: Duration) -> Result<Connection, Fault> {
    read_only::check_length(path)?;
    let mut db = open_existing(path)?;
    db.busy_timeout(patience)?;
    // Closing would fold the log into the file, which must not happen to a damaged one.
    db.set_db_config(LEAVE_AS_IT_IS, true)?;
    schema::check_outline(&db)?;
    db.set_db_config(LEAVE_AS_IT_IS, false)?;
    db.pragma_update(None, "journal_mode", "WAL")?;
    db.pragma_update(None, "journal_size_limit", 4 << 20)?;
    // On macOS a plain sync stops at the drive's cache.
    db.pragma_update(None, "fullfsync", true)?;
    db.set_prepared_statement_cache_capacity(48);
    schema::migrate(&mut db)?;
    Ok(db)
}
