//! Moves and despawns thrown sprites. They are only decoration, so nothing may depend on one.

use bevy::prelude::*;

use super::Art;
use crate::activity::Activity;

/// This depth is in front of every scene.
const FOREGROUND: f32 = 400.;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, (fly, play_frames).chain());
}

/// Moves its entity's `Transform`. Lengths are in art pixels and times in seconds; Y points up.
#[derive(Component, Debug, Clone, Default)]
#[require(Transform)]
pub struct Particle {
    pub from: Vec2,
    pub velocity: Vec2,
    pub gravity: f32,
    /// The spin is in radians a second.
    pub spin: f32,
    /// An age below 0 makes the particle wait where it is.
    pub age: f32,
    pub life: f32,
    /// The sprite goes through its frames once in the particle's life.
    pub plays_once: bool,
}

impl Particle {
    /// Makes a particle that flies in an arc which ends at `to`.
    pub fn thrown(from: Vec2, to: Vec2, gravity: f32, life: f32) -> Self {
        let velocity = (to - from) / life + Vec2::Y * gravity * life / 2.;
        Self { from, velocity, gravity, life, ..default() }
    }

    pub fn place(&self) -> Vec2 {
        let age = self.age.max(0.);
        (self.from + self.velocity * age - Vec2::Y * self.gravity * age * age / 2.).round()
    }

    /// Returns the particle as a bundle that is already in its place.
    pub fn placed(self) -> (Transform, Self) {
        (Transform::from_translation(self.place().extend(FOREGROUND)), self)
    }
}

fn fly(
    mut particles: Query<(Entity, &mut Particle, &mut Transform)>,
    mut commands: Commands,
    mut activity: ResMut<Activity>,
    time: Res<Time>,
) {
    for (entity, mut particle, mut transform) in &mut particles {
        activity.wake();
        particle.age += time.delta_secs();
        if particle.age >= particle.life {
            commands.entity(entity).despawn();
        }
        transform.translation = particle.place().extend(transform.translation.z);
        transform.rotation = Quat::from_rotation_z(particle.spin * particle.age.max(0.));
    }
}

fn play_frames(mut particles: Query<(&Particle, &mut Art)>) {
    for (particle, mut art) in particles.iter_mut().filter(|(particle, _)| particle.plays_once) {
        let frames = art.sprite.map_or(1, super::SpriteId::frame_count) as f32;
        art.frame = (particle.age / particle.life * frames) as usize;
    }
}
