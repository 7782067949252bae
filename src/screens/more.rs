//! The things that are wanted now and then.

use bevy::prelude::*;

use super::{
    chrome::Chrome,
    text_entry::{ask_for, forget_draft},
};
use crate::{
    navigation::{Screen, open, set_status},
    session::{Catalogue, RoundControl},
    share::Challenge,
    text::t,
    ui::{AddPage, Callback, Widget, kit::*, run_with},
};

pub fn plugin(app: &mut App) {
    app.add_page(Screen::More, more);
}

fn more(chrome: Chrome) -> Widget {
    let code = ask_for(t!("code-title"), 60, accept_code);
    let choices = [
        ("icon-ticket", t!("more-code"), t!("more-code-about"), code),
        ("icon-play", t!("replays-title"), t!("more-replays-about"), open(Screen::Replays)),
        ("icon-door", t!("moving"), t!("more-moving-about"), open(Screen::Moving)),
        ("icon-mail", t!("feedback"), t!("more-feedback-about"), open(Screen::Feedback)),
        ("icon-star", t!("credits"), t!("more-credits-about"), open(Screen::Credits)),
    ];
    let choices = choices.map(|(icon, label, about, on_press)| {
        let words = column()
            .gap(0.)
            .grow()
            .children([text(&*label).full_width().left(), note(&*about).full_width().left()]);
        blank_button(label.id, label)
            .on_press(on_press)
            .detail(about)
            .gap(6.)
            .full_width()
            .children([sprite(icon), words])
    });
    chrome.page(t!("more"), 32., [list(choices)], [])
}

fn accept_code(text: String) -> Callback {
    Callback::new(move |world| {
        match Challenge::parse(&text, &world.resource::<Catalogue>().modes()) {
            Ok(challenge) => {
                forget_draft(world);
                run_with(
                    |In(challenge): In<Challenge>, mut control: RoundControl| {
                        control.offer_challenge(challenge)
                    },
                    challenge,
                )
                .call(world);
            }
            Err(why) => set_status(world, why.to_string()),
        }
    })
}
