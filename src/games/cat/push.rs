//! Lets a little one swipe a hole by pushing the d-pad or the stick toward it.

use std::time::Duration;

use bevy::ecs::entity::EntityHashMap;

use super::{
    input,
    rules::{Hole, Move, Patch},
    scene::{Burrow, burrow_of},
};
use crate::{
    input::{InputEvent, InputQueue},
    prelude::*,
};

/// A direction counts once it has been held this long, since the two halves of a diagonal never
/// arrive together.
const STEADY: Duration = Duration::from_millis(80);
/// A second direction in one push must be held longer, since letting go of a diagonal passes
/// through one of its halves.
const STEADY_AGAIN: Duration = Duration::from_millis(250);

/// A pad has been pushed toward this hole.
#[derive(Message, Clone, Copy)]
pub struct Pushed {
    pub device: Device,
    pub hole: Hole,
}

/// Follows one pad from the centre and back to it.
#[derive(Default)]
pub struct Push {
    /// Holds the direction that has yet to count, and when it will.
    held: Option<(IVec2, Duration)>,
    /// A tap that is too short to be steady counts as this, which is its diagonal if it had one.
    tapped: IVec2,
    has_counted: bool,
}

impl Push {
    /// Takes a change of direction, and returns the direction of a tap that it ends.
    fn turn(&mut self, way: IVec2, now: Duration) -> Option<IVec2> {
        if way == IVec2::ZERO {
            let ended = std::mem::take(self);
            return (!ended.has_counted && ended.tapped != IVec2::ZERO).then_some(ended.tapped);
        }
        if way.length_squared() >= self.tapped.length_squared() {
            self.tapped = way;
        }
        self.held = Some((way, now + if self.has_counted { STEADY_AGAIN } else { STEADY }));
        None
    }

    /// Returns a direction once, when it has become steady.
    fn take_steady(&mut self, now: Duration) -> Option<IVec2> {
        let (way, _) = self.held.take_if(|(_, due)| now >= *due)?;
        self.has_counted = true;
        Some(way)
    }
}

pub fn read_pushes(
    (inputs, time, pads): (Res<InputQueue>, Res<Time<Real>>, Query<&Gamepad>),
    mut pushes: Local<EntityHashMap<Push>>,
    mut pushed: MessageWriter<Pushed>,
) {
    let mut report = |pad, way: Option<IVec2>| {
        let hole = Hole::ALL.into_iter().find(|&hole| Some(input::direction(hole)) == way);
        pushed.write_batch(hole.map(|hole| Pushed { device: Device::Pad(pad), hole }));
    };
    for input in inputs.iter() {
        if let (Device::Pad(pad), &InputEvent::Aim(way)) = (input.device, &input.event) {
            report(pad, pushes.entry(pad).or_default().turn(way, time.elapsed()));
        }
    }
    for (&pad, push) in pushes.iter_mut() {
        report(pad, push.take_steady(time.elapsed()));
    }
    pushes.retain(|&pad, _| pads.contains(pad));
}

pub fn swipe_by_pushing(
    mut pushes: MessageReader<Pushed>,
    (burrows, aids): (Query<(Entity, &Burrow)>, Res<Aids>),
    mut moves: Moves<Patch>,
) {
    for &Pushed { device, hole } in pushes.read().filter(|_| aids.swipes_by_pushing()) {
        if let Some(entity) = burrow_of(hole, &burrows) {
            moves.make(Move(hole), Pressed { entity, device });
        }
    }
}
