//! The pause, which hides the board.

use bevy::prelude::*;

use super::Hud;
use crate::{
    input::action::{BACK, PAUSE},
    navigation::{Phase, Screen, open},
    screens::{
        chrome::Chrome,
        confirm::{self, Question},
    },
    session::RoundControl,
    text::t,
    ui::{AddPage, Highlight, Widget, kit::*, run},
};

pub fn plugin(app: &mut App) {
    app.add_page(Phase::Paused, pause);
}

fn pause(chrome: Chrome, hud: Hud, highlight: Highlight) -> Widget {
    let one_try = hud.session.setup.origin.is_scored_night();
    let reset = if hud.session.is_new_best() {
        confirm::ask(Question {
            title: t!("reset-title"),
            text: t!("reset-question", score = hud.session.live_best()),
            yes: t!("reset"),
            on_yes: run(|mut control: RoundControl| control.reset()),
        })
    } else {
        run(|mut control: RoundControl| control.reset())
    };
    let leaving = if one_try { t!("pause-menu-night") } else { t!("pause-menu-about") };
    let choices = [
        Some((
            primary(t!("resume"), run(|mut control: RoundControl| control.resume()))
                .shortcut(&PAUSE)
                .shortcut(&BACK),
            t!("pause-resume-about"),
        )),
        Some((
            button(t!("stop"), run(|mut control: RoundControl| control.stop())),
            t!("pause-stop-about"),
        )),
        (!one_try).then(|| (button(t!("reset"), reset), t!("pause-reset-about"))),
        Some((button(t!("rules"), open(Screen::Rules)), t!("pause-rules-about"))),
        Some((button(t!("settings"), open(Screen::Settings)), t!("pause-settings-about"))),
        Some((
            button(t!("menu"), run(|mut control: RoundControl| control.leave_for(Screen::Menu))),
            leaving,
        )),
    ];
    let caption = choices
        .iter()
        .flatten()
        .find(|(button, _)| highlight.is_on(button.id()))
        .map_or("\u{a0}".into(), |(_, about)| about.to_string());
    let buttons =
        choices.into_iter().flatten().map(|(button, about)| button.detail(about).full_width());
    let cat = chrome.cat("cat-asleep", 4);
    let title = row()
        .gap(6.)
        .style(|node| node.align_items = AlignItems::End)
        .children([heading(t!("paused")).one_line().introduces(), cat]);
    let panel = chrome.panel(23.).gap(1.).children([title, list(buttons), note(caption).silent()]);
    chrome.window().child(hud.view(None)).child(chrome.within_reach(panel))
}
