//! The thread that owns the files.

use std::{
    sync::{
        Mutex,
        mpsc::{self, Receiver, RecvTimeoutError, Sender},
    },
    thread::{self, JoinHandle},
    time::{Duration, Instant},
};

use bevy::prelude::*;

use super::Notices;
use crate::{
    store::{Folders, Name, Player, SettingsFile, Store},
    ui::Ambience,
};

/// How often a failed write is tried again.
const RETRY_EVERY: Duration = Duration::from_secs(2);

pub struct Files {
    pub store: Store,
    pub settings: SettingsFile,
    pub folders: Folders,
    pub(super) signed_in: Player,
}

type Reply = Box<dyn FnOnce(&mut World) + Send>;
type Job = Box<dyn FnOnce(&mut Files) -> Option<Reply> + Send>;

/// Dropping it waits for every job, so even a panic loses nothing that was handed over.
#[derive(Resource)]
pub struct Keeper {
    jobs: Option<Sender<Job>>,
    replies: Mutex<Receiver<Reply>>,
    thread: Option<JoinHandle<()>>,
}

impl Keeper {
    pub fn start(folders: Folders, settings: SettingsFile, player: Option<Name>) -> Self {
        let (jobs, inbox) = mpsc::channel();
        let (outbox, replies) = mpsc::channel();
        let thread = thread::spawn(move || {
            let mut store = Store::open(&folders.data);
            let signed_in = store.sign_in(player.as_ref());
            work(Files { store, settings, folders, signed_in }, &inbox, &outbox);
        });
        Self { jobs: Some(jobs), replies: Mutex::new(replies), thread: Some(thread) }
    }

    pub fn tell(&self, job: impl FnOnce(&mut Files) + Send + 'static) {
        self.send(Box::new(|files| {
            job(files);
            None
        }));
    }

    /// `then` gets the answer at the start of a later frame.
    pub fn ask<T: Send + 'static>(
        &self,
        job: impl FnOnce(&mut Files) -> T + Send + 'static,
        then: impl FnOnce(T, &mut World) + Send + 'static,
    ) {
        self.send(Box::new(|files| {
            let answer = job(files);
            Some(Box::new(|world| then(answer, world)))
        }));
    }

    /// Blocks, so it has no place in a frame.
    pub fn wait_for<T: Send + 'static>(
        &self,
        job: impl FnOnce(&mut Files) -> T + Send + 'static,
    ) -> Option<T> {
        let (sender, answer) = mpsc::channel();
        self.tell(move |files| drop(sender.send(job(files))));
        answer.recv().ok()
    }

    fn send(&self, job: Job) {
        if self.jobs.as_ref().is_none_or(|jobs| jobs.send(job).is_err()) {
            error!("the thread that saves has stopped");
        }
    }
}

impl Drop for Keeper {
    fn drop(&mut self) {
        self.jobs = None;
        if let Some(thread) = self.thread.take() {
            // A panic there has been reported already.
            thread.join().ok();
        }
    }
}

fn work(mut files: Files, inbox: &Receiver<Job>, outbox: &Sender<Reply>) {
    let mut retry_at = Instant::now() + RETRY_EVERY;
    let mut known_trouble = None;
    loop {
        let reply = match inbox.recv_timeout(retry_at.saturating_duration_since(Instant::now())) {
            Ok(job) => job(&mut files),
            Err(RecvTimeoutError::Timeout) => None,
            Err(RecvTimeoutError::Disconnected) => return,
        };
        if Instant::now() >= retry_at {
            files.store.maintain();
            retry_at = Instant::now() + RETRY_EVERY;
        }
        // Sent first, so that a result never shows without word of its failed write.
        let (news, trouble) = (files.store.take_notices(), files.store.trouble());
        let report = (!news.is_empty() || trouble != known_trouble).then(|| -> Reply {
            known_trouble.clone_from(&trouble);
            Box::new(|world| world.resource_mut::<Notices>().report(news, trouble))
        });
        for reply in report.into_iter().chain(reply) {
            // Nobody listens once the window has closed.
            outbox.send(reply).ok();
        }
    }
}

pub(super) fn deliver_replies(world: &mut World) {
    if world.resource::<Keeper>().thread.as_ref().is_some_and(JoinHandle::is_finished) {
        // It has panicked. Playing on would only lose rounds.
        world.write_message(AppExit::error());
    }
    let inbox = world.resource::<Keeper>().replies.lock();
    let replies: Vec<_> = inbox.map(|inbox| inbox.try_iter().collect()).unwrap_or_default();
    for reply in replies {
        reply(world);
        // The next answer must find the screen that this one led to.
        world.run_schedule(StateTransition);
        world.resource_mut::<Ambience>().stir();
    }
}
