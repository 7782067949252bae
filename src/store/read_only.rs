//! Reading a database without leaving a mark on its folder.

use std::path::Path;

use percent_encoding::{NON_ALPHANUMERIC, percent_encode};
use rusqlite::{Connection, OpenFlags};

use super::fault::Fault;
use super::folders::{size_of_file, with_suffix};
use super::{backup, schema};

const SMALLEST_PAGE: u64 = 512;

/// With no log, the file holds everything. With one, SQLite may rebuild the log's index.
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

/// Leaves even the index as it is, where that can be done. SQLite takes ten seconds to give that
/// up when the log is garbage, which is too long for the game to wait.
pub fn open_untouched(path: &Path) -> Result<Connection, Fault> {
    if has_log(path) { connect(path, "readonly_shm=1").or_else(|_| open(path)) } else { open(path) }
}

/// A copy in memory, in the latest format.
pub fn copy_of(db: &Connection) -> Result<Connection, Fault> {
    let mut copy = Connection::open_in_memory()?;
    backup::copy(db, &mut copy)?;
    schema::migrate(&mut copy)?;
    Ok(copy)
}

/// SQLite takes an empty file for a new database, and pads a clipped last page with zeros.
pub fn check_length(path: &Path) -> Result<(), Fault> {
    let file = path.metadata()?;
    let clipped = !file.len().is_multiple_of(SMALLEST_PAGE) && !has_log(path);
    if !file.is_file() || file.len() == 0 || clipped { Err(Fault::Damaged) } else { Ok(()) }
}

/// A log too short for one page, as a kill can leave it, holds nothing.
fn has_log(path: &Path) -> bool {
    size_of_file(&with_suffix(path, "-wal")) >= SMALLEST_PAGE
}

fn connect(path: &Path, option: &str) -> Result<Connection, Fault> {
    check_length(path)?;
    let path = percent_encode(path.as_os_str().as_encoded_bytes(), NON_ALPHANUMERIC);
    let flags = OpenFlags::SQLITE_OPEN_READ_ONLY | OpenFlags::SQLITE_OPEN_URI;
    let db = Connection::open_with_flags(format!("file:{path}?{option}"), flags)?;
    db.busy_timeout(super::PATIENCE)?;
    schema::check_outline(&db)?;
    Ok(db)
}
