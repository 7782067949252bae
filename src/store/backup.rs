//! Copying a database so that the copy appears whole or not at all.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};
use std::time::Duration;

use rusqlite::Connection;
use rusqlite::backup::{Backup, StepResult};

use super::fault::Fault;
use super::folders::{DataFolder, with_suffix};
use super::lock::Lock;
use super::schema;
use crate::text::t;

/// Checks the whole database and, if it is sound, makes it the newest backup.
pub fn check_and_back_up(db: &Connection, folder: &DataFolder) -> Result<(), Fault> {
    let _only_one = Lock::exclusive(&folder.lock("backup"), Duration::ZERO)?;
    // What is copied is exactly what was checked, while writers carry on.
    let snapshot = db.unchecked_transaction()?;
    schema::check_whole(&snapshot)?;
    let draft = Draft::of(&snapshot, folder.file("arcade-backup.new"))?;
    let [newest, older] = folder.backups();
    if newest.exists() {
        fs::rename(&newest, older)?;
    }
    draft.install(&newest)
}

/// Everything, as a database of its own for [`super::Import`]. Never overwrites.
pub fn export(db: Result<&Connection, Fault>, path: &Path) -> Result<(), String> {
    if path.symlink_metadata().is_ok() {
        return Err(t!("export-exists", path = path.display().to_string()).into());
    }
    export_over(db, path)
}

/// Does what [`export`] does, but replaces a file that is there, once the new one is whole.
pub fn export_over(db: Result<&Connection, Fault>, path: &Path) -> Result<(), String> {
    let name = path.display().to_string();
    let write = || {
        // Absolute, so that SQLite never takes `file:x` for an address.
        let path = std::path::absolute(path)?;
        let draft = with_suffix(&path, &format!(".{:08x}.part", rand::random::<u32>()));
        Draft::of(db?, draft)?.install(&path)
    };
    write().map_err(|fault| t!("export-failed", path = name, cause = fault.to_string()).into())
}

pub fn copy(from: &Connection, to: &mut Connection) -> Result<(), Fault> {
    const ALL_PAGES: i32 = -1;
    match Backup::new(from, to)?.step(ALL_PAGES)? {
        StepResult::Done => Ok(()),
        _ => Err(Fault::Busy),
    }
}

/// A finished copy under a temporary name, which is deleted unless it is installed.
pub struct Draft(PathBuf);

impl Draft {
    pub fn of(source: &Connection, path: PathBuf) -> Result<Self, Fault> {
        let draft = Self(path);
        // Emptied first, in case a kill left half of one. This also names the cause of a refusal
        // better than SQLite does.
        let file = File::create(&draft.0)?;
        let mut db = Connection::open(&draft.0)?;
        // A draft needs no journal, and must end up as one file even when its source has a log.
        db.pragma_update(None, "locking_mode", "EXCLUSIVE")?;
        db.pragma_update(None, "journal_mode", "OFF")?;
        db.pragma_update(None, "synchronous", "OFF")?;
        copy(source, &mut db)?;
        db.close().map_err(|(_, error)| error)?;
        file.sync_all()?;
        Ok(draft)
    }

    pub fn install(self, path: &Path) -> Result<(), Fault> {
        fs::rename(&self.0, path)?;
        // Makes the new name survive a power cut. Windows cannot open a folder for this.
        if let Some(Ok(folder)) = path.parent().map(File::open) {
            folder.sync_all().ok();
        }
        Ok(())
    }
}

impl Drop for Draft {
    fn drop(&mut self) {
        fs::remove_file(&self.0).ok();
    }
}

pub fn remove_if_there(path: &Path) -> io::Result<()> {
    match fs::remove_file(path) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(()),
        result => result,
    }
}
