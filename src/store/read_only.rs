//! Reading a database without leaving a mark on its folder.

use std::path::Path;

use percent_encoding::{NON_ALPHANUMERIC, percent_encode};
use rusqlite::{Connection, OpenFlags, config::DbConfig};

use super::fault::Fault;
use super::folders::{DataFolder, size_of_file, with_suffix};
use super::lock::Lock;
use super::{backup, schema};

const SMALLEST_PAGE: u64 = 512;
const WITHOUT_LOCKS: &str = if cfg!(windows) { "win32-none" } else { "unix-none" };

/// Opens a database for reading. If it has a write-ahead log, SQLite may rebuild the log's index.
pub fn open(path: &Path) -> Result<Connection, Fault> {
    if !has_log(path) {
        return open_without_log(path);
    }
    match connect(path, "mode=ro") {
        // The index cannot be rebuilt on a disk that is full or read-only.
        Err(fault) if ![Fault::Damaged, Fault::Newer].contains(&fault) => {
            connect(path, "readonly_shm=1")
        }
        opened => opened,
    }
}

pub fn open_without_log(path: &Path) -> Result<Connection, Fault> {
    connect(path, "immutable=1")
}

/// Reads the data folder's database and leaves even the log's index as it is, unless a running game
/// has it. SQLite's own way to do that takes ten seconds to give up when the log is garbage.
pub fn open_untouched(folder: &DataFolder) -> Result<Connection, Fault> {
    let path = &folder.database();
    // Holding this keeps a game from starting while the files are read without SQLite's own locks.
    let alone = Lock::exclusive_if_present(&folder.lock("in-use"));
    if !has_log(path) || alone.is_err() {
        return open(path);
    }
    let db = connect_unchecked(path, &format!("mode=ro&vfs={WITHOUT_LOCKS}"))?;
    // In this mode SQLite builds the index in its own memory.
    db.pragma_update(None, "locking_mode", "EXCLUSIVE")?;
    // Closing would otherwise delete the log.
    db.set_db_config(DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, true)?;
    schema::check_outline(&db)?;
    copy_of(&db)
}

/// Copies the database into memory, in the latest format.
pub fn copy_of(db: &Connection) -> Result<Connection, Fault> {
    copy_into(Connection::open_in_memory()?, db)
}

/// Fills `copy` from the database, and migrates it to the latest format.
pub fn copy_into(mut copy: Connection, db: &Connection) -> Result<Connection, Fault> {
    backup::copy(db, &mut copy)?;
    schema::migrate(&mut copy)?;
    Ok(copy)
}

/// Fails for an empty or clipped file, which SQLite would take for a new one or pad with zeros.
pub fn check_length(path: &Path) -> Result<(), Fault> {
    let file = path.metadata()?;
    let clipped = !file.len().is_multiple_of(SMALLEST_PAGE) && !has_log(path);
    if !file.is_file() || file.len() == 0 || clipped { Err(Fault::Damaged) } else { Ok(()) }
}

/// Says whether there is a write-ahead log. One shorter than a page, as a kill can leave, is empty.
fn has_log(path: &Path) -> bool {
    size_of_file(&with_suffix(path, "-wal")) >= SMALLEST_PAGE
}

fn connect(path: &Path, option: &str) -> Result<Connection, Fault> {
    let db = connect_unchecked(path, option)?;
    schema::check_outline(&db)?;
    Ok(db)
}

fn connect_unchecked(path: &Path, option: &str) -> Result<Connection, Fault> {
    check_length(path)?;
    let path = percent_encode(path.as_os_str().as_encoded_bytes(), NON_ALPHANUMERIC);
    let flags = OpenFlags::SQLITE_OPEN_READ_ONLY | OpenFlags::SQLITE_OPEN_URI;
    let db = Connection::open_with_flags(format!("file:{path}?{option}"), flags)?;
    db.busy_timeout(super::PATIENCE)?;
    Ok(db)
}
