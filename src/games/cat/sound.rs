//! Plays the pumpkin patch's sounds, and tells a screen reader what happens.

use super::{
    input, report,
    rules::{Event, Hole, Kind, Patch},
    scene::Burrow,
};
use crate::{
    audio::{ExtraVoices, SoundId},
    board::Rumble,
    prelude::*,
    session::{Countdown, ScoreChanged},
};

/// The top row sings highest.
const ROW_PITCH: [f64; 3] = [4. / 3., 1., 0.75];
const PAN: f32 = 0.85;

pub fn from(hole: Hole, id: SoundId) -> Sound {
    Sound { pan: input::direction(hole).x as f32 * PAN, ..Sound::new(id) }
}

/// Returns a visitor's call, whose side and pitch tell which hole it is in.
pub fn call_from(hole: Hole, id: SoundId) -> Sound {
    Sound { rate: ROW_PITCH[hole.row()], ..from(hole, id) }
}

pub fn call_cats(mut events: MessageReader<Happened<Event>>, mut feedback: Feedback) {
    for event in events.read() {
        match **event {
            Event::Appeared { hole, kind } => {
                // A plain cat is announced by its place alone, so that speech can keep up.
                let place = report::place(hole);
                let (call, words) = match kind {
                    Kind::Cat => (sounds::APPEAR, place),
                    Kind::Golden => (sounds::GOLD, t!("cat-call-golden", place = place.text)),
                    Kind::Decoy => (sounds::DECOY, t!("cat-call-decoy", place = place.text)),
                };
                feedback.play(call_from(hole, call)).call_out(words)
            }
            Event::Caught { .. } => continue,
            Event::Missed(hole) => feedback.play(from(hole, sounds::MISS)),
            Event::Escaped(hole) => feedback.play(from(hole, sounds::ESCAPE)),
            Event::DecoyHit(hole) => feedback.play(from(hole, sounds::SPLAT)),
            Event::LifeLost => {
                feedback.sound(sounds::LIFE).rumble(Rumble::Thud).say(t!("cat-life-lost"))
            }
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
            .play(burrow.map_or(Sound::new(sounds::CATCH), |burrow| from(burrow.0, sounds::CATCH)))
            .rumble(Rumble::Tap);
    }
}

/// Adds a voice to the music for each step of the multiplier.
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
            feedback.sound(sounds::TIME_UP);
            effects.popup(effects.middle(), t!("cat-time-up"), Ink::Red);
        }
        (Some(before), Some(now)) if before == now + 1 && countdown.is_in_last_seconds() => {
            _ = feedback.sound(sounds::TICK)
        }
        _ => {}
    }
}
