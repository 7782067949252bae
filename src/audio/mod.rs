//! What should be heard and felt. [`speakers`] plays it, where there is a sound device.

mod mixer;
mod output;
pub mod speakers;

use std::time::Duration;

use bevy::{
    input::gamepad::{GamepadRumbleIntensity, GamepadRumbleRequest},
    prelude::*,
};

use crate::{input::Device, keeper::Preferences, navigation::Screen};

pub fn plugin(app: &mut App) {
    app.add_message::<Sound>()
        .add_message::<Rumble>()
        .init_resource::<Soundtrack>()
        .init_resource::<MutedForNow>()
        .add_systems(PostUpdate, rumble);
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

/// `--mute`, which is not saved.
#[derive(Resource, Default)]
pub struct MutedForNow(pub bool);

#[derive(Message, Clone, Copy)]
pub enum Rumble {
    Tap,
    Thud,
}

fn rumble(
    mut rumbles: MessageReader<Rumble>,
    mut requests: MessageWriter<GamepadRumbleRequest>,
    device: Res<Device>,
    settings: Res<Preferences>,
    screen: Res<State<Screen>>,
) {
    for rumble in rumbles.read().filter(|_| settings.rumble && *screen == Screen::Play) {
        let (intensity, millis) = match rumble {
            Rumble::Tap => (GamepadRumbleIntensity::weak_motor(0.35), 60),
            Rumble::Thud => (GamepadRumbleIntensity::strong_motor(0.35), 160),
        };
        if let Device::Pad(gamepad) = *device {
            requests.write(GamepadRumbleRequest::Add {
                gamepad,
                intensity,
                duration: Duration::from_millis(millis),
            });
        }
    }
}
