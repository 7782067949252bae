//! The patch as the party games draw it, and their controls.

use bevy::ecs::system::SystemParam;

use super::super::{
    animation, input,
    rules::{Hole, Move, Visitor},
    scene::CELL,
};
use crate::{
    board::{CountIn, PartyFeedback, Rumble},
    input::action::CONFIRM,
    prelude::*,
    round::{Millis, party::SeatIndex},
    ui::{MultiplayerInput, PromptPart::*, Prompts},
};

/// A cat is hidden below this line of its cell.
const GROUND: f32 = 47.;
/// A hat may stick out this far above a cell.
const HEADROOM: f32 = 20.;

#[derive(SystemParam)]
pub struct Patch<'w, 's> {
    pub seats: Seats<'w>,
    pub theme: Res<'w, Theme>,
    pub clock: Res<'w, SceneryClock>,
    pub count_in: CountIn<'w>,
    outfit: Res<'w, Outfit>,
    prompts: Prompts<'w, 's>,
    multiplayer: Res<'w, MultiplayerInput>,
}

impl Patch<'_, '_> {
    /// Returns the rows of holes under `gauge`. A place for which `hole` gives nothing stays bare.
    pub fn grid(&self, gauge: Widget, hole: impl Fn(Hole) -> Option<Widget>) -> Widget {
        // In a tall window the holes fill the width, and spread down toward the thumbs.
        let (canvas, is_tall) = (self.theme.canvas, self.theme.is_narrow());
        let width = if is_tall { (canvas.x / 3.).floor().min(CELL.x + 12.) } else { CELL.x };
        let spread = if is_tall { ((canvas.y - 300.) / 4.).floor().clamp(0., 24.) } else { 0. };
        let rows = Hole::ALL.chunks(3).filter_map(|holes| {
            let holes: Vec<_> = holes.iter().map(|&it| hole(it)).collect();
            let is_in_play = holes.iter().any(Option::is_some);
            let cells = holes.into_iter().map(|it| it.unwrap_or_default().size(width, CELL.y));
            is_in_play.then(|| row().gap(0.).children(cells))
        });
        column().gap(spread).child(gauge).children(rows)
    }

    /// Returns a hole that can be swiped, with whoever is in it.
    pub fn hole(&self, hole: Hole, cat: Option<Widget>) -> Widget {
        let (flicker, rim) = (self.clock.every(1) + hole.index(), GROUND - 20.);
        let above_ground = Widget::default().size(CELL.x, GROUND + HEADROOM).at(0., -HEADROOM);
        let parts = [
            sprite(sprites::HOLE).frame(flicker).at(4., rim),
            above_ground.style(|node| node.overflow = Overflow::clip_y()).child(cat),
            sprite(sprites::HOLE_LIP).at(4., rim),
        ];
        let picture = Widget::default().size(CELL.x, CELL.y).children(parts);
        input::swipeable(row().child(picture.child(self.keycap(hole))), hole).choosing(Move(hole))
    }

    fn keycap(&self, hole: Hole) -> Option<Widget> {
        let is_on_keys = match self.multiplayer.at_once {
            true => self.seats.devices.contains(&Some(Device::Keyboard)),
            false => self.prompts.device.family() == Some(Family::Keys),
        };
        let key = || self.prompts.line(&[Do(input::action(hole))], Some(Family::Keys));
        is_on_keys.then(|| key().key("key").at(28., CELL.y - 12.))
    }

    /// Returns a cat as it is at this moment of its visit. `dress` may change its sprite.
    pub fn cat(&self, cat: &Visitor, now: Millis, dress: fn(SpriteId) -> SpriteId) -> Widget {
        let (art, sunk, _) = animation::pose(cat, now, self.theme.reduced_motion);
        let pose = dress(art.sprite.unwrap_or(sprites::CAT_UP));
        self.standing(pose, art.frame).nudge(0., sunk * pose.size().y)
    }

    pub fn standing(&self, pose: SpriteId, frame: usize) -> Widget {
        self.outfit.dress_cat(pose, frame).at(12., HEADROOM + GROUND - pose.size().y)
    }

    /// Returns the collar that says which seat a cat is for. Its tag is that seat's face.
    pub fn collar(&self, seat: SeatIndex) -> Widget {
        let face = self.seats.face(seat);
        sprite(sprites::COLLAR).tint(face.colour.tint).at(8., 28.).child(face.small().at(7., 2.))
    }
}

/// Answers a paw that has landed on a cat. Each seat has a note of its own.
pub fn answer_hit(seat: SeatIndex, hole: Hole, feedback: &mut PartyFeedback) {
    let at = feedback.place_of(Move(hole));
    feedback.effects.puff(at, sprites::SWIPE);
    feedback.effects.sparks(at, 5);
    feedback.play(Sound {
        rate: 1. + seat as f64 / 8.,
        ..super::super::sound::from(hole, sounds::CATCH)
    });
    feedback.shake(seat, Rumble::Tap);
}

pub fn answer_miss(hole: Hole, feedback: &mut PartyFeedback) {
    let at = feedback.place_of(Move(hole));
    feedback.effects.puff(at, sprites::DUST);
    feedback.play(super::super::sound::from(hole, sounds::MISS));
}

pub fn controls(device: Device) -> Vec<PromptPart> {
    match device {
        Device::Pad(_) => vec![Show(sprites::PAD_STICK, t!("scramble-aim")), Do(&CONFIRM)],
        Device::Keyboard => [0, 1, 2].map(|hole| Do(input::ACTIONS[hole])).into(),
        Device::Keypad => vec![Show(sprites::ICON_ARROWS, t!("party-arrow-keys")), Do(&CONFIRM)],
        _ => vec![Point],
    }
}

/// Returns nine small holes to practise on.
pub fn practice(_: &Theme) -> Widget {
    let hole = |&hole: &Hole| {
        let cell = row().size(32., 18.).child(sprite(sprites::PRACTICE_HOLE));
        input::swipeable(cell, hole).choosing(Move(hole)).first(false)
    };
    let rows = Hole::ALL.chunks(3).map(|holes| row().gap(0.).children(holes.iter().map(hole)));
    column().gap(0.).children(rows)
}
