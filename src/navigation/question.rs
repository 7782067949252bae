//! A question that is put to the player over whatever screen is on show.

use bevy::prelude::*;

use super::{History, Navigator, Screen};
use crate::{
    stage::SpriteId,
    text::{Phrase, t},
    ui::{Callback, run_with},
};

/// A yes-or-no question. `no` has the focus, and leads back to the screen beneath.
#[derive(Clone)]
pub struct Question {
    pub title: Phrase,
    pub text: Phrase,
    pub no: Phrase,
    pub yes: Phrase,
    /// This must also leave the question's screen.
    pub on_yes: Callback,
    /// Without a picture of its own, a question shows the cat sulking.
    pub picture: Option<SpriteId>,
}

/// The stack of open questions, since one such as Quit's can open over another.
#[derive(Resource, Default)]
pub struct Questions(Vec<Question>);

impl Question {
    pub fn new(title: Phrase, text: Phrase, yes: Phrase, on_yes: Callback) -> Self {
        Self { title, text, no: t!("cancel"), yes, on_yes, picture: None }
    }

    pub fn ask(self) -> Callback {
        run_with(open_question, self)
    }
}

impl Questions {
    pub fn on_show(&self, history: &History) -> Option<&Question> {
        self.0.get(history.times_beneath(Screen::Confirm))
    }
}

fn open_question(
    In(question): In<Question>,
    mut questions: ResMut<Questions>,
    mut navigator: Navigator,
) {
    let shown =
        questions.on_show(&navigator.history).filter(|_| navigator.screen() == Screen::Confirm);
    if shown.is_none_or(|shown| shown.title.id != question.title.id) {
        navigator.open(Screen::Confirm);
    }
    questions.0.truncate(navigator.history.times_beneath(Screen::Confirm));
    questions.0.push(question);
}
