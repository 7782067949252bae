//! The scenery that fills the window behind every page, and the props that move in it.

use std::ops::Range;

use bevy::{prelude::*, sprite::Anchor};

use super::{Art, Canvas, SceneryClock, SpriteId, StageSystems, sprites};
use crate::settings::ActiveSettings;

const FADE_PER_SECOND: f32 = 5.;
/// In a window taller than the scenery, this many rows at its top and bottom repeat.
const BAND: f32 = 48.;
const DEPTH: f32 = -500.;

pub fn plugin(app: &mut App) {
    let has_changed = resource_changed::<Backdrop>.or_else(resource_changed::<Canvas>);
    app.insert_resource(Backdrop { sprite: sprites::SCENE_MENU, dimmed: false })
        .add_systems(PreStartup, |mut commands: Commands| _ = commands.spawn(BackdropOrigin))
        .add_systems(
            PostUpdate,
            (spawn_scenery.run_if(has_changed), move_props, light)
                .chain()
                .in_set(StageSystems::Place),
        );
}

#[derive(Resource, PartialEq)]
pub struct Backdrop {
    /// This is the picture. Each sprite named `SPRITE/PROP` is a prop, which follows its anchors
    /// over it.
    pub sprite: SpriteId,
    /// This darkens the backdrop, for when a panel is in front of it.
    pub dimmed: bool,
}

/// Marks the entity at the backdrop's top left corner. Its children are lit as the backdrop is.
#[derive(Component)]
#[require(Name::new("Backdrop"), Transform, Visibility)]
pub struct BackdropOrigin;

#[derive(Component)]
struct Scenery;

/// An animated sprite on the backdrop. It holds the offset of the copy of the picture that it is on.
#[derive(Component)]
struct Prop(Vec2);

/// While its entity lives, the backdrop is this much brighter.
#[derive(Component, Default)]
pub struct Brighten(pub f32);

fn spawn_scenery(
    (backdrop, canvas): (Res<Backdrop>, Res<Canvas>),
    origin: Single<(Entity, &mut Transform), With<BackdropOrigin>>,
    old: Query<Entity, With<Scenery>>,
    mut commands: Commands,
) {
    old.iter().for_each(|entity| commands.entity(entity).despawn());
    let (origin, mut transform) = origin.into_inner();
    let size = backdrop.sprite.size();
    let corner = centred(size, canvas.size);
    transform.translation = Vec3::new(corner.x, -corner.y, DEPTH);
    let art = |sprite| Art::new(sprite).anchor(Anchor::TOP_LEFT);
    let is_prop = |prop: &SpriteId| {
        prop.info().name.split_once('/').is_some_and(|(of, _)| of == backdrop.sprite.info().name)
    };
    for (part, at) in tiles(size, canvas.size) {
        let offset = at - corner - part.min;
        let tile = Art { crop: Some(part), ..art(backdrop.sprite) }.at(offset.x, -offset.y, 0.);
        commands.spawn((Scenery, tile, ChildOf(origin)));
        let props = SpriteId::all().filter(is_prop);
        for (layer, prop) in (2_u8..).zip(props).filter(|_| part.size() == size) {
            commands.spawn((
                Scenery,
                Prop(offset),
                art(prop).at(0., 0., layer.into()),
                ChildOf(origin),
            ));
        }
    }
}

fn move_props(mut props: Query<(&Prop, &mut Art, &mut Transform)>, clock: Res<SceneryClock>) {
    for (prop, mut art, mut transform) in &mut props {
        if clock.is_changed() || art.is_added() {
            art.frame = clock.every(1);
            let at = prop.0 + art.sprite.and_then(|it| it.anchor(art.frame)).unwrap_or_default();
            (transform.translation.x, transform.translation.y) = (at.x, -at.y);
        }
    }
}

fn light(
    (backdrop, settings, time): (Res<Backdrop>, Res<ActiveSettings>, Res<Time>),
    children: Single<&Children, With<BackdropOrigin>>,
    mut sprites: Query<&mut Art>,
    brightening: Query<&Brighten>,
    mut lit: Local<Option<(SpriteId, f32)>>,
) {
    let wanted = match (settings.high_contrast, backdrop.dimmed) {
        (true, _) => 0.25,
        (false, true) => 0.6,
        (false, false) => 1. + brightening.iter().map(|by| by.0).sum::<f32>(),
    };
    // The first scene is lit at once. Later ones come up out of the dark.
    let from = match *lit {
        None => wanted,
        Some((sprite, light)) if sprite == backdrop.sprite => light,
        Some(_) => 0.2,
    };
    let step = if settings.reduced_motion { 1. } else { time.delta_secs() * FADE_PER_SECOND };
    let light = from + (wanted - from).clamp(-step, step);
    *lit = Some((backdrop.sprite, light));
    let mut sprites = sprites.iter_many_mut(*children);
    while let Some(mut art) = sprites.fetch_next() {
        art.set_if_neq(art.tint(Color::srgb(light, light, light)));
    }
}

fn centred(art: Vec2, canvas: Vec2) -> Vec2 {
    -((art - canvas) / 2.).round()
}

/// Returns the parts of a picture that cover `canvas`, each with the place of its corner. The
/// picture is centred and repeats sideways.
fn tiles(size: Vec2, canvas: Vec2) -> impl Iterator<Item = (Rect, Vec2)> {
    let middle = centred(size, canvas);
    let below = middle.y + size.y;
    let rows = move |from, to| Rect::new(0., from, size.x, to);
    repeats(middle.y, BAND, 0.0..middle.y)
        .map(move |y| (rows(0., BAND), y))
        .chain([(rows(0., size.y), middle.y)])
        .chain(repeats(below, BAND, below..canvas.y).map(move |y| (rows(size.y - BAND, size.y), y)))
        .filter(|(part, _)| !part.is_empty())
        .flat_map(move |(part, y)| {
            repeats(middle.x, size.x, 0.0..canvas.x).map(move |x| (part, Vec2::new(x, y)))
        })
}

/// Returns where copies of this `length` must begin to cover `span`, if one begins at `start`.
fn repeats(start: f32, length: f32, span: Range<f32>) -> impl Iterator<Item = f32> {
    let steps = |to: f32| (to - start) / length;
    (steps(span.start).floor() as i32..steps(span.end).ceil() as i32)
        .map(move |step| start + step as f32 * length)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_scenery_covers_any_window_once() {
        let art = Vec2::new(640., 480.);
        for (width, height) in [
            (320., 240.),
            (426.5, 240.),
            (320., 481.),
            (2560., 240.),
            (320., 2160.),
            (639., 1079.5),
        ] {
            let window = Rect::new(0., 0., width, height);
            let places: Vec<_> = tiles(art, window.size())
                .map(|(part, at)| Rect::from_corners(at, at + part.size()).intersect(window))
                .collect();
            let area: f32 = places.iter().map(|place| place.size().element_product()).sum();
            assert_eq!(area, width * height);
            for (index, place) in places.iter().enumerate() {
                assert!(places[..index].iter().all(|other| other.intersect(*place).is_empty()));
            }
        }
    }
}
