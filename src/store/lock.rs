//! Locks between running copies. The system frees them when a process ends, however it ends.

use std::fs::{self, File, TryLockError};
use std::io;
use std::path::Path;
use std::time::{Duration, Instant};

#[derive(Debug)]
pub struct Lock(File);

impl Lock {
    /// Takes the lock. Fails with [`io::ErrorKind::WouldBlock`] if it is still taken after `patience`.
    pub fn exclusive(path: &Path, patience: Duration) -> io::Result<Self> {
        Self::take(create(path)?, patience, File::try_lock)
    }

    pub fn shared(path: &Path, patience: Duration) -> io::Result<Self> {
        Self::take(create(path)?, patience, File::try_lock_shared)
    }

    /// Fails at once if the lock is taken. It creates nothing, and gives `None` where there is no file.
    pub fn exclusive_if_present(path: &Path) -> io::Result<Option<Self>> {
        File::open(path)
            .ok()
            .map(|file| Self::take(file, Duration::ZERO, File::try_lock))
            .transpose()
    }

    /// Says whether anyone has the exclusive lock, and creates nothing.
    pub fn is_taken(path: &Path) -> bool {
        File::open(path)
            .is_ok_and(|file| Self::take(file, Duration::ZERO, File::try_lock_shared).is_err())
    }

    fn take(
        file: File,
        patience: Duration,
        attempt: fn(&File) -> Result<(), TryLockError>,
    ) -> io::Result<Self> {
        let deadline = Instant::now() + patience;
        // Any other error means a file system without locks, where one copy must still work.
        while let Err(TryLockError::WouldBlock) = attempt(&file) {
            if Instant::now() >= deadline {
                return Err(io::ErrorKind::WouldBlock.into());
            }
            std::thread::sleep(Duration::from_millis(2));
        }
        Ok(Self(file))
    }
}

impl Drop for Lock {
    fn drop(&mut self) {
        // Closing is not enough: Windows frees it lazily, and a forked child shares it.
        self.0.unlock().ok();
    }
}

fn create(path: &Path) -> io::Result<File> {
    if let Some(folder) = path.parent() {
        fs::create_dir_all(folder)?;
    }
    File::options().read(true).write(true).create(true).truncate(false).open(path)
}
