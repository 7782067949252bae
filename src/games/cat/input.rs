//! How a hole is swiped: by pointing, by its own key, or by aiming a pad.

use bevy::prelude::KeyCode::*;

use super::{
    report,
    rules::{Hole, Kind, Move, Patch},
    scene::{Burrow, burrow_of},
};
use crate::{
    board::{Coach, pushed_dpad},
    input::{Action, Control::Place, action::CONFIRM},
    prelude::*,
    round::Mode,
    ui::PromptPart::*,
};

/// Each hole has an action, in the order of [`Hole::ALL`]. Each label is also the hole's name for a
/// screen reader.
#[rustfmt::skip]
pub static ACTIONS: [&Action; 9] = [
    &Action { id: "cat_top_left", label: || t!("cat-hole-top-left"), defaults: &[Place(KeyQ), Place(Numpad7)] },
    &Action { id: "cat_top", label: || t!("cat-hole-top"), defaults: &[Place(KeyW), Place(Numpad8)] },
    &Action { id: "cat_top_right", label: || t!("cat-hole-top-right"), defaults: &[Place(KeyE), Place(Numpad9)] },
    &Action { id: "cat_left", label: || t!("cat-hole-left"), defaults: &[Place(KeyA), Place(Numpad4)] },
    &Action { id: "cat_centre", label: || t!("cat-hole-centre"), defaults: &[Place(KeyS), Place(Numpad5)] },
    &Action { id: "cat_right", label: || t!("cat-hole-right"), defaults: &[Place(KeyD), Place(Numpad6)] },
    &Action { id: "cat_bottom_left", label: || t!("cat-hole-bottom-left"), defaults: &[Place(KeyZ), Place(Numpad1)] },
    &Action { id: "cat_bottom", label: || t!("cat-hole-bottom"), defaults: &[Place(KeyX), Place(Numpad2)] },
    &Action { id: "cat_bottom_right", label: || t!("cat-hole-bottom-right"), defaults: &[Place(KeyC), Place(Numpad3)] },
];

pub fn swipe_at_holes(
    mut presses: MessageReader<Pressed>,
    burrows: Query<&Burrow>,
    mut moves: Moves<Patch>,
) {
    for &press in presses.read() {
        if let Ok(&Burrow(hole)) = burrows.get(press.entity) {
            moves.make(Move(hole), press);
        }
    }
}

/// Tells how to swipe the cat that is up, until three have been caught.
pub fn coach_first_round(
    mut coach: Coach,
    patch: Res<Current<Patch>>,
    burrows: Query<(Entity, &Burrow)>,
    aids: Res<Aids>,
) {
    const CATCHES: u32 = 3;

    let cat =
        patch.visitors().iter().find(|visitor| visitor.is_up() && visitor.kind != Kind::Decoy);
    let lesson = cat.and_then(|cat| {
        let way = Show(pushed_dpad(direction(cat.hole)), report::place(cat.hole));
        let parts = match coach.prompts.device.family() {
            None => vec![Point, Say(t!("cat-coach-point"))],
            Some(Family::Keys) => vec![Say(t!("coach-press")), Do(action(cat.hole))],
            Some(Family::Pad) if direction(cat.hole) == IVec2::ZERO || aids.step_aim => {
                vec![Say(t!("coach-press")), Do(&CONFIRM)]
            }
            Some(Family::Pad) if aids.swipes_by_pushing() => vec![way],
            Some(Family::Pad) => {
                vec![Say(t!("cat-hint-hold")), way, Say(t!("cat-coach-and")), Do(&CONFIRM)]
            }
        };
        Some((burrow_of(cat.hole, &burrows)?, parts))
    });
    coach.teach(patch.record().caught() >= CATCHES, lesson);
}

pub fn action(hole: Hole) -> &'static Action {
    ACTIONS[hole.index()]
}

/// Returns the direction of a hole from the centre one, with Y down.
pub fn direction(hole: Hole) -> IVec2 {
    IVec2::new(hole.column() as i32, hole.row() as i32) - 1
}

pub fn swipeable(cell: Widget, hole: Hole) -> Widget {
    let action = action(hole);
    cell.pressable(action.id, (action.label)())
        .game_move()
        .shortcut(action)
        .aimed_at(direction(hole))
        .first(direction(hole) == IVec2::ZERO)
}

pub fn hint(_: &Mode, family: Option<Family>) -> Vec<PromptPart> {
    match family {
        None => vec![Point, Say(t!("cat-hint-point"))],
        Some(Family::Keys) => {
            ACTIONS.map(Do).into_iter().chain([Say(t!("cat-hint-keys"))]).collect()
        }
        Some(Family::Pad) => vec![
            Say(t!("cat-hint-hold")),
            Show(sprites::PAD_STICK, t!("cat-hint-stick")),
            Show(sprites::PAD_DPAD, t!("cat-hint-dpad")),
            Say(t!("cat-hint-aim")),
            Do(&CONFIRM),
            Say(t!("cat-hint-swipe")),
        ],
    }
}
