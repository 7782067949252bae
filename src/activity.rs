//! How long ago something happened, which decides how often the arcade needs a frame.

use std::time::Duration;

use bevy::{prelude::*, window::WindowEvent};

use crate::input::{InputQueue, Presence, ReadInput};

/// The pace stays lively this long, which lets a button come up and a backdrop fade in.
const LIVELY_FOR: Duration = Duration::from_millis(300);
const RESTS_AFTER: Duration = Duration::from_secs(20);
/// Behind another window, or minimised, it rests this many times sooner.
const HASTE_BEHIND: u32 = 28;

pub fn plugin(app: &mut App) {
    app.init_resource::<Activity>()
        .add_systems(PreUpdate, wake_on_input.in_set(NoticeInput).after(ReadInput))
        .add_systems(First, age.after(bevy::time::TimeSystems));
}

#[derive(SystemSet, Debug, Clone, PartialEq, Eq, Hash)]
pub struct NoticeInput;

#[derive(Resource, Default)]
pub struct Activity {
    quiet_for: Duration,
    /// This is `quiet_for`, but counted faster while the window is not in front.
    unattended_for: Duration,
    just_woken: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Pace {
    /// Something may be moving fast: frames at the display's rate.
    Lively,
    /// Only the scenery moves: a few frames a second.
    Calm,
    /// Nothing moves, so no frames are run.
    Resting,
}

impl Activity {
    /// Asks for frames. Whatever changes the picture by itself calls this for as long as it does.
    pub fn wake(&mut self) {
        *self = Self { just_woken: true, ..default() };
    }

    pub fn pace(&self) -> Pace {
        match self.quiet_for {
            quiet if quiet < LIVELY_FOR => Pace::Lively,
            _ if self.unattended_for < RESTS_AFTER => Pace::Calm,
            _ => Pace::Resting,
        }
    }

    pub fn quiet_for(&self) -> Duration {
        self.quiet_for
    }

    /// Says whether the arcade is resting or will be in a few seconds.
    pub fn is_drowsy(&self) -> bool {
        self.unattended_for >= RESTS_AFTER * 3 / 4
    }
}

fn wake_on_input(
    inputs: Res<InputQueue>,
    mut events: MessageReader<WindowEvent>,
    mut activity: ResMut<Activity>,
) {
    // Raw mouse motion is reported wherever the pointer is.
    let news = events.read().filter(|event| !matches!(event, WindowEvent::MouseMotion(_)));
    if news.count() > 0 || !inputs.is_empty() {
        activity.wake();
    }
}

fn age(mut activity: ResMut<Activity>, time: Res<Time>, presence: Presence) {
    // However long a frame stalls, the one after a waking is drawn.
    if !std::mem::take(&mut activity.just_woken) {
        activity.quiet_for += time.delta();
        activity.unattended_for +=
            time.delta() * if presence.in_front() { 1 } else { HASTE_BEHIND };
    }
}
