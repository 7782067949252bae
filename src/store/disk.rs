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
use super::stamp::Stamp;
use super::upkeep::Upkeep;
use super::{read_only, recovery, schema};
use crate::text::t;

/// The open database. Its fields are dropped in order, so the lock outlives both connections.
pub struct Disk {
    pub upkeep: Upkeep,
    db: Connection,
    folder: DataFolder,
    stamp: Stamp,
    /// This is set while the write-ahead log holds something finished that the file itself lacks.
    is_behind: bool,
    /// Every copy that has the file open shares this lock. Replacing the file takes it exclusively.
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
        let stamp = Stamp::of(&path, &db)?;
        Ok(Self {
            upkeep: Upkeep::default(),
            db,
            stamp,
            is_behind: true,
            folder: folder.clone(),
            _in_use,
        })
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
        // Progress survives a kill without waiting for the disk. The rest survives a power cut.
        let durable = !changes.iter().all(Change::is_progress);
        self.transact(patience, durable, |db| {
            Ok(changes.iter().try_for_each(|change| change.apply(db, roster))?)
        })
    }

    /// Keeps all that `work` writes, or none of it. If `work` reports damage, this file is condemned.
    pub fn transact(
        &mut self,
        patience: Duration,
        durable: bool,
        work: impl FnOnce(&Connection) -> Result<(), Fault>,
    ) -> Result<(), Fault> {
        let _turn = self.take_turn(patience)?;
        self.check_file()?;
        let written = self.commit(work, patience, durable);
        if written.is_ok() {
            self.catch_up(durable)?;
        }
        match written {
            Ok(()) if durable => self.upkeep.note_change(),
            Err(Fault::Damaged) => self.condemn(),
            _ => {}
        }
        written
    }

    fn commit(
        &mut self,
        work: impl FnOnce(&Connection) -> Result<(), Fault>,
        patience: Duration,
        durable: bool,
    ) -> Result<(), Fault> {
        self.db.busy_timeout(patience)?;
        self.db.pragma_update(None, "synchronous", if durable { "FULL" } else { "NORMAL" })?;
        let transaction = self.db.transaction_with_behavior(TransactionBehavior::Immediate)?;
        // A newer release may have been started, and migrated the file, since it was opened.
        schema::version(&transaction)?;
        work(&transaction)?;
        Ok(transaction.commit()?)
    }

    /// Folds the log into the file, so that the file alone holds every finished round.
    fn catch_up(&mut self, is_due: bool) -> Result<(), Fault> {
        if is_due || self.is_behind {
            self.db.busy_timeout(Duration::ZERO)?;
            let is_busy =
                self.db.query_row("PRAGMA wal_checkpoint(TRUNCATE)", [], |row| row.get(0));
            // The log keeps it safe meanwhile, and the next write tries again.
            self.is_behind = is_busy.unwrap_or(true);
            self.db.busy_timeout(super::PATIENCE)?;
        }
        self.stamp = Stamp::of(&self.folder.database(), &self.db)?;
        Ok(())
    }

    /// Takes the lock that keeps other copies from looking at the file between a write and its folding.
    fn take_turn(&self, patience: Duration) -> Result<Option<Lock>, Fault> {
        if !self.folder.database().try_exists()? {
            return Err(Fault::Other(t!("fault-gone").into()));
        }
        match Lock::exclusive(&self.folder.lock("writing"), patience).map_err(Fault::from) {
            Err(Fault::Busy) => Err(Fault::Busy),
            lock => Ok(lock.ok()),
        }
    }

    /// Fails once the file is condemned, deleted or replaced, when what is written to it would be lost.
    pub fn check_in_place(&mut self, patience: Duration) -> Result<(), Fault> {
        match self.take_turn(patience) {
            Err(Fault::Busy) => Ok(()),
            turn => turn.and_then(|_turn| self.check_file()),
        }
    }

    fn check_file(&mut self) -> Result<(), Fault> {
        let now = Stamp::of(&self.folder.database(), &self.db)?;
        // The log belongs to the old file. Recovery keeps the new one if it is sound without it.
        if self.folder.damage_mark().exists() || self.stamp.is_replaced_in(&now) {
            return Err(Fault::Damaged);
        }
        self.stamp = now;
        Ok(())
    }

    /// Marks the file as damaged, so that the last copy to close it replaces it.
    pub fn condemn(&self) {
        // If the mark cannot be made, nor could a replacement; the damage will be met again.
        File::create(self.folder.damage_mark()).ok();
        self.db.set_db_config(LEAVE_AS_IT_IS, true).ok();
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
