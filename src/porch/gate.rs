//! The first half of the owner's gate: a corner button that must be held. The second is the sum.

use std::time::Duration;

use bevy::window::WindowEvent;

use super::{on_the_porch, sum};
use crate::{
    input::Presence,
    navigation::Status,
    prelude::*,
    ui::{Focus, LastPresser, Pointers},
};

const HOLD_FOR: Duration = Duration::from_secs(3);
const KEY: &str = "gate";

pub fn plugin(app: &mut App) {
    app.init_resource::<Hold>().add_systems(Update, is_held.pipe(time_hold).run_if(on_the_porch));
}

#[derive(Resource, Default)]
pub struct Hold {
    /// This device has pressed the button, and has not let go yet.
    presser: Option<Device>,
    began_at: Option<Duration>,
    /// The progress runs from 0 to 1.
    progress: f32,
    /// The page has changed during this hold. A stuck button must not open the sum again and again.
    is_spent: bool,
}

impl Hold {
    pub fn button(&self) -> Widget {
        // A finger hides the button, so the bar is beside it.
        let progress = self.began_at.map(|_| bar(40., self.progress, false));
        let lock = icon_button(sprites::ICON_LOCK, t!("porch-owner"), run(press));
        row().child(progress).child(lock.key(KEY).detail(t!("porch-hold")))
    }
}

fn press(mut hold: ResMut<Hold>, presser: Res<LastPresser>, mut status: ResMut<Status>) {
    *hold = Hold { presser: Some(**presser), ..default() };
    status.0 = match **presser {
        Device::ScreenReader => t!("porch-wait").into(),
        _ => t!("porch-hold").into(),
    };
}

fn is_held(
    (hold, presence, aids): (Res<Hold>, Presence, Res<Aids>),
    (pointers, focus, pads): (Res<Pointers>, Res<Focus>, Query<&Gamepad>),
    mut events: MessageReader<WindowEvent>,
    mut is_key_down: Local<bool>,
) -> bool {
    for event in events.read() {
        if let WindowEvent::KeyboardInput(key) = event {
            *is_key_down = key.state.is_pressed();
        }
    }
    match hold.presser {
        Some(Device::Keyboard | Device::Keypad) => *is_key_down && presence.in_front(),
        Some(Device::Pad(pad)) => pads.get(pad).is_ok_and(|it| it.get_pressed().next().is_some()),
        // A screen reader cannot hold a button down, so it stays on it instead. One-switch scanning
        // moves the focus by itself, and that does not count as leaving.
        Some(Device::ScreenReader) => focus.is_on(KEY) || aids.one_switch,
        _ => pointers.is_pressing(KEY),
    }
}

fn time_hold(
    In(is_held): In<bool>,
    (mut hold, mut activity): (ResMut<Hold>, ResMut<Activity>),
    (screen, time): (Res<State<Screen>>, Res<Time<Real>>),
    mut commands: Commands,
) {
    if !is_held {
        return *hold = default();
    }
    if hold.is_spent || *screen != Screen::Menu {
        return *hold = Hold { presser: hold.presser, is_spent: true, ..default() };
    }
    activity.wake();
    let held_for = time.elapsed() - *hold.began_at.get_or_insert(time.elapsed());
    hold.progress = held_for.div_duration_f32(HOLD_FOR);
    if held_for >= HOLD_FOR {
        commands.run_system_cached(sum::ask);
    }
}
