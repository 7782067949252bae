//! The rules of the mode in play, in pictures, and its controls on every device.

use bevy::prelude::*;

use super::chrome::{Chrome, section};
use crate::{
    input::{Family, action::PAUSE},
    navigation::Screen,
    session::{Listing, Session},
    stage::sprites,
    text::t,
    ui::{AddPage, PromptPart, Widget, kit::*},
};

pub fn plugin(app: &mut App) {
    app.add_page(Screen::Rules, rules);
}

fn rules(chrome: Chrome, session: Res<Session>) -> Widget {
    let Listing { game, mode, info } = session.setup.listing;
    let widest = info.help.iter().map(|(picture, _)| sprites::size(picture).x).fold(24., f32::max);
    let paragraphs = info.help.iter().map(|&(picture, rule)| {
        let (picture, rule) = (cell(widest, sprite(picture)), rule());
        passage(rule.id, &*rule, false).children([picture, text(rule).left().grow()])
    });
    let devices = [
        (t!("rules-pointer"), None),
        (t!("rules-keyboard"), Some(Family::Keys)),
        (t!("rules-gamepad"), Some(Family::Pad)),
    ];
    let controls = devices.map(|(device, family)| {
        let mut parts = (game.hint)(mode, family);
        parts.extend(
            family
                .into_iter()
                .flat_map(|_| [PromptPart::Do(&PAUSE), PromptPart::Say(t!("rules-pause"))]),
        );
        let spoken = t!(
            "rules-controls",
            device = device.text.as_str(),
            controls = chrome.prompts.spoken(&parts, family)
        );
        let keys = chrome.prompts.line(&parts, family).style(|node| node.flex_shrink = 0.);
        passage(device.id, spoken, family == chrome.prompts.device.family())
            .gap(1.)
            .style(|node| node.flex_direction = FlexDirection::Column)
            .children([note(device), keys])
    });
    let body = list(paragraphs.chain([section(t!("controls"))]).chain(controls));
    chrome.page(t!("rules"), 52., [note(session.setup.listing.title()), body], [])
}
