//! The cauldron, in which sweets heap up with what is at stake.

use rand::RngExt;

use super::{
    rules::{Event, LIVES, Play, Side, Table, Variant, Verdict},
    sides::{Hearts, SideNode},
};
use crate::{
    board::{ScoreDisplay, meter, sprite_area},
    prelude::*,
    stage::Particle,
};

/// Each frame of the heap of sweets needs a pot of at least this size.
const HEAPS: [i32; 6] = [1, 2, 4, 7, 12, 20];
const BOIL_SECONDS: f32 = 0.6;
const MOST_SWEETS: i32 = 24;

#[derive(Component)]
pub struct Cauldron;

#[derive(Component)]
#[require(Art::NONE)]
pub struct Brew;

/// Marks the sprite on top of the cauldron: the heap of sweets, or the froth of a lost pot.
#[derive(Component)]
#[require(Art::NONE, Tween::at_rest(BOIL_SECONDS))]
pub struct Topping;

pub fn cauldron(variant: Variant) -> Widget {
    let sprites = children![(Brew, children![(Topping, Transform::from_xyz(0., 0., 1.))])];

    // With a rival, each side has its own lives.
    let lives = (variant.has_stakes() && variant.rival.is_none())
        .then(|| meter(sprites::ICON_HEART, LIVES).with(Hearts(Side::First)).silent());
    column()
        .gap(1.)
        .child(sprite_area(sprites::CAULDRON.size(), sprites).with(Cauldron))
        .child(lives)
}

pub fn stir_pot(
    mut events: MessageReader<Happened<Event>>,
    (cauldron, mut topping): (Single<Entity, With<Cauldron>>, Single<&mut Tween, With<Topping>>),
    (sides, score): (Query<(Entity, &SideNode)>, Single<Entity, With<ScoreDisplay>>),
    (table, settings): (Res<Current<Table>>, Res<ActiveSettings>),
    mut effects: Effects,
) {
    let mut dice = rand::rng();
    for event in events.read() {
        let Event::Played(Play { side, verdict }) = **event else { continue };
        let mouth = effects.place_of(*cauldron) + Vec2::Y * 12.;
        match verdict {
            // Without stakes the points go to the score, which shows them itself.
            Verdict::Right { points, .. } if table.variant().has_stakes() => {
                effects.popup(mouth, t!("points-won", points = points), Ink::Green)
            }
            Verdict::Right { .. } => {}
            Verdict::Banked { points } => {
                let rival = sides.iter().find(|(_, node)| side == Side::Second && node.0 == side);
                let purse = effects.place_of(rival.map_or(*score, |(node, _)| node));
                for sweet in 0..(points + 3).min(MOST_SWEETS) {
                    let from = mouth + Vec2::X * dice.random_range(-12.0..12.);
                    let flight =
                        Particle::thrown(from, purse, dice.random_range(300.0..900.), 0.45);
                    effects.throw_sweet(
                        Particle { age: -0.025 * sweet as f32, ..flight },
                        sweet as usize,
                    );
                }
            }
            Verdict::Wrong { lost, .. } => {
                topping.play(&settings);
                for sweet in 0..lost.min(MOST_SWEETS) as usize {
                    let velocity =
                        Vec2::new(dice.random_range(-70.0..70.), dice.random_range(80.0..170.));
                    let spill = Particle {
                        from: mouth,
                        velocity,
                        gravity: 700.,
                        spin: 8.,
                        life: 0.6,
                        ..default()
                    };
                    effects.throw(spill, Art::new(sprites::SWEET).frame(sweet));
                }
            }
            Verdict::TimedOut => topping.play(&settings),
        }
    }
}

pub fn fill_cauldron(
    brew: Single<(&mut Art, &mut Transform), With<Brew>>,
    topping: Single<(&Tween, &mut Art), (With<Topping>, Without<Brew>)>,
    (table, clock): (Res<Current<Table>>, Res<SceneryClock>),
) {
    const BUBBLES: usize = 4;
    let ((mut brew, mut transform), (boiling, mut topping)) =
        (brew.into_inner(), topping.into_inner());
    let heap = HEAPS.iter().rposition(|&least| table.pot() >= least);
    let heat = (table.streak() as usize).div_ceil(3).min(2);
    brew.set_if_neq(Art::new(sprites::CAULDRON).frame(heat * BUBBLES + clock.every(1) % BUBBLES));
    topping.set_if_neq(match boiling.is_playing() {
        true => Art::new(sprites::CAULDRON_BOIL)
            .frame((boiling.progress() * sprites::CAULDRON_BOIL.frame_count() as f32) as usize),
        false => heap.map_or(Art::NONE, |heap| Art::new(sprites::CAULDRON_SWEETS).frame(heap)),
    });
    // The more there is to lose, the harder it rattles.
    let rattle = [0., 1., 0., -1.][clock.every(1) % 4] * heap.unwrap_or(0).saturating_sub(1) as f32;
    transform.set_if_neq(
        Transform::from_xyz((rattle / 2.).round(), 0., 0.)
            .with_rotation(Quat::from_rotation_z(rattle * 0.03)),
    );
}
