//! Everything that is kept between runs, with no engine in sight. `docs/developing/formats.md` has
//! the formats.
//!
//! Every write is a [`Change`]. While the disk refuses changes they wait in a queue and are applied
//! to a stand-in database in memory, so the same queries give the same answers either way.

mod backup;
mod change;
mod disk;

mod evenings;
mod export;
mod fault;
mod folders;
mod holds;
mod import;
mod leaderboards;
mod lock;
mod name;
mod new_file;
mod nights;
mod payments;
mod players;
mod preferences;
mod read_only;
mod reading;
mod record;
mod recovery;
mod replace;
mod rounds;
mod schema;
mod settings;
mod stamp;
mod stand_in;
mod sums;
#[cfg(test)]
mod tests;
mod totals;
mod upkeep;

use std::path::Path;
use std::time::Duration;

use crate::text::t;

pub use evenings::Evenings;
pub use export::{Archive, ExportError};
pub use fault::{Fault, Trouble};
pub use folders::Folders;
pub use import::{Additions, Import};
pub use leaderboards::{Leaderboard, LeaderboardKey, Personal, Placing, Row};
pub use name::Name;
pub use new_file::write_new;
pub use payments::{Payment, Purchase, Reason};
pub use players::{Player, PlayerId};
pub use preferences::{Preference, PreferenceMap, Slot};
pub use record::{Origin, RoundId, RoundRecord};
pub use replace::replace_file;
pub use settings::{Family, Settings, SettingsFile};
pub use totals::Total;

use change::Change;
use disk::Disk;

use folders::DataFolder;
use holds::Holds;
use players::Roster;
use reading::Reading;
use stand_in::StandIn;

/// How long to wait for another copy to finish what it is doing.
const PATIENCE: Duration = Duration::from_secs(2);
/// A retry is one of many, and other work waits behind it.
const RETRY_PATIENCE: Duration = Duration::from_millis(100);

/// The players and their rounds. Every method may wait for the disk. A query can fail, but a write
/// cannot: it is kept for [`Store::retry`].
pub struct Store {
    folder: DataFolder,
    backing: Backing,
    holds: Holds,
    roster: Roster,
    notices: Vec<String>,
    maintained: bool,
    has_told_of_bad_rows: bool,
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
        Self {
            folder,
            backing,
            holds,
            roster,
            notices,
            maintained: false,
            has_told_of_bad_rows: false,
        }
    }

    /// What the player should be told, once each.
    pub fn take_notices(&mut self) -> Vec<String> {
        std::mem::take(&mut self.notices)
    }

    /// Why saving fails, for as long as it does.
    pub fn trouble(&self) -> Option<Trouble> {
        let Backing::Memory(StandIn { fault, queue, .. }) = &self.backing else { return None };
        let unsaved_rounds = queue.iter().filter(|change| change.holds_a_move()).count();
        Some(Trouble { path: self.folder.database(), fault: fault.clone(), unsaved_rounds })
    }

    /// Starts checking and backing up the whole file, on a thread of its own, and returns at once.
    /// From then on [`Store::retry`] acts on what is found and keeps the backup fresh.
    pub fn maintain(&mut self) {
        self.maintained = true;
        self.retry();
    }

    /// Writes whatever is waiting, if that works now. Call it every few seconds.
    pub fn retry(&mut self) {
        if let Backing::Disk(disk) = &mut self.backing
            && let Err(fault) = disk.check_in_place(RETRY_PATIENCE)
        {
            self.leave_disk(fault, Vec::new());
        } else {
            self.return_to_disk();
        }
        if let (true, Backing::Disk(disk)) = (self.maintained, &mut self.backing) {
            self.notices.extend(disk.upkeep.tend(&self.folder));
        }
    }

    /// With what is still waiting to be saved, so it is also a way out of a failing disk.
    pub fn write_copy(&self, path: &Path) -> Result<(), String> {
        backup::export(self.backing.db(), path)
    }

    /// Returns the file, for work that cannot wait in memory until the disk takes it.
    fn disk(&mut self) -> Result<&mut Disk, Fault> {
        self.return_to_disk();
        match &mut self.backing {
            Backing::Disk(disk) => Ok(disk),
            Backing::Memory(stand_in) => Err(stand_in.fault.clone()),
        }
    }

    /// Writes a copy over any file at `path`, except in the data folder, whose files are in use.
    pub fn replace_copy(&self, path: &Path) -> Result<(), String> {
        let folder_of = |file: &Path| file.parent()?.canonicalize().ok();
        match folder_of(path) == folder_of(&self.folder.database()) {
            true => self.write_copy(path),
            false => backup::export_over(self.backing.db(), path),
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

    fn read<T>(&mut self, query: impl Fn(&Reading) -> rusqlite::Result<T>) -> Result<T, Fault> {
        let mut answer = self.backing.read(&query);
        if matches!((&answer, &self.backing), (Err(Fault::Damaged), Backing::Disk(_))) {
            self.leave_disk(Fault::Damaged, Vec::new());
            answer = self.backing.read(&query);
        }
        let (answer, left_out_rows) = answer?;
        if left_out_rows && !std::mem::replace(&mut self.has_told_of_bad_rows, true) {
            let path = self.folder.database().display().to_string();
            self.notices.push(t!("store-bad-rows", path = path).into());
        }
        Ok(answer)
    }

    /// Closes the database, which lets a damaged one be replaced, and tries it afresh at once.
    fn leave_disk(&mut self, fault: Fault, unsaved: Vec<Change>) {
        if let (Fault::Damaged, Backing::Disk(disk)) = (&fault, &self.backing) {
            disk.condemn();
        }
        self.holds.loosen();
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

impl Backing {
    fn db(&self) -> Result<&rusqlite::Connection, Fault> {
        match self {
            Self::Disk(disk) => Ok(disk.db()),
            Self::Memory(StandIn { db, fault, .. }) => db.as_ref().ok_or_else(|| fault.clone()),
        }
    }

    /// The answer, and whether any rows were left out of it.
    fn read<T>(&self, query: impl Fn(&Reading) -> rusqlite::Result<T>) -> Result<(T, bool), Fault> {
        // One snapshot for the whole query, whatever another copy writes meanwhile.
        let snapshot = self.db()?.unchecked_transaction()?;
        let reading = Reading::new(&snapshot);
        Ok((query(&reading)?, reading.has_left_out_rows()))
    }
}

impl Drop for Store {
    fn drop(&mut self) {
        self.return_to_disk();
        if let (true, Backing::Disk(disk)) = (self.maintained, &mut self.backing) {
            disk.upkeep.finish_if_quick(&self.folder);
        }
    }
}
