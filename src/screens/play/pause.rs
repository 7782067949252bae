//! The pause, which hides the board.

use bevy::prelude::*;

use super::Hud;
use crate::{
    input::action::{BACK, PAUSE},
    keeper::Profile,
    navigation::{Phase, Screen, open},
    screens::{
        chrome::{Chrome, centred},
        confirm::{self, Question},
    },
    session::Flow,
    ui::{AddPage, Widget, kit::*, run},
};

pub fn plugin(app: &mut App) {
    app.add_page(Phase::Paused, pause);
}

fn pause(chrome: Chrome, hud: Hud, profile: Res<Profile>) -> Widget {
    let one_try = hud.session.ticket.is_scored_night();
    let reset = if hud.session.is_new_best() {
        confirm::ask(Question {
            title: "Reset?",
            text: format!(
                "That throws away your new best of {}. Stop would keep it.",
                hud.session.live_best()
            ),
            yes: "Reset",
            deed: run(|mut flow: Flow| flow.reset()),
        })
    } else {
        run(|mut flow: Flow| flow.reset())
    };
    let leaving = if one_try {
        "Your try waits until you continue it"
    } else {
        "Ends the round, and it counts"
    };
    let choices = [
        Some(
            primary("Resume", run(|mut flow: Flow| flow.resume())).shortcut(&PAUSE).shortcut(&BACK),
        ),
        Some(
            button("Stop", run(|mut flow: Flow| flow.stop()))
                .detail("Ends the round now, and it counts"),
        ),
        (!one_try).then(|| button("Reset", reset).detail("Starts again, and records nothing")),
        Some(button("Rules", open(Screen::Rules))),
        Some(button("Settings", open(Screen::Settings))),
        Some(button("Menu", run(|mut flow: Flow| flow.leave_for(Screen::Menu))).detail(leaving)),
    ];
    let cat = profile
        .dress_cat("cat-asleep", chrome.ambience.beat(1.))
        .style(|node| node.margin.top = px(4));
    let body = list([cat].into_iter().chain(choices.into_iter().flatten().map(Widget::full_width)));
    let panel = chrome.panel(18.).gap(1.).children([heading("Paused"), body]);
    chrome.window().child(hud.view(None)).child(centred(panel))
}
