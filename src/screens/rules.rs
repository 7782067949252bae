//! The rules of the mode in play, in pictures, and its controls on every device.

use bevy::prelude::*;

use super::chrome::{Chrome, section};
use crate::{
    catalogue::Listing,
    input::{Family, action::PAUSE},
    navigation::Screen,
    session::Session,
    ui::{AddPage, Cue, Widget, kit::*},
};

const PICTURE_WIDTH: f32 = 60.;

pub fn plugin(app: &mut App) {
    app.add_page(Screen::Rules, rules);
}

fn rules(chrome: Chrome, session: Res<Session>) -> Widget {
    let Listing { game, mode } = session.ticket.listing;
    let paragraphs = mode.rules.iter().map(|&(picture, rule)| {
        let picture = row().width(PICTURE_WIDTH).child(sprite(picture));
        passage(rule, rule, false).children([picture, text(rule).left().grow()])
    });
    let devices = [
        ("Mouse or touch", None),
        ("Keyboard", Some(Family::Keys)),
        ("Gamepad", Some(Family::Pad)),
    ];
    let controls = devices.map(|(device, family)| {
        let mut cues = (game.hint)(mode, family);
        cues.extend(family.into_iter().flat_map(|_| [Cue::Do(&PAUSE), Cue::Say("pause")]));
        let spoken = format!("{device}: {}", chrome.prompts.spoken(&cues, family));
        let keys = chrome
            .prompts
            .line(&cues, family)
            .grow()
            .style(|node| node.justify_content = JustifyContent::Start);
        let name = note(device).width(PICTURE_WIDTH.max(chrome.theme.em * 5.).ceil());
        passage(device, spoken, family == chrome.prompts.device.family()).children([name, keys])
    });
    let body = list(paragraphs.chain([section("Controls")]).chain(controls));
    chrome.page("Rules", 52., [note(session.ticket.listing.title()), body], [])
}
