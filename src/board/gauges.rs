//! Rows of hearts and time bars, which any board may use.

use bevy::prelude::*;

use super::display;
use crate::{
    session::{Countdown, RoundSystems},
    stage::{SpriteId, sprites},
    ui::{Picture, Present, PresentSystems, Widget, kit},
};

pub fn plugin(app: &mut App) {
    app.add_systems(Present, drain_time_bars.in_set(RoundSystems::Show)).add_systems(
        Present,
        light_meters.in_set(PresentSystems::Scenes).after(RoundSystems::Show),
    );
}

/// Says how many sprites in a row, such as hearts, are lit.
#[derive(Component, PartialEq)]
pub struct Meter(pub u32);

pub fn meter(sprite: SpriteId, length: u32) -> Widget {
    kit::row().gap(1.).children((0..length).map(|_| kit::sprite(sprite))).with(Meter(length))
}

fn light_meters(
    meters: Query<(&Meter, &Children), Changed<Meter>>,
    mut pictures: Query<&mut Picture>,
) {
    for (meter, children) in &meters {
        for (place, &child) in (0..).zip(children) {
            if let Ok(mut picture) = pictures.get_mut(child) {
                picture.frame = usize::from(place >= meter.0);
            }
        }
    }
}

/// A bar that follows the [`Countdown`]. The number is its width when it is full.
#[derive(Component)]
struct TimeBar(f32);

pub fn time_bar(width: f32) -> Widget {
    kit::bar(width, 0., false).child(
        kit::framed(sprites::BAR).size(width, kit::BAR_HEIGHT).at(0., 0.).with(TimeBar(width)),
    )
}

fn drain_time_bars(
    mut bars: Query<(&TimeBar, &mut Node, &mut Picture)>,
    countdown: Res<Countdown>,
) {
    for (bar, mut node, mut picture) in &mut bars {
        let part = countdown.part_left();
        display(&mut node, part > 0.);
        node.map_unchanged(|node| &mut node.width)
            .set_if_neq(px((bar.0 * part).round().max(kit::BAR_HEIGHT)));
        picture.frame = 1 + usize::from(countdown.is_nearly_out());
    }
}
