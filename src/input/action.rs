//! What a key or button can be bound to. Games declare their own; these work everywhere.

use bevy::prelude::*;

use super::Control::{self, Pad, Place};

#[derive(Debug, PartialEq)]
pub struct Action {
    /// Its name in the settings file. Permanent.
    pub id: &'static str,
    pub label: &'static str,
    /// Keys and pad buttons together, the one that prompts show first.
    pub defaults: &'static [Control],
}

pub static UP: Action = Action {
    id: "up",
    label: "Up",
    defaults: &[Place(KeyCode::ArrowUp), Pad(GamepadButton::DPadUp)],
};
pub static DOWN: Action = Action {
    id: "down",
    label: "Down",
    defaults: &[Place(KeyCode::ArrowDown), Pad(GamepadButton::DPadDown)],
};
pub static LEFT: Action = Action {
    id: "left",
    label: "Left",
    defaults: &[Place(KeyCode::ArrowLeft), Pad(GamepadButton::DPadLeft)],
};
pub static RIGHT: Action = Action {
    id: "right",
    label: "Right",
    defaults: &[Place(KeyCode::ArrowRight), Pad(GamepadButton::DPadRight)],
};
pub static NEXT: Action = Action {
    id: "next",
    label: "Next control",
    defaults: &[Place(KeyCode::Tab), Pad(GamepadButton::RightTrigger)],
};
pub static CONFIRM: Action = Action {
    id: "confirm",
    label: "Confirm",
    defaults: &[
        Place(KeyCode::Enter),
        Place(KeyCode::Space),
        Place(KeyCode::NumpadEnter),
        Pad(GamepadButton::South),
    ],
};
pub static BACK: Action = Action {
    id: "back",
    label: "Go back",
    defaults: &[Place(KeyCode::Escape), Pad(GamepadButton::East)],
};
pub static PAUSE: Action = Action {
    id: "pause",
    label: "Pause",
    defaults: &[Place(KeyCode::Escape), Pad(GamepadButton::Start)],
};

pub static SHARED: [&Action; 8] = [&UP, &DOWN, &LEFT, &RIGHT, &NEXT, &CONFIRM, &BACK, &PAUSE];

pub static DIRECTIONS: [(&Action, IVec2); 4] =
    [(&UP, IVec2::NEG_Y), (&DOWN, IVec2::Y), (&LEFT, IVec2::NEG_X), (&RIGHT, IVec2::X)];
