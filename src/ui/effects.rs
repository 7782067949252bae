//! Pop-ups and particles. They are drawn over the page and never take a press.

use bevy::prelude::*;
use rand::RngExt;

use super::{Front, Ink, Picture, Theme, Voice, focus::Places, sprites, widget::Words};

const GRAVITY: f32 = 260.;
const POPUP_WIDTH: f32 = 200.;

pub fn plugin(app: &mut App) {
    app.add_message::<Effect>()
        .add_systems(PostUpdate, (spawn_effects, fly).chain().before(super::lettering::set_words));
}

#[derive(Message)]
pub struct Effect {
    /// The key of the widget that it starts from.
    pub at: String,
    pub flourish: Flourish,
}

pub enum Flourish {
    /// Words that rise. They tell something, so with reduced motion they stay, but stand still.
    Popup(String, Ink),
    /// A sprite that plays once.
    Puff(&'static str),
    Sparks(u32),
    /// Falls over the whole window.
    Sweets,
}

impl Flourish {
    pub fn at(self, key: impl ToString) -> Effect {
        Effect { at: key.to_string(), flourish: self }
    }
}

#[derive(Component)]
#[require(Node, GlobalZIndex(1))]
struct Particle {
    /// Its top left corner, in art pixels.
    at: Vec2,
    velocity: Vec2,
    weight: f32,
    age: f32,
    life: f32,
    plays_once: bool,
    /// It goes when the page does.
    page: String,
}

fn spawn_effects(
    mut effects: MessageReader<Effect>,
    mut commands: Commands,
    front: Res<Front>,
    places: Places,
    theme: Res<Theme>,
) {
    let mut dice = rand::rng();
    let still = |at, life| Particle {
        at,
        velocity: Vec2::ZERO,
        weight: 0.,
        age: 0.,
        life,
        plays_once: true,
        page: front.page.clone(),
    };
    let picture = |sprite, frame| {
        let size = sprites::size(sprite);
        let node = Node { width: px(size.x), height: px(size.y), ..default() };
        (Picture { sprite, frame, tint: Color::WHITE }, node)
    };
    for Effect { at, flourish } in effects.read() {
        let Some(source) = front.entity(at) else { continue };
        let centre = places.whole(source).center() / theme.scale;
        match flourish {
            Flourish::Popup(text, ink) => {
                let at = centre - Vec2::new(POPUP_WIDTH / 2., 24.);
                let rise = if theme.reduced_motion { 0. } else { -26. };
                commands.spawn((
                    Particle { velocity: Vec2::Y * rise, ..still(at, 0.65) },
                    Words {
                        text: text.clone(),
                        voice: Voice::Heading,
                        ink: *ink,
                        justify: Justify::Center,
                        wraps: true,
                    },
                    TextShadow { offset: Vec2::splat(1.), color: Color::BLACK },
                    Node { width: px(POPUP_WIDTH), ..default() },
                    GlobalZIndex(2),
                ));
            }
            _ if theme.reduced_motion => {}
            Flourish::Puff(sprite) => {
                commands
                    .spawn((still(centre - sprites::size(sprite) / 2., 0.22), picture(sprite, 0)));
            }
            Flourish::Sparks(count) => {
                for _ in 0..*count {
                    let way = Vec2::from_angle(dice.random_range(-3.4..0.3));
                    let velocity = way * dice.random_range(50.0..120.);
                    let life = dice.random_range(0.3..0.55);
                    commands.spawn((
                        Particle { velocity, weight: 1., ..still(centre, life) },
                        picture("spark", 0),
                    ));
                }
            }
            Flourish::Sweets => {
                for sweet in 0..48 {
                    let at = Vec2::new(
                        dice.random_range(0.0..theme.canvas.x),
                        dice.random_range(-140.0..-10.),
                    );
                    let velocity =
                        Vec2::new(dice.random_range(-20.0..20.), dice.random_range(30.0..90.));
                    let particle =
                        Particle { velocity, weight: 0.4, plays_once: false, ..still(at, 3.) };
                    commands.spawn((particle, picture("sweet", sweet)));
                }
            }
        }
    }
}

fn fly(
    mut particles: Query<(Entity, &mut Particle, &mut UiTransform, Option<&mut Picture>)>,
    mut commands: Commands,
    front: Res<Front>,
    time: Res<Time>,
) {
    let step = time.delta_secs();
    for (entity, mut particle, mut transform, picture) in &mut particles {
        if particle.age >= particle.life || particle.page != front.page {
            commands.entity(entity).despawn();
            continue;
        }
        transform.translation = Val2::px(particle.at.x.round(), particle.at.y.round());
        if let Some(mut picture) = picture.filter(|_| particle.plays_once) {
            let frames = sprites::frame_count(picture.sprite) as f32;
            picture.frame = (particle.age / particle.life * frames) as usize;
        }
        let Particle { at, velocity, weight, age, .. } = &mut *particle;
        velocity.y += GRAVITY * *weight * step;
        *at += *velocity * step;
        *age += step;
    }
}
