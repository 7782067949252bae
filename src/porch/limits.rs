//! Shuts every way out of porch mode but the gate.

use bevy::window::WindowCloseRequested;

use super::on_the_porch;
use crate::{
    input::{InputEvent, InputQueue, ReadInput},
    prelude::*,
    system_request::SystemRequest,
    ui::{AmendPages, Dispatch},
};

/// No other screen opens, so one that is added to the game is shut until it is listed here.
pub const SCREENS: &[Screen] = &[
    Screen::Menu,
    Screen::Visitor,
    Screen::Play,
    Screen::Seat,
    Screen::Rules,
    Screen::Confirm,
    Screen::Tonight,
    Screen::Watch,
    Screen::Sum,
    Screen::Owner,
];

/// These buttons would lead to a screen that is shut, start a turn's time again, or outlast it.
const HIDDEN_BUTTONS: &[&str] = &[
    "settings",
    "details",
    "pick-new",
    "reset",
    "short evening",
    "long evening",
    "evening together",
];

pub fn plugin(app: &mut App) {
    let before_dispatch = (ignore::<WindowCloseRequested>, ignore::<FileDragAndDrop>, ignore_f11);
    app.hide_buttons(on_the_porch, HIDDEN_BUTTONS)
        .add_systems(
            PreUpdate,
            (
                before_dispatch.after(ReadInput).before(Dispatch),
                ignore::<SystemRequest>.after(Dispatch),
            )
                .run_if(on_the_porch),
        )
        .add_systems(
            Present,
            hide_other_visitors.before(PresentSystems::Prepare).run_if(on_the_porch),
        );
}

fn ignore<M: Message>(mut messages: ResMut<Messages<M>>) {
    messages.clear();
}

fn ignore_f11(mut inputs: ResMut<InputQueue>) {
    inputs.retain(|input| input.event != InputEvent::ToggleFullScreen);
}

/// Keeps everyone who has gone home out of the lists of players, such as those who can take a seat.
fn hide_other_visitors(mut records: ResMut<Records>) {
    if records.players.len() > 1 {
        records.others_unfinished.clear();
        let visitor = records.player();
        records.players.retain(|player| player.id == visitor);
    }
}
