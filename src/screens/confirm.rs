//! A question before something that cannot be undone.

use bevy::prelude::*;

use super::chrome::Chrome;
use crate::{
    navigation::{Screen, go_back, open},
    text::{Phrase, t},
    ui::{AddPage, Callback, Widget, kit::*, run},
};

pub fn plugin(app: &mut App) {
    app.add_page(Screen::Confirm, confirm);
}

#[derive(Resource, Clone)]
pub struct Question {
    pub title: Phrase,
    pub text: Phrase,
    pub yes: Phrase,
    /// It must also leave this screen.
    pub on_yes: Callback,
}

/// The sprite over a question that offers something. Any other has the cat sulking.
#[derive(Resource)]
struct Offered(Option<&'static str>);

pub fn ask(question: Question) -> Callback {
    show(question, None)
}

pub fn offer(sprite: &'static str, question: Question) -> Callback {
    show(question, Some(sprite))
}

fn show(question: Question, offered: Option<&'static str>) -> Callback {
    Callback::new(move |world| {
        world.insert_resource(question.clone());
        world.insert_resource(Offered(offered));
        open(Screen::Confirm).call(world);
    })
}

fn confirm(chrome: Chrome, question: Res<Question>, offered: Res<Offered>) -> Widget {
    let picture = offered.0.map_or_else(|| chrome.cat("cat-sulk", 2), sprite);
    let buttons = [
        chrome.way_out(t!("cancel"), run(go_back)).first(true),
        button(question.yes.clone(), question.on_yes.clone()),
    ];
    let parts = [
        heading(&*question.title).introduces(),
        list([picture, text(&*question.text).introduces()]),
        row().wrapping().children(buttons),
    ];
    chrome.window().child(chrome.within_reach(chrome.panel(30.).children(parts)))
}
