//! What a round answers with, in a form that the shell can carry without knowing the game.

use std::any::Any;

type Unknown = Box<dyn Any + Send + Sync>;

/// The events of one change to a round, in order. A host's round mixes its own with its part's.
#[derive(Debug, Default)]
pub struct Events(Vec<Unknown>);

impl Events {
    pub fn push(&mut self, event: impl Any + Send + Sync) {
        self.0.push(Box::new(event));
    }

    pub fn append(&mut self, mut later: Self) {
        self.0.append(&mut later.0);
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Returns the events of one game or host.
    pub fn of<E: Any + Clone>(&self) -> Vec<E> {
        self.0.iter().filter_map(|event| event.downcast_ref().cloned()).collect()
    }
}

impl<E: Any + Send + Sync> From<Vec<E>> for Events {
    fn from(events: Vec<E>) -> Self {
        Self(events.into_iter().map(|event| Box::new(event) as Unknown).collect())
    }
}

/// A step was not taken. The rules give a reason, unless the step is no move or the round is over.
#[derive(Debug, Default)]
pub struct Refusal(pub(super) Option<Unknown>);

impl Refusal {
    pub fn reason<R: Any>(self) -> Option<R> {
        self.0?.downcast().ok().map(|reason| *reason)
    }
}
