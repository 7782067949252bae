//! The progress of an animation that an event starts.

use bevy::prelude::*;

use crate::{activity::Activity, store::Settings};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, advance_tweens);
}

/// Times one animation. It begins at its end, so a scene that is spawned in mid-round is at rest.
#[derive(Component, Debug)]
pub struct Tween(Timer);

impl Tween {
    pub fn at_rest(seconds: f32) -> Self {
        let mut timer = Timer::from_seconds(seconds, TimerMode::Once);
        timer.finish();
        Self(timer)
    }

    /// Starts the animation again, unless motion is reduced.
    pub fn play(&mut self, settings: &Settings) {
        if !settings.reduced_motion {
            self.0.reset();
        }
    }

    pub fn is_playing(&self) -> bool {
        !self.0.is_finished()
    }

    /// Returns the progress, from 0 to 1.
    pub fn progress(&self) -> f32 {
        self.0.fraction()
    }

    /// Returns the progress through one part of the animation, such as its last third.
    pub fn between(&self, from: f32, to: f32) -> f32 {
        f32::inverse_lerp(from, to, self.progress()).clamp(0., 1.)
    }
}

fn advance_tweens(mut tweens: Query<&mut Tween>, mut activity: ResMut<Activity>, time: Res<Time>) {
    for mut tween in tweens.iter_mut().filter(|tween| tween.is_playing()) {
        tween.0.tick(time.delta());
        activity.wake();
    }
}
