//! Draws the More page, which leads to codes, replays, transfers, feedback and the credits.

use super::{
    chrome::{Chrome, title_and_note},
    text_entry::{ask_for, forget_draft},
};
use crate::{prelude::*, share::Challenge};

pub fn page(chrome: Chrome) -> Widget {
    let code = ask_for(t!("code-title"), 60, accept_code);
    let choices = [
        (sprites::ICON_TICKET, t!("more-code"), t!("more-code-about"), code),
        (sprites::ICON_PLAY, t!("replays-title"), t!("more-replays-about"), open(Screen::Replays)),
        (sprites::ICON_DOOR, t!("moving"), t!("more-moving-about"), open(Screen::Transfer)),
        (sprites::ICON_MAIL, t!("feedback"), t!("more-feedback-about"), open(Screen::Feedback)),
        (sprites::ICON_STAR, t!("credits"), t!("more-credits-about"), open(Screen::Credits)),
    ];
    let choices = choices.map(|(icon, label, about, on_press)| {
        let words = title_and_note(text(&*label), Some(&*about));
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
        match Challenge::parse(&text, &world.resource::<Catalogue>().rulebook()) {
            Ok(challenge) => {
                forget_draft(world);
                RoundRequest::challenge(challenge).on_press().call(world);
            }
            Err(why) => set_status(world, why.to_string()),
        }
    })
}
