//! Animates the cats, the holes and the moon. A cat's pose follows from the round's clock, so it is
//! on show exactly while the rules let it be caught.

use std::f32::consts::PI;

use bevy::sprite::Anchor;

use super::{
    input,
    rules::{Event, Kind, Patch, Visitor},
    scene::{Burrow, Cat, Fog, GROUND_Y, Glow, Hat, Lip, Lives, Moon, Omen, burrow_of},
};
use crate::{
    board::{CountIn, Meter},
    prelude::*,
    round::Millis,
    stage::Particle,
};

const CAT_SIZE: f32 = 44.;
/// A cat rises, taunts and ducks for these many milliseconds.
const RISE: f32 = 110.;
const TAUNT: Millis = 260;
const DUCK: f32 = 70.;
/// A caught cat hangs still for this many seconds before it tumbles.
const HIT_STOP: f32 = 0.1;
const DAZED: Color = Color::srgb(0.6, 0.55, 0.7);

/// Returns a visitor's sprites for standing, for being about to leave, and for being caught.
fn poses(kind: Kind) -> [SpriteId; 3] {
    match kind {
        Kind::Cat => [sprites::CAT_UP, sprites::CAT_TAUNT, sprites::CAT_CAUGHT],
        Kind::Golden => [sprites::GOLD_UP, sprites::GOLD_TAUNT, sprites::GOLD_CAUGHT],
        Kind::Decoy => [sprites::DECOY_UP, sprites::DECOY_UP, sprites::DECOY_HIT],
    }
}

/// Returns a visitor's picture, the share of it that is below ground, and its vertical stretch.
/// With `still`, which is reduced motion, it neither rises nor stretches.
pub fn pose(visitor: &Visitor, now: Millis, still: bool) -> (Art, f32, f32) {
    let [up, taunting, caught] = poses(visitor.kind).map(Art::new);
    let (age, left) = (now.saturating_sub(visitor.appeared), visitor.leaves.saturating_sub(now));
    match visitor.caught {
        Some(_) if still => return (caught, 0., 1.),
        None if still => return (up, 0., 1.),
        Some(at) => return (caught.frame(usize::from(now > at + 170)), 0., 1.),
        None => {}
    }
    let art = match (age, left) {
        (_, ..TAUNT) => taunting.frame(left as usize / 170),
        (200..270, _) => up.frame(1),
        (400..600, _) => up.frame(2 + visitor.hole.index() % 2),
        _ => up,
    };
    let (rise, duck) = ((age as f32 / RISE).min(1.), (1. - left as f32 / DUCK).max(0.));
    // The cat is at least half out in every frame, so that it is always plain to see.
    let sunk = 0.45 * (1. - EaseFunction::QuadraticOut.sample_clamped(rise) + duck);
    (art, sunk, 1. + 0.16 * (rise * PI).sin().max(0.))
}

/// Returns the player's hat and its place on `cat`. `pivot` is the cat's origin, measured from the
/// top left of its picture.
fn hat_on(cat: Art, pivot: Vec2, outfit: &Outfit) -> (Art, Transform) {
    match cat.sprite.and_then(|pose| pose.anchor(cat.frame)).zip(outfit.hat) {
        Some((crown, hat)) => {
            Art::new(hat).anchor(Anchor::BOTTOM_CENTER).at(crown.x - pivot.x, pivot.y - crown.y, 1.)
        }
        None => (Art::NONE, default()),
    }
}

type Drawn<'a> = (&'a mut Art, &'a mut Transform);

pub fn pose_cats(
    mut cats: Query<(&Cat, Drawn, &Children), Without<Hat>>,
    mut hats: Query<Drawn, With<Hat>>,
    (patch, outfit, theme): (Res<Current<Patch>>, Res<Outfit>, Res<Theme>),
) {
    for (cat, (mut art, mut transform), children) in &mut cats {
        let (picture, sunk, stretch) = pose(&cat.0, patch.now(), theme.reduced_motion);
        // It stands on the last row that is above ground.
        let rows = (CAT_SIZE * (1. - sunk)).round();
        let feet = Anchor(Vec2::new(0., 0.5 - (rows + 0.5) / CAT_SIZE));
        art.set_if_neq(picture.top_rows(rows).anchor(feet));
        transform.set_if_neq(transform.with_scale(Vec3::new(2. - stretch, stretch, 1.)));
        if let Ok((mut art, mut transform)) = hats.get_mut(children[0]) {
            let (hat, place) = hat_on(picture, Vec2::new(CAT_SIZE / 2., rows), &outfit);
            art.set_if_neq(hat);
            transform.set_if_neq(place);
        }
    }
}

