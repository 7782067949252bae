//! A question before something that cannot be undone.

use bevy::prelude::*;

use super::chrome::{Chrome, centred};
use crate::{
    keeper::Profile,
    navigation::{Screen, go_back, open},
    ui::{AddPage, Deed, Widget, kit::*, run},
};

pub fn plugin(app: &mut App) {
    app.add_page(Screen::Confirm, confirm);
}

#[derive(Resource, Clone)]
pub struct Question {
    pub title: &'static str,
    pub text: String,
    pub yes: &'static str,
    /// It must also leave this screen.
    pub deed: Deed,
}

pub fn ask(question: Question) -> Deed {
    Deed::new(move |world| {
        world.insert_resource(question.clone());
        world.write_message(crate::ui::Announce(question.text.clone()));
        open(Screen::Confirm).perform(world);
    })
}

fn confirm(chrome: Chrome, question: Res<Question>, profile: Res<Profile>) -> Widget {
    let cat = profile.dress_cat("cat-sulk", chrome.ambience.beat(2.));
    let buttons = [
        chrome.way_out("Cancel", run(go_back)).first(true),
        button(question.yes, question.deed.clone()),
    ];
    let parts = [
        heading(question.title),
        list([cat, text(&question.text)]),
        row().wrapping().children(buttons),
    ];
    chrome.window().child(centred(chrome.panel(30.).children(parts)))
}
