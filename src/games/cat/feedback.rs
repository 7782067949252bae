//! What the patch sounds like, and says.

use bevy::prelude::*;

use super::{
    controls,
    rules::{Event, Hole, Kind, Patch},
};
use crate::{
    audio::{Rumble, Sound},
    session::{Countdown, Feedback, Happened},
    ui::{Flourish, Ink},
};

/// The top row sings highest.
const ROW_PITCH: [f64; 3] = [4. / 3., 1., 0.75];
const PAN: f32 = 0.85;
pub const LAST_SECONDS: u32 = 5;

pub fn name(kind: Kind) -> &'static str {
    match kind {
        Kind::Cat => "Cat",
        Kind::Golden => "Golden cat",
        Kind::Decoy => "Pumpkin",
    }
}

fn from(hole: Hole, name: &'static str) -> Sound {
    Sound { pan: controls::direction(hole).x as f32 * PAN, ..Sound::new(name) }
}

pub fn react(mut events: MessageReader<Happened<Patch>>, mut feedback: Feedback) {
    let at = |hole| controls::action(hole).label;
    for event in events.read() {
        match **event {
            Event::Appeared { hole, kind } => {
                let call = match kind {
                    Kind::Cat => "appear",
                    Kind::Golden => "gold",
                    Kind::Decoy => "decoy",
                };
                feedback
                    .play(Sound { rate: ROW_PITCH[hole.row()], ..from(hole, call) })
                    .say(format!("{}: {}", name(kind), hole.name()))
            }
            Event::Caught { hole, kind, points } => feedback
                .play(from(hole, "catch"))
                .rumble(Rumble::Tap)
                .show(Flourish::Puff("swipe").at(at(hole)))
                .show(Flourish::Sparks(if kind == Kind::Golden { 16 } else { 7 }).at(at(hole)))
                .show(Flourish::Popup(format!("+{points}"), Ink::Yellow).at(at(hole))),
            Event::Missed(hole) => feedback
                .play(from(hole, "miss"))
                .show(Flourish::Puff("dust").at(at(hole)))
                .show(Flourish::Popup("Miss".into(), Ink::Quiet).at(at(hole))),
            Event::Escaped(hole) => {
                feedback.play(from(hole, "escape")).show(Flourish::Puff("dust").at(at(hole)))
            }
            Event::DecoyHit(hole) => feedback
                .play(from(hole, "splat"))
                .show(Flourish::Popup("Splat!".into(), Ink::Red).at(at(hole))),
            Event::LifeLost => feedback.sound("life").rumble(Rumble::Thud).say("Life lost"),
        };
    }
}

pub fn tick_last_seconds(
    countdown: Res<Countdown>,
    mut feedback: Feedback,
    mut known: Local<Option<u32>>,
) {
    let seconds = countdown.seconds_left();
    match (std::mem::replace(&mut *known, seconds), seconds) {
        (Some(1), Some(0)) => feedback
            .sound("time-up")
            .show(Flourish::Popup("Time!".into(), Ink::Red).at("Centre hole")),
        (Some(before), Some(now @ ..=LAST_SECONDS)) if before == now + 1 => feedback.sound("tick"),
        _ => return,
    };
}
