//! How a hole is swiped: by pointing, by its own key, or by aiming a pad.

use bevy::prelude::{KeyCode::*, *};

use super::rules::{Hole, Move};
use crate::{
    input::{Action, Control::Place, Family, action::CONFIRM},
    round::Mode,
    session::play_move,
    ui::{Cue, Deed, Widget},
};

/// In the order of [`Hole::ALL`]. Each label is also the hole's name for a screen reader.
#[rustfmt::skip]
pub static ACTIONS: [&Action; 9] = [
    &Action { id: "cat_top_left", label: "Top left hole", defaults: &[Place(KeyQ), Place(Numpad7)] },
    &Action { id: "cat_top", label: "Top hole", defaults: &[Place(KeyW), Place(Numpad8)] },
    &Action { id: "cat_top_right", label: "Top right hole", defaults: &[Place(KeyE), Place(Numpad9)] },
    &Action { id: "cat_left", label: "Left hole", defaults: &[Place(KeyA), Place(Numpad4)] },
    &Action { id: "cat_centre", label: "Centre hole", defaults: &[Place(KeyS), Place(Numpad5)] },
    &Action { id: "cat_right", label: "Right hole", defaults: &[Place(KeyD), Place(Numpad6)] },
    &Action { id: "cat_bottom_left", label: "Bottom left hole", defaults: &[Place(KeyZ), Place(Numpad1)] },
    &Action { id: "cat_bottom", label: "Bottom hole", defaults: &[Place(KeyX), Place(Numpad2)] },
    &Action { id: "cat_bottom_right", label: "Bottom right hole", defaults: &[Place(KeyC), Place(Numpad3)] },
];

pub fn action(hole: Hole) -> &'static Action {
    ACTIONS[hole.index()]
}

/// From the centre hole.
pub fn direction(hole: Hole) -> IVec2 {
    IVec2::new(hole.column() as i32, hole.row() as i32) - 1
}

pub fn swipeable(cell: Widget, hole: Hole) -> Widget {
    cell.pressable(action(hole).label, Deed::new(move |world| drop(play_move(world, Move(hole)))))
        .game_move()
        .shortcut(action(hole))
        .aimed_at(direction(hole))
        .first(direction(hole) == IVec2::ZERO)
}

pub fn hint(_: &Mode, family: Option<Family>) -> Vec<Cue> {
    match family {
        None => vec![Cue::Point, Cue::Say("each cat before it hides")],
        Some(Family::Keys) => {
            ACTIONS.map(Cue::Do).into_iter().chain([Cue::Say("swipe the cat's hole")]).collect()
        }
        Some(Family::Pad) => vec![
            Cue::Show("pad-stick", "Stick"),
            Cue::Show("pad-dpad", "or d-pad"),
            Cue::Say("aim at the cat,"),
            Cue::Do(&CONFIRM),
            Cue::Say("swipe"),
        ],
    }
}
