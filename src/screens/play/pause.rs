//! The pause, which hides the board.

use bevy::prelude::*;

use super::Hud;
use crate::{
    input::action::{BACK, PAUSE},
    navigation::{Phase, Screen, open},
    screens::{
        chrome::Chrome,
        confirm::{self, Question},
        host::Slot,
    },
    session::RoundControl,
    text::t,
    ui::{AddPage, Highlight, Widget, kit::*, run},
};

pub fn plugin(app: &mut App) {
    app.add_page(Phase::Paused, pause);
}

fn pause(chrome: Chrome, mut hud: Hud, highlight: Highlight) -> Widget {
    if let Some(page) = hud.slots.take(Slot::Pause) {
        return page;
    }
    let is_hosted = hud.session.is_hosted();
    let one_try = hud.session.setup.origin.is_scored_night() || is_hosted;
    let stop = run(|mut control: RoundControl| control.stop());
    let stop = match is_hosted {
        true => confirm::ask(Question {
            title: t!("stop-title"),
            text: t!("stop-question"),
            yes: t!("stop"),
            on_yes: stop,
        }),
        false => stop,
    };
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
    let leaving = match (is_hosted, one_try) {
        (true, _) => t!("pause-menu-host"),
        (_, true) => t!("pause-menu-night"),
        _ => t!("pause-menu-about"),
    };
    let choices = [
        Some((
            primary(t!("resume"), run(|mut control: RoundControl| control.resume()))
                .shortcut(&PAUSE)
                .shortcut(&BACK),
            t!("pause-resume-about"),
        )),
        Some((button(t!("stop"), stop), t!("pause-stop-about"))),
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
    let aside = hud.slots.take(Slot::Aside);
    let panel = chrome.panel(if aside.is_some() { 40. } else { 23. }).gap(1.);
    let body = match aside {
        Some(aside) => {
            let buttons = buttons.map(|button| button.style(|node| node.width = Val::Auto));
            list([row().wrapping().children(buttons), aside])
        }
        None => list(buttons),
    };
    let panel = panel.children([title, body, note(caption).silent()]);
    chrome.window().child(hud.view(None)).child(chrome.within_reach(panel))
}
