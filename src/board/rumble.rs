//! Shakes a pad.

use std::time::Duration;

use bevy::{
    input::gamepad::{GamepadRumbleIntensity, GamepadRumbleRequest},
    prelude::*,
};

use crate::{input::Device, navigation::Screen, session::Session, settings::ActiveSettings};

pub fn plugin(app: &mut App) {
    app.add_message::<Shake>().add_systems(PostUpdate, rumble);
}

#[derive(Clone, Copy)]
pub enum Rumble {
    Tap,
    Thud,
    /// A long shake, whose strength runs from 0, which is a shiver, to 1.
    Dread(f32),
}

/// Shakes the given device, or else the one that made the last move.
#[derive(Message)]
pub(super) struct Shake(pub Rumble, pub Option<Device>);

fn rumble(
    mut rumbles: MessageReader<Shake>,
    mut requests: MessageWriter<GamepadRumbleRequest>,
    (session, settings, screen): (Res<Session>, Res<ActiveSettings>, Res<State<Screen>>),
) {
    for &Shake(rumble, device) in
        rumbles.read().filter(|_| settings.rumble && *screen == Screen::Play)
    {
        // `bevy_gilrs` 0.19 sends both to the strong motor, so they must differ in strength too.
        let (intensity, millis) = match rumble {
            Rumble::Tap => (GamepadRumbleIntensity::weak_motor(0.2), 60),
            Rumble::Thud => (GamepadRumbleIntensity::strong_motor(0.6), 160),
            Rumble::Dread(dread) => (GamepadRumbleIntensity::strong_motor(0.1 + 0.7 * dread), 300),
        };
        if let Device::Pad(gamepad) = device.unwrap_or(session.last_device()) {
            requests.write(GamepadRumbleRequest::Add {
                gamepad,
                intensity,
                duration: Duration::from_millis(millis),
            });
        }
    }
}
