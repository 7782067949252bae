//! Draws the More page, which leads to the screens that have no room on the menu.

use super::{
    chrome::{Chrome, title_and_note},
    grown_ups,
    text_entry::{ask_for, forget_draft},
};
use crate::{prelude::*, share::Challenge};

pub fn page(chrome: Chrome) -> Widget {
    let code = ask_for(t!("code-title"), 60, accept_code);
    let guarded = |screen| grown_ups::only(open(screen), &chrome);
    let choices = [
        (sprites::ICON_TICKET, t!("more-code"), t!("more-code-about"), code),
        (sprites::ICON_PLAY, t!("replays-title"), t!("more-replays-about"), open(Screen::Replays)),
        (sprites::ICON_HAT, t!("packs"), t!("more-packs-about"), guarded(Screen::Packs)),
        (sprites::ICON_DOOR, t!("moving"), t!("more-moving-about"), guarded(Screen::Transfer)),
        (sprites::ICON_MOON, t!("porch"), t!("more-porch-about"), guarded(Screen::Porch)),
        (sprites::ICON_MAIL, t!("feedback"), t!("more-feedback-about"), open(Screen::Feedback)),
        (sprites::ICON_STAR, t!("credits"), t!("more-credits-about"), open(Screen::Credits)),
    ];
    // Two columns fit a wide window without scrolling.
    let (ems, columns) = if chrome.theme.ems_across() >= 56. { (56., 2.) } else { (32., 1.) };
    let width = ((chrome.theme.measure(ems) - 26.) / columns).floor();
    let choices = choices.map(|(icon, label, about, on_press)| {
        let words = title_and_note(text(&*label), Some(&*about));
        blank_button(label.id, label)
            .on_press(on_press)
            .detail(about)
            .gap(6.)
            .width(width)
            .children([sprite(icon), words])
    });
    let grid =
        row().wrapping().children(choices).style(|node| node.align_items = AlignItems::Stretch);
    chrome.page(t!("more"), ems, [list([grid])], [])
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
