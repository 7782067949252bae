//! The things that are wanted now and then.

use bevy::prelude::*;

use super::{
    chrome::Chrome,
    entry::{Entry, ask_for, forget_draft},
};
use crate::{
    keeper::Profile,
    navigation::{Screen, open, set_status},
    session::Flow,
    share::Challenge,
    ui::{AddPage, Deed, Widget, kit::*, run_with},
};

pub fn plugin(app: &mut App) {
    app.add_page(Screen::More, more);
}

fn more(chrome: Chrome, profile: Res<Profile>) -> Widget {
    let code = ask_for(Entry {
        title: "Challenge code",
        text: String::new(),
        limit: 60,
        submit: accept_code,
    });
    let choices = [
        ("icon-ticket", "Enter a code", "Play a friend's round, and beat their score.", code),
        ("icon-mail", "Feedback", "Write down a bug or an idea.", open(Screen::Feedback)),
        ("icon-star", "Credits", "Fonts, libraries and licences.", open(Screen::Credits)),
    ];
    let choices = choices.map(|(icon, label, about, deed)| {
        let words = column()
            .gap(0.)
            .grow()
            .children([text(label).full_width().left(), note(about).full_width().left()]);
        blank_button(label, deed).detail(about).gap(6.).full_width().children([sprite(icon), words])
    });
    let cat = profile.dress_cat("cat-smug", chrome.ambience.beat(2.));
    let body = list(
        [cat]
            .into_iter()
            .chain(choices)
            .chain([note("To watch a replay, drop its file on this window.")]),
    );
    chrome.page("More", 32., [body], [])
}

fn accept_code(text: String) -> Deed {
    Deed::new(move |world| match text.parse::<Challenge>() {
        Ok(challenge) => {
            forget_draft(world);
            run_with(
                |In(challenge): In<Challenge>, mut flow: Flow| flow.offer_challenge(challenge),
                challenge,
            )
            .perform(world);
        }
        Err(why) => set_status(world, why.to_string()),
    })
}
