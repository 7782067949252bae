//! What should be heard. [`thread`] plays it, where there is a sound device.

mod mixer;
mod output;
pub mod thread;

use bevy::prelude::*;

pub fn plugin(app: &mut App) {
    app.add_message::<Sound>().init_resource::<Soundtrack>().init_resource::<ExtraVoices>();
}

/// An effect under `assets/sounds`.
#[derive(Message, Debug, Clone, Copy, PartialEq)]
pub struct Sound {
    pub name: &'static str,
    /// From -1, the left, to 1.
    pub pan: f32,
    /// Above 1 is higher.
    pub rate: f64,
}

impl Sound {
    pub fn new(name: &'static str) -> Self {
        Self { name, pan: 0., rate: 1. }
    }
}

#[derive(Resource, Default, PartialEq)]
pub struct Soundtrack {
    /// A loop under `assets/music`.
    pub track: &'static str,
    pub ducked: bool,
}

/// How many of the loops `TRACK-voice-1`, `TRACK-voice-2` and so on join the soundtrack.
#[derive(Resource, Default)]
pub struct ExtraVoices(pub usize);

/// `--mute`, which is not saved.
#[derive(Resource, Default)]
pub struct MutedForNow(pub bool);
