//! Shakes the pad that made the last move.

use std::time::Duration;

use bevy::{
    input::gamepad::{GamepadRumbleIntensity, GamepadRumbleRequest},
    prelude::*,
};

use crate::{input::Device, navigation::Screen, settings::ActiveSettings};

pub fn plugin(app: &mut App) {
    app.init_resource::<LastMover>().add_message::<Rumble>().add_systems(PostUpdate, rumble);
}

#[derive(Message, Clone, Copy)]
pub enum Rumble {
    Tap,
    Thud,
}

#[derive(Resource, Default)]
pub(super) struct LastMover(pub Device);

fn rumble(
    mut rumbles: MessageReader<Rumble>,
    mut requests: MessageWriter<GamepadRumbleRequest>,
    (mover, settings, screen): (Res<LastMover>, Res<ActiveSettings>, Res<State<Screen>>),
) {
    for rumble in rumbles.read().filter(|_| settings.rumble && *screen == Screen::Play) {
        // `bevy_gilrs` 0.19 sends both to the strong motor, so they must differ in strength too.
        let (intensity, millis) = match rumble {
            Rumble::Tap => (GamepadRumbleIntensity::weak_motor(0.2), 60),
            Rumble::Thud => (GamepadRumbleIntensity::strong_motor(0.6), 160),
        };
        if let Device::Pad(gamepad) = mover.0 {
            requests.write(GamepadRumbleRequest::Add {
                gamepad,
                intensity,
                duration: Duration::from_millis(millis),
            });
        }
    }
}
