//! The thread that owns the files, and works on them in order.

use std::{
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
        mpsc::{self, Receiver, RecvTimeoutError, Sender},
    },
    thread::{self, JoinHandle},
    time::{Duration, Instant},
};

use bevy::prelude::*;

use super::{Notices, Replies, replies::ReplySender};
use crate::store::{Folders, Settings, SettingsFile, Store, Trouble};

/// How often a failed write is tried again.
const RETRY_EVERY: Duration = Duration::from_secs(2);

pub fn plugin(app: &mut App) {
    app.add_systems(First, exit_if_stopped);
}

pub struct Storage {
    pub store: Store,
    /// These are the folders in use, which hold `store`.
    pub folders: Folders,
    household: Folders,
    settings: SettingsFile,
    /// This is the store that was in use before, if it still has changes that the disk refused.
    unsaved: Option<Store>,
    replies: ReplySender,
    told_trouble: Option<Trouble>,
}

type Job = Box<dyn FnOnce(&mut Storage) + Send>;

/// Dropping it waits for every job, so even a panic loses nothing that was handed over.
#[derive(Resource)]
pub struct DiskThread {
    jobs: Option<Sender<Job>>,
    thread: Option<JoinHandle<()>>,
    /// This is true while the last job has finished and nothing is held only in memory.
    pub all_saved: Arc<AtomicBool>,
}

impl DiskThread {
    /// Opens the store in `folders`, which may or may not be the household's.
    pub fn start(
        household: Folders,
        folders: Folders,
        settings: SettingsFile,
        replies: &Replies,
    ) -> Self {
        let ((jobs, inbox), replies) = (mpsc::channel(), replies.sender());
        let all_saved = Arc::new(AtomicBool::new(false));
        let flag = Arc::clone(&all_saved);
        let thread = thread::spawn(move || {
            let store = Store::open(&folders.data);
            let (unsaved, told_trouble) = (None, None);
            let storage =
                Storage { store, folders, household, settings, unsaved, replies, told_trouble };
            work(storage, &inbox, &flag);
        });
        Self { jobs: Some(jobs), thread: Some(thread), all_saved }
    }

    pub fn tell(&self, job: impl FnOnce(&mut Storage) + Send + 'static) {
        if self.jobs.as_ref().is_none_or(|jobs| jobs.send(Box::new(job)).is_err()) {
            error!("the thread that saves has stopped");
        }
    }

    /// `then` gets the answer at the start of a later frame.
    pub fn ask<T: Send + 'static>(
        &self,
        job: impl FnOnce(&mut Storage) -> T + Send + 'static,
        then: impl FnOnce(T, &mut World) + Send + 'static,
    ) {
        self.tell(|storage| {
            let answer = job(storage);
            // First, so that a result never shows without word of its failed write.
            storage.report();
            storage.replies.send(|world| then(answer, world));
        });
    }

    /// Blocks, so it has no place in a frame.
    pub fn wait_for<T: Send + 'static>(
        &self,
        job: impl FnOnce(&mut Storage) -> T + Send + 'static,
    ) -> Option<T> {
        let (sender, receiver) = mpsc::channel();
        self.tell(move |storage| {
            let answer = job(storage);
            storage.report();
            sender.send(answer).ok();
        });
        receiver.recv().ok()
    }
}

impl Drop for DiskThread {
    fn drop(&mut self) {
        self.jobs = None;
        if let Some(thread) = self.thread.take() {
            // A panic there has been reported already.
            thread.join().ok();
        }
    }
}

impl Storage {
    pub fn household(&self) -> &Folders {
        &self.household
    }

    /// Changes from the household's store to the visitors' or back, and closes the one that it leaves.
    pub fn use_folders(&mut self, folders: Folders) {
        if folders != self.folders {
            let next = self.unsaved.take().unwrap_or_else(|| Store::open(&folders.data));
            let mut left = std::mem::replace(&mut self.store, next);
            left.retry();
            self.unsaved = left.trouble().is_some().then_some(left);
            self.folders = folders;
        }
    }

    /// Saves the settings, unless the household's files are put away.
    pub fn save_settings(&mut self, settings: &Settings) -> Result<(), String> {
        if self.folders == self.household { self.settings.save(settings) } else { Ok(()) }
    }
    /// For a long job to tell the frame how far it has got.
    pub fn progress<T: Send + 'static>(&self, show: fn(T, &mut World)) -> impl Fn(T) + use<T> {
        let replies = self.replies.clone();
        move |how_far| replies.send(move |world| show(how_far, world))
    }

    fn report(&mut self) {
        let (news, trouble) = (self.store.take_notices(), self.store.trouble());
        if !news.is_empty() || trouble != self.told_trouble {
            self.told_trouble.clone_from(&trouble);
            self.replies.send(|world| world.resource_mut::<Notices>().report(news, trouble));
        }
    }
}

fn work(mut storage: Storage, inbox: &Receiver<Job>, all_saved: &AtomicBool) {
    let mut retry_at = Instant::now() + RETRY_EVERY;
    loop {
        match inbox.recv_timeout(retry_at.saturating_duration_since(Instant::now())) {
            Ok(job) => {
                all_saved.store(false, Ordering::Relaxed);
                job(&mut storage);
            }
            Err(RecvTimeoutError::Timeout) => {}
            Err(RecvTimeoutError::Disconnected) => return,
        }
        if Instant::now() >= retry_at {
            storage.store.maintain();
            retry_at = Instant::now() + RETRY_EVERY;
        }
        storage.report();
        all_saved.store(storage.told_trouble.is_none(), Ordering::Relaxed);
    }
}

/// It stops only by panicking, and playing on would lose rounds.
fn exit_if_stopped(disk: Res<DiskThread>, mut exits: MessageWriter<AppExit>) {
    if disk.thread.as_ref().is_some_and(JoinHandle::is_finished) {
        exits.write(AppExit::error());
    }
}
