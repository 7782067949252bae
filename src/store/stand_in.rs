//! The database in memory that play goes on with while the file cannot be written.

use rusqlite::Connection;

use super::change::Change;
use super::fault::Fault;
use super::folders::DataFolder;
use super::players::Roster;
use super::{read_only, recovery, schema};
use crate::text::t;

pub struct StandIn {
    /// This holds what the file held, with `queue` applied.
    pub db: Option<Connection>,
    /// This is why the file last could not be used.
    pub fault: Fault,
    /// These changes have not reached the file yet. The oldest is first.
    pub queue: Vec<Change>,
}

impl StandIn {
    pub fn new(folder: &DataFolder, fault: Fault, notices: &mut Vec<String>) -> Self {
        let mut stand_in = Self { db: None, fault, queue: Vec::new() };
        stand_in.fill(folder, &Roster::default(), notices);
        stand_in
    }

    /// Fills the database from the file, or else a backup, or else nothing, and then applies the queue.
    pub fn fill(&mut self, folder: &DataFolder, roster: &Roster, notices: &mut Vec<String>) {
        let file = if folder.damage_mark().exists() {
            Err(Fault::Damaged)
        } else {
            read_only::open(&folder.database())
        };
        let source = if self.fault == Fault::Newer || matches!(file, Err(Fault::Newer)) {
            notices.push(t!("store-newer", path = folder.database().display().to_string()).into());
            None
        } else {
            file.ok().or_else(|| Some(recovery::last_good_backup(folder).ok()??.0))
        };
        let copy = source.and_then(|source| read_only::copy_of(&source).ok());
        self.db = copy.or_else(|| schema::empty().ok());
        for change in &self.queue {
            self.apply(change, roster);
        }
    }

    pub fn queue(&mut self, change: Change, roster: &Roster) {
        self.apply(&change, roster);
        self.queue.retain(|earlier| !change.replaces(earlier));
        self.queue.push(change);
    }

    /// Applies a change in memory. If that fails, queries miss it, but it is still in the queue.
    fn apply(&self, change: &Change, roster: &Roster) {
        if let Some(db) = &self.db {
            change.apply(db, roster).ok();
        }
    }
}
