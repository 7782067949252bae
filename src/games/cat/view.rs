//! The pumpkin patch. Every pose follows from the round's clock, so it stays inside its interval.

use bevy::prelude::*;

use super::{
    controls,
    feedback::LAST_SECONDS,
    rules::{Hole, Kind, LIVES, Patch, Visitor},
};
use crate::{
    input::Family,
    keeper::Profile,
    round::{Millis, Mode},
    session::Stage,
    ui::{Ambience, Widget, kit::*},
};

const CELL: Vec2 = Vec2::new(68., 56.);
const HOLE_AT: Vec2 = Vec2::new(4., 27.);
/// The line in the hole's sprite below which a visitor is hidden.
const HOLE_DEPTH: f32 = 20.;
const VISITOR_SIZE: f32 = 44.;
/// Room above a visitor for its hat and its jump.
const HEADROOM: f32 = 20.;

const RISE: f32 = 110.;
const TAUNT: Millis = 260;
const DUCK: f32 = 70.;
const REEL: f32 = 330.;

pub fn board(stage: Stage) -> Option<Widget> {
    let patch = stage.rules::<Patch>()?;
    // Large keycaps stand between the holes, where they hide no cat.
    let gap = (stage.theme.em - 7.).max(0.).round();
    let cell = |&hole: &Hole| {
        let visitor = patch.visitor(hole).filter(|_| !stage.is_veiled());
        let figure = visitor.map(|visitor| pose(visitor, &stage));
        // The holes dull while the paw is dazed.
        let glow =
            if patch.dazed_until().is_some() { Color::srgb(0.6, 0.55, 0.7) } else { Color::WHITE };
        let on_keys = stage.prompts.device.family() == Some(Family::Keys) && !stage.is_replay();
        let key =
            stage.prompts.glyph_in_hand(controls::action(hole)).filter(|_| on_keys).map(|key| {
                key.key("key").style(|node| {
                    (node.position_type, node.left, node.bottom) =
                        (PositionType::Absolute, px(2. - gap), px(2));
                })
            });
        let cell = burrow(stage.ambience.beat(3.) + hole.index(), glow, figure).child(key);
        let cell = controls::swipeable(cell, hole);
        match visitor.filter(|visitor| visitor.is_up()) {
            Some(visitor) => cell.detail(super::feedback::name(visitor.kind)),
            None => cell,
        }
    };
    let holes = Hole::ALL.chunks(3).map(|holes| row().gap(gap).children(holes.iter().map(cell)));
    Some(column().gap(0.).child(gauge(patch, &stage)).children(holes))
}

/// The time or the lives, where the eye already is.
fn gauge(patch: &Patch, stage: &Stage) -> Widget {
    let round = &stage.session.round;
    let gauge = match round.time_left() {
        Some(left) => {
            bar(CELL.x * 2., left as f32 / (left + round.now()) as f32, left <= LAST_SECONDS * 1000)
        }
        None => hearts(patch.lives().unwrap_or(0), LIVES),
    };
    gauge.key("gauge")
}

fn burrow(flicker: usize, glow: Color, figure: Option<Widget>) -> Widget {
    let window = Widget::default()
        .size(CELL.x, VISITOR_SIZE + HEADROOM)
        .at(0., HOLE_AT.y + HOLE_DEPTH - VISITOR_SIZE - HEADROOM)
        .style(|node| node.overflow = Overflow::clip())
        .child(figure.map(|figure| figure.at((CELL.x - VISITOR_SIZE) / 2., HEADROOM)));
    Widget::default().size(CELL.x, CELL.y).children([
        sprite("hole").frame(flicker).tint(glow).at(HOLE_AT.x, HOLE_AT.y),
        window,
        sprite("hole-lip").tint(glow).at(HOLE_AT.x, HOLE_AT.y),
    ])
}

/// Up, about to leave, and caught.
fn poses(kind: Kind) -> [&'static str; 3] {
    match kind {
        Kind::Cat => ["cat-up", "cat-taunt", "cat-caught"],
        Kind::Golden => ["gold-up", "gold-taunt", "gold-caught"],
        Kind::Decoy => ["decoy-up", "decoy-up", "decoy-hit"],
    }
}

fn pose(visitor: &Visitor, stage: &Stage) -> Widget {
    let now = stage.session.round.now();
    let (age, left) = (now.saturating_sub(visitor.appeared), visitor.leaves.saturating_sub(now));
    let [up, taunting, caught] = poses(visitor.kind);
    let still = stage.theme.reduced_motion;
    // `sunk` is the part of it below ground, and `stretch` its height.
    let (figure, sunk, stretch) = match visitor.caught {
        Some(at) => {
            let since = now.saturating_sub(at) as f32;
            let stars = (visitor.kind != Kind::Decoy)
                .then(|| sprite("stars").frame(since as usize / 70).at(6., 4.));
            let sunk = ((since - REEL) / DUCK).clamp(0., 1.) * 1.5;
            let figure =
                stage.profile.dress_cat(caught, if still { 0 } else { since as usize / 170 });
            (
                figure.child(stars),
                if still { sunk.floor() * 1.5 } else { sunk },
                1. - 0.3 * (1. - since / 90.).max(0.),
            )
        }
        None => {
            let (rise, duck) = ((age as f32 / RISE).min(1.), (1. - left as f32 / DUCK).max(0.));
            let glance = match age {
                200..270 => 1,
                400..600 => 2 + visitor.hole.index() % 2,
                _ => 0,
            };
            let figure = match left {
                ..TAUNT if !still => stage.profile.dress_cat(taunting, left as usize / 170),
                _ => stage.profile.dress_cat(up, if still { 0 } else { glance }),
            };
            // Half out from its first frame to its last, so that it is always plain to see.
            let sunk = 0.45 * (1. - rise).powi(2) + 0.45 * duck;
            (figure, if still { 0. } else { sunk }, 1. + 0.16 * (rise * std::f32::consts::PI).sin())
        }
    };
    let stretch = if still { 1. } else { stretch };
    figure.stretch(2. - stretch, stretch).nudge(0., VISITOR_SIZE * (sunk + (1. - stretch) / 2.))
}

pub fn poster(mode: &Mode, ambience: &Ambience, profile: &Profile) -> Widget {
    let shown = |picture| mode.rules.iter().any(|(shown, _)| *shown == picture);
    let beat = ambience.beat(2.);
    let guests = match shown("gold-up") {
        true => [("decoy-up", beat), ("cat-taunt", beat), ("gold-up", 2)],
        false => [("cat-up", 3), ("cat-taunt", beat), ("cat-up", [0, 0, 1, 2, 2][beat % 5])],
    };
    row().children(
        guests
            .map(|(pose, frame)| burrow(beat, Color::WHITE, Some(profile.dress_cat(pose, frame)))),
    )
}
