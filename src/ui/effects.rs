//! Pop-ups and particles that start from something on the page. They never take a press.

use bevy::{ecs::system::SystemParam, prelude::*, ui::UiSystems};
use rand::RngExt;

use super::{
    Ink, Nudge, Page, Picture, Places, Theme, Widget,
    kit::{heading, plaque},
};
use crate::stage::{Art, Canvas, Particle, sprites};

const GRAVITY: f32 = 260.;
/// This is half the width of a wide sign.
const SIGN_MARGIN: f32 = 70.;
const POPUP: Vec2 = Vec2::new(200., 14.);

pub fn plugin(app: &mut App) {
    app.add_systems(
        PostUpdate,
        (drop_stale_effects, place_over_page).chain().before(UiSystems::Prepare),
    );
}

/// Marks an effect, which is despawned when the page with this key goes.
#[derive(Component)]
struct Effect(String);

#[derive(SystemParam)]
pub struct Effects<'w, 's> {
    commands: Commands<'w, 's>,
    places: Places<'w, 's>,
    page: Res<'w, Page>,
    canvas: Res<'w, Canvas>,
    theme: Res<'w, Theme>,
}

impl Effects<'_, '_> {
    /// Returns the middle of a UI node, on the canvas.
    pub fn place_of(&self, node: Entity) -> Vec2 {
        self.canvas.middle_of(self.places.whole(node))
    }

    pub fn middle(&self) -> Vec2 {
        self.canvas.size * Vec2::new(0.5, -0.5)
    }

    /// Shows words that rise. With reduced motion they stand still, and stay longer to be noticed.
    pub fn popup(&mut self, at: Vec2, text: impl Into<String>, ink: Ink) {
        let (rise, life) = if self.theme.reduced_motion { (0., 0.9) } else { (26., 0.65) };
        let from = at + Vec2::Y * 17.;
        self.words(Particle { from, velocity: Vec2::Y * rise, life, ..default() }, text, ink);
    }

    /// Shows words that wait a moment, and then fly to `to`.
    pub fn fly_words(&mut self, from: Vec2, to: Vec2, text: impl Into<String>, ink: Ink) {
        if self.theme.reduced_motion {
            return self.popup(from, text, ink);
        }
        let flight = Particle::thrown(from + Vec2::Y * 17., to, -GRAVITY * 2., 0.3);
        self.words(Particle { age: -0.25, ..flight }, text, ink);
    }

    /// Plays a sprite's frames once.
    pub fn puff(&mut self, at: Vec2, sprite: crate::stage::SpriteId) {
        self.throw(
            Particle { from: at, life: 0.22, plays_once: true, ..default() },
            Art::new(sprite),
        );
    }

    pub fn sparks(&mut self, at: Vec2, count: u32) {
        let mut dice = rand::rng();
        for _ in 0..count {
            let velocity =
                Vec2::from_angle(dice.random_range(-0.3..3.4)) * dice.random_range(50.0..120.);
            let life = dice.random_range(0.3..0.55);
            let spark = Particle {
                from: at,
                velocity,
                gravity: GRAVITY,
                life,
                plays_once: true,
                ..default()
            };
            self.throw(spark, Art::new(sprites::SPARK));
        }
    }

    /// Throws any sprites across the canvas, unless motion is reduced.
    pub fn throw(&mut self, particle: Particle, sprites: impl Bundle) {
        if !self.theme.reduced_motion {
            self.commands.spawn((Effect(self.page.key.clone()), particle.placed(), sprites));
        }
    }

    /// Throws a sweet as a UI node, so that it passes over panels and buttons, unlike the canvas.
    pub fn throw_sweet(&mut self, particle: Particle, kind: usize) {
        if !self.theme.reduced_motion {
            let picture = Picture { sprite: sprites::SWEET, frame: kind, tint: Color::WHITE };
            self.over_page(particle, sprites::SWEET.size(), picture);
        }
    }

    /// Drops sweets over the whole window.
    pub fn shower(&mut self) {
        let mut dice = rand::rng();
        for kind in 0..48 {
            let from = Vec2::new(
                dice.random_range(0.0..self.canvas.size.x),
                dice.random_range(10.0..140.),
            );
            let velocity = Vec2::new(dice.random_range(-20.0..20.), dice.random_range(-90.0..-30.));
            self.throw_sweet(
                Particle { from, velocity, gravity: GRAVITY * 0.4, life: 2.5, ..default() },
                kind,
            );
        }
    }

    /// Shows a widget at a place on the canvas for `life` seconds, moved in from the window's sides.
    pub fn sign(&mut self, at: Vec2, widget: Widget, life: f32) -> Entity {
        let margin = SIGN_MARGIN.min(self.canvas.size.x / 2.);
        let from = at.with_x(at.x.clamp(margin, self.canvas.size.x - margin));
        let root = self.over_page(Particle { from, life, ..default() }, POPUP, ());
        self.commands.queue(widget.spawn_under(root));
        root
    }

    fn words(&mut self, particle: Particle, text: impl Into<String>, ink: Ink) {
        // On a plaque, since they pass over pale cards as well as the night.
        let label = plaque().pad(4., 2.).child(heading(text).ink(ink).one_line());
        let root = self.over_page(particle, POPUP, ());
        self.commands.queue(label.spawn_under(root));
    }

    fn over_page(&mut self, particle: Particle, size: Vec2, paint: impl Bundle) -> Entity {
        let corner = -(size / 2.).floor();
        let node = Node {
            left: px(corner.x),
            top: px(corner.y),
            width: px(size.x),
            height: px(size.y),
            align_items: AlignItems::Center,
            justify_content: JustifyContent::Center,
            ..default()
        };
        let effect = Effect(self.page.key.clone());
        self.commands.spawn((effect, particle, node, Nudge::default(), GlobalZIndex(1), paint)).id()
    }
}

fn drop_stale_effects(effects: Query<(Entity, &Effect)>, page: Res<Page>, mut commands: Commands) {
    for (entity, _) in effects.iter().filter(|(_, effect)| effect.0 != page.key) {
        commands.entity(entity).despawn();
    }
}

pub(super) fn place_over_page(mut particles: Query<(&Particle, &mut Nudge)>) {
    for (particle, mut nudge) in &mut particles {
        nudge.0 = particle.place() * Vec2::new(1., -1.);
    }
}
