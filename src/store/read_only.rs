//! Reading a database without leaving a mark on its folder.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use percent_encoding::{NON_ALPHANUMERIC, percent_encode};
use rusqlite::{Connection, OpenFlags};

use super::fault::Fault;
use super::folders::with_suffix;
use super::{backup, schema};

const SMALLEST_PAGE: u64 = 512;

pub fn open(path: &Path) -> Result<Connection, Fault> {
    check_length(path)?;
    // Even to read, SQLite creates the log and its index unless it is told otherwise. With no log
    // the file holds everything; with one, the index is made only if it has gone missing.
    let db = if has_log(path) {
        connect(path, "readonly_shm=1").or_else(|_| connect(path, "mode=ro"))?
    } else {
        connect(path, "immutable=1")?
    };
    schema::check_outline(&db)?;
    Ok(db)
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

/// Whether the log has a sound header and something after it. Asked to read any other kind without
/// writing, as a kill can leave it, SQLite tries again and again for ten seconds.
fn has_log(path: &Path) -> bool {
    const HEADER: usize = 32;
    let mut start = [0; HEADER + 1];
    let read = File::open(with_suffix(path, "-wal")).and_then(|mut log| log.read_exact(&mut start));
    let [0x37, 0x7f, 0x06, 0x82 | 0x83, _, _, _, _, a, b, c, d, ..] = start else { return false };
    let page_size = u64::from(u32::from_be_bytes([a, b, c, d]));
    read.is_ok() && page_size.is_power_of_two() && (SMALLEST_PAGE..=65536).contains(&page_size)
}

fn connect(path: &Path, option: &str) -> Result<Connection, Fault> {
    let path = percent_encode(path.as_os_str().as_encoded_bytes(), NON_ALPHANUMERIC);
    let flags = OpenFlags::SQLITE_OPEN_READ_ONLY | OpenFlags::SQLITE_OPEN_URI;
    let db = Connection::open_with_flags(format!("file:{path}?{option}"), flags)?;
    db.busy_timeout(super::PATIENCE)?;
    schema::version(&db)?;
    Ok(db)
}
