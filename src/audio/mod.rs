//! What should be heard. [`thread`] plays it, where there is a sound device.

mod mixer;
mod output;
pub mod thread;

use bevy::prelude::*;

pub fn plugin(app: &mut App) {
    app.add_message::<Sound>().init_resource::<Soundtrack>().init_resource::<ExtraVoices>();
}

/// Names an effect. [`sounds`] has a constant for each file under `assets/sounds`.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct SoundId(&'static str);

/// Names a loop of music. [`tunes`] has a constant for each file under `assets/music`.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct TuneId(&'static str);

pub mod sounds {
    use super::SoundId;
    include!(concat!(env!("OUT_DIR"), "/sounds.rs"));
}

pub mod tunes {
    use super::TuneId;
    include!(concat!(env!("OUT_DIR"), "/tunes.rs"));
}

/// Asks for an effect to be played.
#[derive(Message, Debug, Clone, Copy, PartialEq)]
pub struct Sound {
    pub id: SoundId,
    /// The pan runs from -1 on the left to 1 on the right.
    pub pan: f32,
    /// A rate above 1 raises the pitch.
    pub rate: f64,
}

impl Sound {
    pub fn new(id: SoundId) -> Self {
        Self { id, pan: 0., rate: 1. }
    }
}

#[derive(Resource, Default, PartialEq)]
pub struct Soundtrack {
    pub track: TuneId,
    pub ducked: bool,
}

/// How many of the loops `TRACK-voice-1`, `TRACK-voice-2` and so on join the soundtrack.
#[derive(Resource, Default)]
pub struct ExtraVoices(pub usize);

/// Says whether `--mute` was given. Unlike the setting, it is not saved.
#[derive(Resource, Default)]
pub struct MutedForNow(pub bool);
