//! The rules of the mode in play, in pictures, and its controls on every device.

use super::{
    chrome::{Chrome, section},
    host_views::{HostView, HostViews},
};
use crate::{catalogue::Paragraph, input::action::PAUSE, prelude::*};

/// Lays out rules beside their pictures, which share one column.
pub fn paragraphs(help: &[Paragraph]) -> Widget {
    let widest = help.iter().map(|(picture, _)| picture.size().x).fold(24., f32::max);
    column().full_width().children(help.iter().map(|&(picture, rule)| {
        let (picture, rule) = (cell(widest, sprite(picture)), rule());
        passage(rule.id, &*rule, false).children([picture, text(rule).left().grow()])
    }))
}

pub fn page(chrome: Chrome, session: Res<Session>, mut views: ResMut<HostViews>) -> Widget {
    let Listing { cabinet, mode, info } = session.setup.listing;
    let help = views.take(HostView::Rules).unwrap_or_else(|| paragraphs(info.help));
    let devices = [
        (t!("rules-pointer"), None),
        (t!("rules-keyboard"), Some(Family::Keys)),
        (t!("rules-gamepad"), Some(Family::Pad)),
    ];
    let controls = devices.map(|(device, family)| {
        let mut parts = (cabinet.hint)(mode, family);
        if family.is_some() {
            parts.extend([PromptPart::Do(&PAUSE), PromptPart::Say(t!("rules-pause"))]);
        }
        let spoken = chrome.prompts.spoken(&parts, family);
        let spoken = t!("rules-controls", device = &*device, controls = spoken);
        let keys = chrome.prompts.line(&parts, family).style(|node| node.flex_shrink = 0.);
        passage(device.id, spoken, family == chrome.prompts.device.family())
            .gap(1.)
            .style(|node| node.flex_direction = FlexDirection::Column)
            .children([note(device), keys])
    });
    let body = list([help, section(t!("controls"))].into_iter().chain(controls));
    chrome.page(t!("rules"), 52., [note(session.setup.listing.title()), body], [])
}
