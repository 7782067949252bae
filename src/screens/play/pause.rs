//! The pause, which hides the board.

use super::Hud;
use crate::{
    input::action::{BACK, PAUSE},
    prelude::*,
    screens::{chrome::Chrome, host_views::HostView},
    session::RoundControl,
};

pub fn page(chrome: Chrome, mut hud: Hud, highlight: Highlight) -> Widget {
    if let Some(page) = hud.views.take(HostView::Pause) {
        return page;
    }
    let (session, waits) = (&hud.session, hud.session.setup.waits());
    let mut stop = run(|mut control: RoundControl| control.stop());
    if session.setup.listing.mode.waits {
        stop = Question::new(t!("stop-title"), t!("stop-question"), t!("stop"), stop).ask();
    }
    let mut reset = run(|mut control: RoundControl| control.reset());
    if session.is_new_best() {
        let question = t!("reset-question", score = session.live_best());
        reset = Question::new(t!("reset-title"), question, t!("reset"), reset).ask();
    }
    let leaving = match (waits, session.setup.origin.is_scored_night()) {
        (_, true) => t!("pause-menu-night"),
        (true, _) => t!("pause-menu-host"),
        _ => t!("pause-menu-about"),
    };
    let resume = primary(t!("resume"), run(|mut control: RoundControl| control.resume()));
    let leave = run(|mut control: RoundControl| control.leave_for(Screen::Menu));
    let can_reset = !waits && !chrome.preferences.is_little_one();
    let choices = [
        Some((
            resume.icon(sprites::ICON_PLAY).shortcut(&PAUSE).shortcut(&BACK),
            t!("pause-resume-about"),
        )),
        Some((button(t!("stop"), stop).icon(sprites::ICON_FLAG), t!("pause-stop-about"))),
        can_reset.then(|| {
            (button(t!("reset"), reset).icon(sprites::ICON_AGAIN), t!("pause-reset-about"))
        }),
        Some((
            button(t!("rules"), open(Screen::Rules)).icon(sprites::ICON_BOOK),
            t!("pause-rules-about"),
        )),
        Some((
            button(t!("settings"), open(Screen::Settings)).icon(sprites::ICON_GEAR),
            t!("pause-settings-about"),
        )),
        Some((button(t!("menu"), leave).icon(sprites::ICON_HOME), leaving)),
    ];
    let caption = choices
        .iter()
        .flatten()
        .find(|(button, _)| highlight.is_on(button.id()))
        .map_or("\u{a0}".into(), |(_, about)| about.to_string());
    let buttons =
        choices.into_iter().flatten().map(|(button, about)| button.detail(about).full_width());
    let cat = chrome.cat(sprites::CAT_ASLEEP, 4);
    let title = row()
        .gap(6.)
        .style(|node| node.align_items = AlignItems::End)
        .children([heading(t!("paused")).one_line().introduces(), cat]);
    let aside = hud.views.take(HostView::Aside);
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
