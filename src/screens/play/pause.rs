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
    ui::{AddPage, Attention, Widget, kit::*, run},
};

pub fn plugin(app: &mut App) {
    app.add_page(Phase::Paused, pause);
}

fn pause(chrome: Chrome, hud: Hud, profile: Res<Profile>, attention: Attention) -> Widget {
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
    let leaving =
        if one_try { "Your try waits for you." } else { "Ends the round, and it counts." };
    let choices = [
        Some((
            primary("Resume", run(|mut flow: Flow| flow.resume())).shortcut(&PAUSE).shortcut(&BACK),
            "Back to the game.",
        )),
        Some((
            button("Stop", run(|mut flow: Flow| flow.stop())),
            "Finish now, and see your result.",
        )),
        (!one_try).then(|| (button("Reset", reset), "Start afresh, recording nothing.")),
        Some((button("Rules", open(Screen::Rules)), "How to play.")),
        Some((button("Settings", open(Screen::Settings)), "Sound, picture and controls.")),
        Some((button("Menu", run(|mut flow: Flow| flow.leave_for(Screen::Menu))), leaving)),
    ];
    let caption = choices
        .iter()
        .flatten()
        .find(|(button, _)| attention.is_on(button.id()))
        .map_or("", |(_, about)| about);
    let buttons =
        choices.into_iter().flatten().map(|(button, about)| button.detail(about).full_width());
    let cat = profile.dress_cat("cat-asleep", chrome.ambience.beat(1.));
    let title = row()
        .gap(6.)
        .style(|node| node.align_items = AlignItems::End)
        .children([heading("Paused").one_line(), cat]);
    let panel = chrome.panel(23.).gap(1.).children([
        title,
        list(buttons),
        note(caption).one_line().silent(),
    ]);
    chrome.window().child(hud.view(None)).child(centred(panel))
}
