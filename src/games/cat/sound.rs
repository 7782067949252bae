//! What the patch sounds like, and says.

use bevy::prelude::*;

use super::{
    input, report,
    rules::{Event, Hole, Kind, Patch},
    scene::Burrow,
};
use crate::{
    audio::{ExtraVoices, Sound},
    session::{Countdown, Current, Feedback, Happened, Rumble, ScoreChanged},
    text::t,
    ui::{Effects, Ink},
};

/// The top row sings highest.
pub const ROW_PITCH: [f64; 3] = [4. / 3., 1., 0.75];
const PAN: f32 = 0.85;

pub fn from(hole: Hole, name: &'static str) -> Sound {
    Sound { pan: input::direction(hole).x as f32 * PAN, ..Sound::new(name) }
}

pub fn call_cats(mut events: MessageReader<Happened<Patch>>, mut feedback: Feedback) {
    for event in events.read() {
        match **event {
            Event::Appeared { hole, kind } => {
                // A plain cat is only its place, so that speech can keep up.
                let place = report::place(hole);
                let (call, words) = match kind {
                    Kind::Cat => ("appear", place),
                    Kind::Golden => ("gold", t!("cat-call-golden", place = place.text)),
                    Kind::Decoy => ("decoy", t!("cat-call-decoy", place = place.text)),
                };
                feedback
                    .play(Sound { rate: ROW_PITCH[hole.row()], ..from(hole, call) })
                    .call_out(words)
            }
            Event::Caught { .. } => continue,
            Event::Missed(hole) => feedback.play(from(hole, "miss")),
            Event::Escaped(hole) => feedback.play(from(hole, "escape")),
            Event::DecoyHit(hole) => feedback.play(from(hole, "splat")),
            Event::LifeLost => feedback.sound("life").rumble(Rumble::Thud).say(t!("cat-life-lost")),
        };
    }
}

pub fn ring_up_points(
    mut changes: MessageReader<ScoreChanged>,
    burrows: Query<&Burrow>,
    mut feedback: Feedback,
) {
    for change in changes.read() {
        let burrow = change.source.and_then(|source| burrows.get(source).ok());
        feedback
            .play(burrow.map_or(Sound::new("catch"), |burrow| from(burrow.0, "catch")))
            .rumble(Rumble::Tap);
    }
}

/// Each step of the multiplier brings in another voice.
pub fn add_voices(patch: Res<Current<Patch>>, mut voices: ResMut<ExtraVoices>) {
    voices.0 = patch.multiplier() as usize - 1;
}

pub fn tick_last_seconds(
    countdown: Res<Countdown>,
    (mut feedback, mut effects): (Feedback, Effects),
    mut known: Local<Option<u32>>,
) {
    let seconds = countdown.seconds_left();
    match (std::mem::replace(&mut *known, seconds), seconds) {
        (Some(1), Some(0)) => {
            feedback.sound("time-up");
            effects.popup(effects.middle(), t!("cat-time-up"), Ink::Red);
        }
        (Some(before), Some(now)) if before == now + 1 && countdown.is_in_last_seconds() => {
            _ = feedback.sound("tick")
        }
        _ => {}
    }
}
