//! The scenery that fills the window behind every page.

use std::ops::Range;

use bevy::prelude::*;

use super::{Quad, Quads, Sheets};
use crate::ui::{Scenery, Theme, sprites};

const FADE_PER_SECOND: f32 = 5.;
/// In a window taller than the scenery, this many rows at its top and bottom repeat.
const BAND: f32 = 48.;

/// The sprite on show, and its light from 0 to 1.
type Lit = Option<(&'static str, f32)>;

pub(super) fn hang(
    (scenery, theme, time): (Res<Scenery>, Res<Theme>, Res<Time>),
    mut sheets: Sheets,
    mut quads: ResMut<Quads>,
    mut lit: Local<Lit>,
) {
    let Some(entry) = sprites::find(scenery.sprite) else { return };
    let wanted = match (theme.high_contrast, scenery.dimmed) {
        (true, _) => 0.25,
        (false, true) => 0.6,
        (false, false) => 1.,
    };
    // The first scene is lit at once. Later ones come up out of the dark.
    let from = match *lit {
        None => wanted,
        Some((sprite, light)) if sprite == scenery.sprite => light,
        Some(_) => 0.2,
    };
    let step = if theme.reduced_motion { 1. } else { time.delta_secs() * FADE_PER_SECOND };
    let light = from + (wanted - from).clamp(-step, step);
    *lit = Some((scenery.sprite, light));

    let (image, tint) = (sheets.of(entry), Color::srgb(light, light, light).into());
    quads.extend(tiles(entry.rect(0), theme.canvas).map(|(from, at)| {
        let to = Rect::from_corners(at * theme.scale, (at + from.size()) * theme.scale);
        Quad { image, from, to, tint }
    }));
}

/// The parts of `art` that cover `canvas`, each with the place of its corner. The art is centred
/// and repeats sideways.
fn tiles(art: Rect, canvas: Vec2) -> impl Iterator<Item = (Rect, Vec2)> {
    let middle = -((art.size() - canvas) / 2.).round();
    let below = middle.y + art.height();
    let top = Rect { max: art.max.with_y(art.min.y + BAND), ..art };
    let bottom = Rect { min: art.min.with_y(art.max.y - BAND), ..art };
    repeats(middle.y, BAND, 0.0..middle.y)
        .map(move |y| (top, y))
        .chain([(art, middle.y)])
        .chain(repeats(below, BAND, below..canvas.y).map(move |y| (bottom, y)))
        .flat_map(move |(part, y)| {
            repeats(middle.x, art.width(), 0.0..canvas.x).map(move |x| (part, Vec2::new(x, y)))
        })
}

/// Where copies `length` long begin, in step with one at `start`, so as to cover `span`.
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
        let art = Rect::new(0., 0., 640., 480.);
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
