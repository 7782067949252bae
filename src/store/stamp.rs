//! Noticing that the database has been swapped or written over while it is open.

use std::fs::Metadata;
use std::path::Path;
use std::time::SystemTime;

use rusqlite::Connection;

use super::fault::Fault;

/// What the file was like when this copy last wrote to it.
pub struct Stamp {
    identity: Option<(u64, u64)>,
    contents: (u64, SystemTime),
    /// SQLite changes this when another connection has written.
    data_version: i64,
}

impl Stamp {
    pub fn of(path: &Path, db: &Connection) -> Result<Self, Fault> {
        let file = path.metadata()?;
        let data_version = db.pragma_query_value(None, "data_version", |row| row.get(0))?;
        let contents = (file.len(), file.modified()?);
        Ok(Self { identity: identity(&file), contents, data_version })
    }

    /// Says whether the file has changed in a way that no connection to it accounts for.
    pub fn is_replaced_in(&self, now: &Self) -> bool {
        self.identity != now.identity
            || (self.contents != now.contents && self.data_version == now.data_version)
    }
}

#[cfg(unix)]
fn identity(file: &Metadata) -> Option<(u64, u64)> {
    use std::os::unix::fs::MetadataExt;
    Some((file.dev(), file.ino()))
}

/// Returns nothing, since Windows does not let an open file be swapped.
#[cfg(not(unix))]
fn identity(_: &Metadata) -> Option<(u64, u64)> {
    None
}
