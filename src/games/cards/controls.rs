//! Higher, Lower and Bank.

use bevy::prelude::*;

use super::rules::{Call, Move, Table, Variant};
use crate::{
    input::{
        Action,
        Control::{Letter, Pad, Place},
        Family,
    },
    round::Mode,
    session::{Stage, play_move},
    ui::{Cue, Deed, Skin, Widget, kit::*},
};

pub static HIGHER: Action = Action {
    id: "cards_higher",
    label: "Higher",
    defaults: &[Letter('H'), Place(KeyCode::ArrowUp), Pad(GamepadButton::DPadUp)],
};
pub static LOWER: Action = Action {
    id: "cards_lower",
    label: "Lower",
    defaults: &[Letter('L'), Place(KeyCode::ArrowDown), Pad(GamepadButton::DPadDown)],
};
pub static BANK: Action =
    Action { id: "cards_bank", label: "Bank", defaults: &[Letter('B'), Pad(GamepadButton::West)] };

pub fn buttons(table: &Table, stage: &Stage) -> Widget {
    let height = stage.theme.thumb_sized();
    let button = |action: &'static Action, icon, skin, play: Move, aside: Option<String>| {
        let label =
            aside.as_ref().map_or(action.label.into(), |aside| format!("{} {aside}", action.label));
        let button =
            blank_button(action.label, Deed::new(move |world| drop(play_move(world, play))))
                .skin(skin)
                .game_move()
                .shortcut(action)
                .children([sprite(icon), text(label).one_line()])
                .style(|node| (node.min_width, node.min_height) = (px(72), px(height)));
        aside.into_iter().fold(button, Widget::detail)
    };
    let call = |action, icon, skin, call| {
        let odds = (table.variant().shows_odds && !stage.is_veiled())
            .then(|| format!("{}%", table.odds().percent(call)));
        button(action, icon, skin, Move::Call(call), odds).enabled(table.can_call())
    };
    let bank =
        button(&BANK, "icon-star", Skin::Primary, Move::Bank, None).enabled(table.can_bank());
    row()
        .key("calls")
        .gap(5.)
        .child(call(&HIGHER, "arrow-up", Skin::Green, Call::Higher).first(true))
        .child(call(&LOWER, "arrow-down", Skin::Blue, Call::Lower))
        .child(table.variant().has_stakes().then_some(bank))
}

pub fn variant_of(mode: &Mode) -> Option<Variant> {
    (mode.deal)(0).of::<Table>().map(|live| live.rules().variant())
}

pub fn hint(mode: &Mode, family: Option<Family>) -> Vec<Cue> {
    let banks = variant_of(mode).is_some_and(Variant::has_stakes);
    let calls = [
        Cue::Say("The next card:"),
        Cue::Do(&HIGHER),
        Cue::Say("higher"),
        Cue::Do(&LOWER),
        Cue::Say("lower"),
    ];
    match (family, banks) {
        (None, false) => vec![Cue::Point, Cue::Say("to call the next card higher or lower")],
        (None, true) => vec![Cue::Point, Cue::Say("to call the next card, or to bank the pot")],
        (Some(_), false) => calls.into(),
        (Some(_), true) => [&calls[..], &[Cue::Do(&BANK), Cue::Say("bank")]].concat(),
    }
}
