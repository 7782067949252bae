//! When the whole file is checked and backed up, which happens on a thread of its own.

use std::fs::File;
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use rusqlite::InterruptHandle;
use rusqlite::config::DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE as LEAVE_AS_IT_IS;

use super::fault::Fault;
use super::folders::{DataFolder, size_of_file};
use super::{backup, disk};
use crate::text::t;

/// Backups are this far apart for each megabyte, so a huge file has one only every few minutes.
const REST_PER_MEGABYTE: Duration = Duration::from_secs(5);
/// Up to this size, a last backup does not hold up the exit noticeably.
const QUICK_MEGABYTES: u32 = 8;

#[derive(Default)]
pub struct Upkeep {
    job: Option<Job>,
    last_started: Option<Instant>,
    up_to_date: bool,
    complained: bool,
}

struct Job {
    thread: JoinHandle<Result<(), Fault>>,
    interrupt: InterruptHandle,
}

impl Upkeep {
    pub fn note_change(&mut self) {
        self.up_to_date = false;
    }

    /// Collects the last job and starts the next if it is due. Returns a notice for the first failure.
    pub fn tend(&mut self, folder: &DataFolder) -> Option<String> {
        if self.job.as_ref().is_some_and(|job| !job.thread.is_finished()) {
            return None;
        }
        let rest = REST_PER_MEGABYTE * megabytes(folder);
        let rested = self.last_started.is_none_or(|started| started.elapsed() >= rest);
        match self.wait().and_then(|()| if rested { self.start(folder) } else { Ok(()) }) {
            // Another copy is making the backup.
            Ok(()) | Err(Fault::Busy) => None,
            Err(fault) => (!std::mem::replace(&mut self.complained, true)).then(|| {
                t!(
                    "store-backup-failed",
                    path = folder.database().display().to_string(),
                    cause = fault.to_string()
                )
                .into()
            }),
        }
    }

    pub fn finish_if_quick(&mut self, folder: &DataFolder) {
        // Nobody is left to tell of a failure, and the next start tries again.
        if megabytes(folder) <= QUICK_MEGABYTES {
            self.wait().ok();
            self.start(folder).and_then(|()| self.wait()).ok();
        }
    }

    fn start(&mut self, folder: &DataFolder) -> Result<(), Fault> {
        if self.up_to_date {
            return Ok(());
        }
        self.last_started = Some(Instant::now());
        let db = disk::open_existing(&folder.database())?;
        db.set_db_config(LEAVE_AS_IT_IS, true)?;
        let (interrupt, folder) = (db.get_interrupt_handle(), folder.clone());
        let work = move || match backup::check_and_back_up(&db, &folder) {
            // Every copy, this one included, sees the mark at its next write or retry.
            Err(Fault::Damaged) => Ok(File::create(folder.damage_mark()).map(drop)?),
            result => result,
        };
        let thread = thread::Builder::new().name("backup".into()).spawn(work)?;
        self.job = Some(Job { thread, interrupt });
        self.up_to_date = true;
        Ok(())
    }

    fn wait(&mut self) -> Result<(), Fault> {
        let Some(job) = self.job.take() else { return Ok(()) };
        let result =
            job.thread.join().unwrap_or_else(|_| Err(Fault::Other(t!("fault-crashed").into())));
        self.up_to_date &= result.is_ok();
        result
    }
}

impl Drop for Upkeep {
    fn drop(&mut self) {
        // Again and again, because an interrupt that falls between two statements is forgotten.
        while let Some(job) = self.job.as_ref().filter(|job| !job.thread.is_finished()) {
            job.interrupt.interrupt();
            thread::sleep(Duration::from_millis(1));
        }
    }
}

/// Returns the database's size, rounded up to at least 1.
fn megabytes(folder: &DataFolder) -> u32 {
    u32::try_from(size_of_file(&folder.database()) / 1_000_000 + 1).unwrap_or(u32::MAX)
}