pub fn knock_out_cats(
    mut events: MessageReader<Happened<Event>>,
    burrows: Query<(Entity, &Burrow)>,
    outfit: Res<Outfit>,
    mut effects: Effects,
) {
    for event in events.read() {
        let (Event::Caught { hole, .. }
        | Event::Missed(hole)
        | Event::Escaped(hole)
        | Event::DecoyHit(hole)) = **event
        else {
            continue;
        };
        let Some(at) = burrow_of(hole, &burrows).map(|burrow| effects.place_of(burrow)) else {
            continue;
        };
        match **event {
            Event::Caught { kind, .. } => {
                effects.puff(at, sprites::SWIPE);
                effects.sparks(at, if kind == Kind::Golden { 16 } else { 7 });
                // The cat tumbles out by the nearer side, or from the middle by either.
                let side = match input::direction(hole).x {
                    0 if rand::random() => 1.,
                    0 => -1.,
                    side => side as f32,
                };
                let from = at + Vec2::Y * (GROUND_Y + CAT_SIZE / 2.);
                let velocity = Vec2::new(side * 170., 250.);
                let tumble = Particle {
                    from,
                    velocity,
                    gravity: 1500.,
                    spin: -side * 9.,
                    age: -HIT_STOP,
                    life: 0.8,
                    ..default()
                };
                let cat = Art::new(poses(kind)[2]);
                let hat = hat_on(cat, Vec2::splat(CAT_SIZE / 2.), &outfit);
                effects
                    .throw(tumble, (cat, children![hat, Art::new(sprites::STARS).at(0., 14., 2.)]));
            }
            Event::Missed(_) => {
                effects.puff(at, sprites::DUST);
                effects.popup(at, t!("cat-miss"), Ink::Quiet);
            }
            Event::DecoyHit(_) => effects.popup(at, t!("cat-splat"), Ink::Red),
            _ => effects.puff(at, sprites::DUST),
        }
    }
}

/// Makes the holes flicker, and dulls them while a miss has dazed the paw. The holes grow hotter
/// and the moon fuller as the multiplier rises.
pub fn heat_patch(
    mut holes: Query<(&Glow, &mut Art)>,
    mut lips: Query<&mut Art, (With<Lip>, Without<Glow>)>,
    mut moon: Single<&mut Art, (With<Moon>, Without<Glow>, Without<Lip>)>,
    (patch, clock): (Res<Current<Patch>>, Res<SceneryClock>),
) {
    const FLICKERS: usize = 3;
    let heat = patch.multiplier() as usize - 1;
    let tint = if patch.dazed_until().is_some() { DAZED } else { Color::WHITE };
    for (glow, mut art) in &mut holes {
        let flicker = (clock.every(1) + glow.0.index()) % FLICKERS;
        let hole = match heat.checked_sub(1) {
            None => Art::new(sprites::HOLE).frame(flicker),
            Some(level) => Art::new(sprites::HOLE_HOT).frame(level * FLICKERS + flicker),
        };
        art.set_if_neq(hole.tint(tint));
    }
    for mut lip in &mut lips {
        lip.set_if_neq(lip.tint(tint));
    }
    let grown = moon.frame(heat);
    moon.set_if_neq(grown);
}

/// Shows the eyes that give away the next hole, and the fog, in rooms that have them.
pub fn haunt_patch(
    mut omens: Query<(&Omen, &mut Art), Without<Fog>>,
    mut fog: Query<&mut Art, With<Fog>>,
    (patch, count_in, clock): (Res<Current<Patch>>, CountIn, Res<SceneryClock>),
) {
    let next = patch.omen().filter(|_| !count_in.is_on());
    for (omen, mut art) in &mut omens {
        art.set_if_neq(if next == Some(omen.0) { Art::new(sprites::OMEN) } else { Art::NONE });
    }
    for mut bank in fog.iter_mut().filter(|bank| bank.sprite.is_some()) {
        bank.set_if_neq(bank.frame(clock.every(2)));
    }
}

pub fn show_lives(mut hearts: Single<&mut Meter, With<Lives>>, patch: Res<Current<Patch>>) {
    hearts.set_if_neq(Meter(patch.lives().unwrap_or(0)));
}
