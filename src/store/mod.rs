//! Everything that is kept between runs, with no engine in sight. `docs/data.md` has the formats.
//!
//! Every write is a [`Change`]. While the disk refuses changes they wait in a queue and are applied
//! to a stand-in database in memory, so the same queries give the same answers either way.

mod backup;
mod boards;
mod change;
mod disk;
mod export;
mod fault;
mod folders;
mod holds;
mod lock;
mod name;
mod new_file;
mod nights;
mod players;
mod read_only;
mod record;
mod recovery;
mod rounds;
mod schema;
mod settings;
mod stand_in;
#[cfg(test)]
mod tests;
mod totals;
mod upkeep;

use std::path::Path;
use std::time::Duration;

use rusqlite::Connection;

pub use boards::{Board, Leaderboard, Personal, Placing, Row};
pub use export::{Archive, ExportError};
pub use folders::Folders;
pub use name::Name;
pub use new_file::write_new;
pub use players::{Player, PlayerId};
pub use record::{Origin, RoundId, RoundRecord};
pub use settings::{Device, Settings, SettingsFile, decode_text};
pub use totals::Total;

use change::Change;
use disk::Disk;
use fault::Fault;
use folders::DataFolder;
use holds::Holds;
use players::Roster;
use stand_in::StandIn;

/// How long to wait for another copy to finish what it is doing.
const PATIENCE: Duration = Duration::from_secs(2);
/// A retry is one of many, and other work waits behind it.
const RETRY_PATIENCE: Duration = Duration::from_millis(100);

/// The players and their rounds. Every method may wait for the disk, and none fails: a query
/// gives an empty answer, and a write is kept for [`Store::retry`].
pub struct Store {
    folder: DataFolder,
    backing: Backing,
    holds: Holds,
    roster: Roster,
    notices: Vec<String>,
    maintained: bool,
}

enum Backing {
    Disk(Disk),
    Memory(StandIn),
}

impl Store {
    /// Opens, creates or recovers the database in `folder`, or else works from memory.
    pub fn open(folder: &Path) -> Self {
        let folder = DataFolder::new(folder);
        let (roster, mut notices) = (Roster::default(), Vec::new());
        let backing = match Disk::open(&folder, PATIENCE, &mut notices) {
            Ok(disk) => Backing::Disk(disk),
            Err(fault) => Backing::Memory(StandIn::new(&folder, fault, &mut notices)),
        };
        let holds = Holds::new(folder.clone());
        Self { folder, backing, holds, roster, notices, maintained: false }
    }

    /// What the player should be told, once each.
    pub fn take_notices(&mut self) -> Vec<String> {
        std::mem::take(&mut self.notices)
    }

    /// Why saving fails, for as long as it does.
    pub fn trouble(&self) -> Option<String> {
        let Backing::Memory(StandIn { fault, .. }) = &self.backing else { return None };
        Some(format!("Saving to {} fails: {fault}.", self.folder.database().display()))
    }

    /// Starts checking and backing up the whole file, on a thread of its own, and returns at once.
    /// From then on [`Store::retry`] acts on what is found and keeps the backup fresh.
    pub fn maintain(&mut self) {
        self.maintained = true;
        self.retry();
    }

    /// Writes whatever is waiting, if that works now. Call it every few seconds.
    pub fn retry(&mut self) {
        if let Backing::Disk(disk) = &self.backing
            && let Err(fault) = disk.check_in_place()
        {
            self.leave_disk(fault, Vec::new());
        } else {
            self.return_to_disk();
        }
        if let (true, Backing::Disk(disk)) = (self.maintained, &mut self.backing) {
            self.notices.extend(disk.keep_up());
        }
    }

    fn write(&mut self, change: Change) {
        match &mut self.backing {
            Backing::Disk(disk) => {
                let changes = [change];
                match disk.write(&changes, &self.roster, PATIENCE) {
                    Ok(()) => self.holds.settle(&changes),
                    Err(fault) => self.leave_disk(fault, changes.into()),
                }
            }
            Backing::Memory(stand_in) => {
                let urgent = !change.is_progress();
                stand_in.queue(change, &self.roster);
                if urgent {
                    self.return_to_disk();
                }
            }
        }
    }

    fn read<T: Default>(&mut self, query: impl Fn(&Connection) -> rusqlite::Result<T>) -> T {
        let answer = |backing: &Backing| {
            let db = match backing {
                Backing::Disk(disk) => disk.db(),
                Backing::Memory(StandIn { db: Some(db), .. }) => db,
                Backing::Memory(_) => return Ok(T::default()),
            };
            // One snapshot for the whole query, whatever another copy writes meanwhile.
            let snapshot = db.unchecked_transaction()?;
            query(&snapshot).map_err(Fault::from)
        };
        match (answer(&self.backing), &self.backing) {
            (Err(Fault::Damaged), Backing::Disk(_)) => {
                self.leave_disk(Fault::Damaged, Vec::new());
                answer(&self.backing).unwrap_or_default()
            }
            (result, _) => result.unwrap_or_default(),
        }
    }

    /// Closes the database, which lets a damaged one be replaced, and tries it afresh at once.
    fn leave_disk(&mut self, fault: Fault, unsaved: Vec<Change>) {
        if let (Fault::Damaged, Backing::Disk(disk)) = (&fault, &self.backing) {
            disk.condemn();
        }
        // A restored backup may be older than the person who is playing.
        let queue = self.roster.current().map(Change::Use).into_iter().chain(unsaved).collect();
        self.backing = Backing::Memory(StandIn { db: None, fault, queue });
        self.return_to_disk();
        if let Backing::Memory(stand_in) = &mut self.backing {
            stand_in.fill(&self.folder, &self.roster, &mut self.notices);
        }
    }

    fn return_to_disk(&mut self) {
        let Backing::Memory(stand_in) = &mut self.backing else { return };
        let disk = Disk::open(&self.folder, RETRY_PATIENCE, &mut self.notices);
        let written = disk.and_then(|mut disk| {
            self.holds.renew();
            disk.write(&stand_in.queue, &self.roster, RETRY_PATIENCE).map(|()| disk)
        });
        match written {
            Ok(disk) => {
                self.holds.settle(&stand_in.queue);
                self.backing = Backing::Disk(disk);
            }
            Err(fault) => stand_in.fault = fault,
        }
    }
}

impl Drop for Store {
    fn drop(&mut self) {
        self.return_to_disk();
        if let (true, Backing::Disk(disk)) = (self.maintained, &mut self.backing) {
            disk.back_up_before_closing();
        }
    }
}
