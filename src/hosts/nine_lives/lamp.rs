//! The top of the lighthouse, where a won run can end or climb on.

use super::rules::Move;
use crate::{
    prelude::*,
    screens::chrome::Chrome,
    session::{RoundControl, host_move},
};

pub fn picture(is_lit: bool, chrome: &Chrome) -> Widget {
    match is_lit {
        true => sprite(sprites::LAMP_LIT).frame(chrome.clock.every(1)),
        false => sprite(sprites::LAMP_DARK),
    }
}

pub fn choice(chrome: &Chrome) -> Vec<Widget> {
    let buttons = [
        primary(t!("lives-finish"), run(|mut control: RoundControl| control.stop())),
        labelled_icon_button(sprites::ICON_ENDLESS, t!("lives-climb-on"), host_move(Move::ClimbOn)),
    ];
    vec![
        chrome.title(&t!("lives-won")),
        picture(true, chrome),
        text(t!("lives-lamp-about")).introduces(),
        row().wrapping().children(buttons),
    ]
}
