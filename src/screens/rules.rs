//! The rules of the mode in play, in pictures, and its controls on every device.

use bevy::prelude::*;

use super::chrome::{Chrome, section};
use crate::{
    catalogue::Listing,
    input::{Family, action::PAUSE},
    navigation::Screen,
    session::Session,
    ui::{AddPage, Cue, Widget, kit::*, sprites},
};

pub fn plugin(app: &mut App) {
    app.add_page(Screen::Rules, rules);
}

fn rules(chrome: Chrome, session: Res<Session>) -> Widget {
    let Listing { game, mode } = session.ticket.listing;
    let widest = mode.rules.iter().map(|(picture, _)| sprites::size(picture).x).fold(24., f32::max);
    let paragraphs = mode.rules.iter().map(|&(picture, rule)| {
        let picture = cell(widest, sprite(picture));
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
        let keys = chrome.prompts.line(&cues, family).style(|node| node.flex_shrink = 0.);
        passage(device, spoken, family == chrome.prompts.device.family())
            .gap(1.)
            .style(|node| node.flex_direction = FlexDirection::Column)
            .children([note(device), keys])
    });
    let body = list(paragraphs.chain([section("Controls")]).chain(controls));
    chrome.page("Rules", 52., [note(session.ticket.listing.title()), body], [])
}
