//! Defines the actions that keys and buttons are bound to. These work everywhere, and games add more.

use bevy::prelude::*;

use super::Control::{self, Pad, Place};
use crate::text::{LazyPhrase, t};

#[derive(Debug)]
pub struct Action {
    /// This is the action's name in the settings file, so it must never change.
    pub id: &'static str,
    pub label: LazyPhrase,
    /// This lists both keys and pad buttons. Prompts show the first of each kind.
    pub defaults: &'static [Control],
}

impl PartialEq for Action {
    fn eq(&self, other: &Self) -> bool {
        self.id == other.id
    }
}

/// Holds one list of actions for each game.
pub type GameActions = [&'static [&'static Action]];

pub static UP: Action = Action {
    id: "up",
    label: || t!("action-up"),
    defaults: &[Place(KeyCode::ArrowUp), Pad(GamepadButton::DPadUp)],
};
pub static DOWN: Action = Action {
    id: "down",
    label: || t!("action-down"),
    defaults: &[Place(KeyCode::ArrowDown), Pad(GamepadButton::DPadDown)],
};
pub static LEFT: Action = Action {
    id: "left",
    label: || t!("action-left"),
    defaults: &[Place(KeyCode::ArrowLeft), Pad(GamepadButton::DPadLeft)],
};
pub static RIGHT: Action = Action {
    id: "right",
    label: || t!("action-right"),
    defaults: &[Place(KeyCode::ArrowRight), Pad(GamepadButton::DPadRight)],
};
pub static NEXT: Action = Action {
    id: "next",
    label: || t!("action-next"),
    defaults: &[Place(KeyCode::Tab), Pad(GamepadButton::RightTrigger)],
};
pub static CONFIRM: Action = Action {
    id: "confirm",
    label: || t!("action-confirm"),
    defaults: &[
        Place(KeyCode::Enter),
        Place(KeyCode::Space),
        Place(KeyCode::NumpadEnter),
        Pad(GamepadButton::South),
    ],
};
pub static BACK: Action = Action {
    id: "back",
    label: || t!("action-back"),
    defaults: &[Place(KeyCode::Escape), Pad(GamepadButton::East)],
};
pub static PAUSE: Action = Action {
    id: "pause",
    label: || t!("action-pause"),
    defaults: &[Place(KeyCode::Escape), Pad(GamepadButton::Start)],
};

/// Has a screen reader say the whole page again, such as the state of play.
pub static REPEAT: Action = Action {
    id: "repeat",
    label: || t!("action-repeat"),
    defaults: &[Place(KeyCode::KeyR), Pad(GamepadButton::LeftTrigger)],
};

/// Ends a part of a longer round early, where its rules allow that.
pub static LEAVE: Action = Action {
    id: "leave",
    label: || t!("action-leave"),
    defaults: &[Control::Letter('N'), Pad(GamepadButton::North)],
};

pub static SHARED: [&Action; 10] =
    [&UP, &DOWN, &LEFT, &RIGHT, &NEXT, &CONFIRM, &BACK, &PAUSE, &REPEAT, &LEAVE];

pub static DIRECTIONS: [(&Action, IVec2); 4] =
    [(&UP, IVec2::NEG_Y), (&DOWN, IVec2::Y), (&LEFT, IVec2::NEG_X), (&RIGHT, IVec2::X)];
