//! The tables, and telling whether a file has them.

use std::collections::BTreeSet;

use rusqlite::Connection;
use rusqlite_migration::{M, Migrations};

use super::fault::Fault;

/// These are the migrations. Add to the end, and never edit one that has been released.
const STEPS: &[M] = &[
    M::up(include_str!("migrations/1.sql")),
    M::up(include_str!("migrations/2.sql")),
    M::up(include_str!("migrations/3.sql")),
    M::up(include_str!("migrations/4.sql")),
];
const MIGRATIONS: Migrations = Migrations::from_slice(STEPS);
pub const LATEST: usize = STEPS.len();

pub fn migrate(db: &mut Connection) -> Result<(), Fault> {
    MIGRATIONS.to_latest(db)?;
    Ok(db.pragma_update(None, "foreign_keys", true)?)
}

pub fn empty() -> Result<Connection, Fault> {
    let mut db = Connection::open_in_memory()?;
    migrate(&mut db)?;
    Ok(db)
}

/// Returns the version of the format, if this release can read it.
pub fn version(db: &Connection) -> Result<usize, Fault> {
    let version: i64 = db.query_row("PRAGMA user_version", [], |row| row.get(0))?;
    match usize::try_from(version) {
        // A database gets its name only once it has its tables, so a blank one has been emptied.
        Ok(0) | Err(_) => Err(Fault::Damaged),
        Ok(version) if version > LATEST => Err(Fault::Newer),
        Ok(version) => Ok(version),
    }
}

/// Checks that the tables, columns and references are there. It is quick even in a large file.
pub fn check_outline(db: &Connection) -> Result<(), Fault> {
    let mut model = Connection::open_in_memory()?;
    MIGRATIONS.to_version(&mut model, version(db)?)?;
    let found = outline(db).map_err(damage_unless_known)?;
    if found.is_superset(&outline(&model)?) { Ok(()) } else { Err(Fault::Damaged) }
}

/// Reads every page, row and index.
pub fn check_whole(db: &Connection) -> Result<(), Fault> {
    check(db, "PRAGMA integrity_check(1)")
}

/// Reads every page, but does not compare the indexes with their tables.
pub fn check_pages(db: &Connection) -> Result<(), Fault> {
    check(db, "PRAGMA quick_check(1)")
}

fn check(db: &Connection, pragma: &str) -> Result<(), Fault> {
    check_outline(db)?;
    let sound = db.query_row(pragma, [], |row| {
        Ok(row.get_ref(0)?.as_bytes().is_ok_and(|verdict| verdict == b"ok"))
    });
    if sound.map_err(damage_unless_known)? { Ok(()) } else { Err(Fault::Damaged) }
}

fn outline(db: &Connection) -> rusqlite::Result<BTreeSet<String>> {
    let sql = "SELECT t.name || '.' || c.name
               FROM sqlite_schema t, pragma_table_info(t.name) c WHERE t.type = 'table'
               UNION SELECT t.name || ' refers to ' || k.[table]
               FROM sqlite_schema t, pragma_foreign_key_list(t.name) k WHERE t.type = 'table'";
    db.prepare(sql)?.query_map([], |row| row.get(0))?.collect()
}

/// Takes a plain "SQL error" for damage: our statements are right, so the file must be wrong.
pub fn damage_unless_known(error: rusqlite::Error) -> Fault {
    match error.sqlite_error_code() {
        None | Some(rusqlite::ErrorCode::Unknown) => Fault::Damaged,
        Some(_) => error.into(),
    }
}
