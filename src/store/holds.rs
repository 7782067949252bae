//! Tracks which unfinished rounds are in play, with a lock file for each, so that two running
//! copies of the game never resume the same one.

use std::collections::BTreeMap;
use std::io;
use std::path::PathBuf;
use std::time::Duration;

use super::RoundId;
use super::change::Change;
use super::folders::DataFolder;
use super::lock::Lock;

/// Taking a lock waits this long, to outlast another copy that is only checking it.
const LOCK_PATIENCE: Duration = Duration::from_millis(50);

pub struct Holds {
    folder: DataFolder,
    /// A lock is `None` where its file could not be made, and play goes on without it.
    held: BTreeMap<RoundId, Option<Lock>>,
}

impl Holds {
    pub fn new(folder: DataFolder) -> Self {
        Self { folder, held: BTreeMap::new() }
    }

    /// Holds the round for this copy. Returns false if another copy has it.
    pub fn take(&mut self, round: RoundId) -> bool {
        if !self.held.contains_key(&round) {
            match Lock::exclusive(&self.path(round), LOCK_PATIENCE) {
                Err(error) if error.kind() == io::ErrorKind::WouldBlock => return false,
                Err(_) if Lock::is_taken(&self.path(round)) => return false,
                lock => self.held.insert(round, lock.ok()),
            };
        }
        true
    }

    /// Drops the locks, whose folder may have been moved, but keeps the rounds for [`Self::renew`].
    pub fn loosen(&mut self) {
        self.held.values_mut().for_each(|lock| *lock = None);
    }

    /// Takes the lock of each held round that has none.
    pub fn renew(&mut self) {
        let unlocked: Vec<_> = self.held.extract_if(.., |_, lock| lock.is_none()).collect();
        for (round, _) in unlocked {
            self.take(round);
        }
    }

    pub fn is_held(&self, round: RoundId) -> bool {
        self.held.contains_key(&round) || Lock::is_taken(&self.path(round))
    }

    /// Unlocks the round. Its file stays, or two copies could each lock a file of that name.
    pub fn release(&mut self, round: RoundId) {
        self.held.remove(&round);
    }

    /// Releases the rounds that `written` ended and deletes their files, since nobody can claim them.
    pub fn settle(&mut self, written: &[Change]) {
        for round in written.iter().filter_map(Change::ended_round) {
            self.release(round);
            std::fs::remove_file(self.path(round)).ok();
        }
    }

    fn path(&self, round: RoundId) -> PathBuf {
        self.folder.lock(&format!("round-{round}"))
    }
}
