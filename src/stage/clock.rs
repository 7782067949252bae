//! The clock of everything that moves only for its looks. It goes in slow steps, so that a calm
//! screen needs only a few frames a second.

use std::time::Duration;

use bevy::prelude::*;

use crate::{
    activity::{Activity, Pace},
    settings::ActiveSettings,
};

pub fn plugin(app: &mut App) {
    app.init_resource::<SceneryClock>()
        .add_systems(PreUpdate, step.after(crate::activity::NoticeInput));
}

/// Counts the scenery's steps. It stands still while the arcade rests, and when motion is reduced.
#[derive(Resource, Default)]
pub struct SceneryClock {
    steps: usize,
}

impl SceneryClock {
    pub const STEP: Duration = Duration::from_millis(333);

    /// Returns a count that goes up at every `steps`th step, to use as a looping sprite's frame.
    pub fn every(&self, steps: usize) -> usize {
        self.steps / steps
    }
}

fn step(
    mut clock: ResMut<SceneryClock>,
    activity: Res<Activity>,
    settings: Res<ActiveSettings>,
    time: Res<Time<Real>>,
    mut last: Local<Duration>,
) {
    // A frame that was asked for one step on may come a little early.
    let is_due = time.elapsed() - *last >= SceneryClock::STEP * 15 / 16;
    if is_due && activity.pace() != Pace::Resting && !settings.reduced_motion {
        clock.steps += 1;
        *last = time.elapsed();
    }
}
