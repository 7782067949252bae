//! Runs callbacks from other threads on the main thread, at the start of a frame.

use std::sync::{
    Arc, Mutex, OnceLock,
    mpsc::{self, Receiver, Sender},
};

use bevy::prelude::*;

use crate::{activity::Activity, ui::apply_state_changes};

pub fn plugin(app: &mut App) {
    app.add_systems(PreUpdate, deliver.before(crate::input::ReadInput));
}

type Reply = Box<dyn FnOnce(&mut World) + Send>;

#[derive(Resource)]
pub struct Replies {
    sender: ReplySender,
    inbox: Mutex<Receiver<Reply>>,
}

#[derive(Clone)]
pub(super) struct ReplySender {
    outbox: Sender<Reply>,
    wake: Arc<OnceLock<Box<dyn Fn() + Send + Sync>>>,
}

impl Default for Replies {
    fn default() -> Self {
        let (outbox, inbox) = mpsc::channel();
        Self { sender: ReplySender { outbox, wake: default() }, inbox: Mutex::new(inbox) }
    }
}

impl Replies {
    pub(super) fn sender(&self) -> ReplySender {
        self.sender.clone()
    }

    /// Sets the function that wakes a sleeping event loop when a reply is sent. Later calls do nothing.
    pub fn wake_with(&self, wake: impl Fn() + Send + Sync + 'static) {
        self.sender.wake.get_or_init(|| Box::new(wake));
    }

    /// Runs `work` on a new thread, so that it cannot hold up a save, and gives its answer to `then`.
    pub fn in_background<T: Send + 'static>(
        &self,
        work: impl FnOnce() -> T + Send + 'static,
        then: impl FnOnce(T, &mut World) + Send + 'static,
    ) {
        let sender = self.sender();
        let task = move || {
            let answer = work();
            sender.send(|world| then(answer, world));
        };
        // Not on a task pool, where a chooser left open would hold up the loading of assets.
        std::thread::spawn(task);
    }
}

impl ReplySender {
    pub fn send(&self, reply: impl FnOnce(&mut World) + Send + 'static) {
        // Nobody listens once the window has closed.
        if let (Ok(()), Some(wake)) = (self.outbox.send(Box::new(reply)), self.wake.get()) {
            wake();
        }
    }
}

fn deliver(world: &mut World) {
    let inbox = world.resource::<Replies>().inbox.lock();
    let replies: Vec<_> = inbox.map(|inbox| inbox.try_iter().collect()).unwrap_or_default();
    for reply in replies {
        reply(world);
        // The next answer must find the screen that this one led to.
        apply_state_changes(world);
        world.resource_mut::<Activity>().wake();
    }
}
