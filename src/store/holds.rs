//! Which unfinished rounds are in play in a running copy.

use std::collections::BTreeMap;
use std::io;
use std::path::PathBuf;
use std::time::Duration;

use super::RoundId;
use super::change::Change;
use super::folders::DataFolder;
use super::lock::Lock;

/// Long enough to outlast another copy that is only looking at the lock.
const GLANCE: Duration = Duration::from_millis(50);

pub struct Holds {
    folder: DataFolder,
    /// `None` where the lock file could not be made: play goes on without it.
    held: BTreeMap<RoundId, Option<Lock>>,
}

impl Holds {
    pub fn new(folder: DataFolder) -> Self {
        Self { folder, held: BTreeMap::new() }
    }

    /// Holds the round for this copy, unless another has it.
    pub fn take(&mut self, round: RoundId) -> bool {
        if !self.held.contains_key(&round) {
            match Lock::exclusive(&self.path(round), GLANCE) {
                Err(error) if error.kind() == io::ErrorKind::WouldBlock => return false,
                Err(_) if Lock::is_taken(&self.path(round)) => return false,
                lock => self.held.insert(round, lock.ok()),
            };
        }
        true
    }

    /// Lets go of the lock files, which may be in a folder that has been moved, until `renew`.
    pub fn loosen(&mut self) {
        self.held.values_mut().for_each(|lock| *lock = None);
    }

    /// Makes the lock files that could not be made before.
    pub fn renew(&mut self) {
        let unlocked: Vec<_> = self.held.extract_if(.., |_, lock| lock.is_none()).collect();
        for (round, _) in unlocked {
            self.take(round);
        }
    }

    pub fn is_held(&self, round: RoundId) -> bool {
        self.held.contains_key(&round) || Lock::is_taken(&self.path(round))
    }

    /// The file stays: were it deleted, two copies could each lock a file of that name.
    pub fn release(&mut self, round: RoundId) {
        self.held.remove(&round);
    }

    /// Lets go of the rounds that `written` ended, which nobody can claim any more.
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
