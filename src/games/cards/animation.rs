//! A card slides from the deck, turns and lands, and the one before it goes to the trail.

use std::f32::consts::PI;

use super::{
    rules::{Card, Event, Table, Verdict},
    scene::{FaceUp, MINI_PITCH, REACH, Trail, TrailCard, TurningCard, card_art},
};
use crate::{board::CountIn, prelude::*, round::Rules};

/// The card is edge on at this share of the animation, and has landed at the next.
const EDGE_ON: f32 = 0.2;
const LANDED: f32 = 0.5;
/// This depth puts the moving card in front of the deck and the portraits.
const IN_THE_AIR: f32 = 50.;

/// Lets the solo and the party rules share the animation of a turning card.
pub trait Dealt: Rules {
    fn face_up(&self) -> Card;
    fn was_called_wrong(&self) -> bool;
}

impl Dealt for Table {
    fn face_up(&self) -> Card {
        self.face()
    }

    fn was_called_wrong(&self) -> bool {
        self.last_play().is_some_and(|play| play.verdict.is_loss())
    }
}

pub fn start_turning(
    mut events: MessageReader<Happened<Event>>,
    (mut card, face): (Single<&mut Tween, With<TurningCard>>, Single<Entity, With<FaceUp>>),
    (table, settings): (Res<Current<Table>>, Res<ActiveSettings>),
    mut effects: Effects,
) {
    for event in events.read() {
        let at = effects.place_of(*face);
        match **event {
            Event::Turned(_) => card.play(&settings),
            Event::Played(play) if matches!(play.verdict, Verdict::Right { .. }) => {
                effects
                    .sparks(at + Vec2::Y * 30., 4 + 2 * table.streak().clamp(0, 6).unsigned_abs());
            }
            Event::Reshuffled => {
                effects.popup(at + Vec2::X * REACH, t!("cards-reshuffled"), Ink::Blue)
            }
            _ => {}
        }
    }
}

pub fn turn_card<R: Dealt>(
    card: Single<(&Tween, &mut Art, &mut Transform), With<TurningCard>>,
    (table, count_in): (Res<Current<R>>, CountIn),
    (outfit, theme): (Res<Outfit>, Res<Theme>),
) {
    let (tween, mut art, mut transform) = card.into_inner();
    let is_face_down = tween.progress() < EDGE_ON;
    art.set_if_neq(match is_face_down || count_in.is_on() {
        true => Art::new(outfit.card_back),
        false => card_art(table.face_up(), false, &theme),
    });
    let width = match is_face_down {
        true => 1. - tween.between(0., EDGE_ON),
        false => EaseFunction::BackOut.sample_clamped(tween.between(EDGE_ON, LANDED)),
    };
    let (flight, settling) = (tween.between(0., LANDED), tween.between(LANDED, 1.));
    let lift = (flight * PI).sin().max(0.);
    // It lands with a bump, or shakes its head at a wrong call.
    let is_wrong = table.was_called_wrong();
    let wobble = (settling * PI * if is_wrong { 5. } else { 2. }).sin() * (1. - settling);
    let bump = if is_wrong { Vec2::X * 6. } else { Vec2::NEG_Y * 3. } * wobble;
    let slide = REACH * (1. - EaseFunction::QuadraticOut.sample_clamped(flight));
    transform.set_if_neq(Transform {
        translation: (Vec2::new(slide, 10. * lift) + bump).round().extend(IN_THE_AIR),
        rotation: Quat::from_rotation_z(0.16 * lift),
        scale: Vec3::new(width.max(0.04), 1., 1.) * (1. + 0.14 * lift),
    });
}

pub fn lay_trail(
    mut cards: Query<(&TrailCard, &mut Art, &mut Transform)>,
    (trail, face): (Single<(Entity, &Trail)>, Single<Entity, With<FaceUp>>),
    tween: Single<&Tween, With<TurningCard>>,
    (table, theme, effects): (Res<Current<Table>>, Res<Theme>, Effects),
) {
    let (past, in_row) = (table.trail(), table.row().len() - 1);
    let (node, &Trail(room)) = *trail;
    let arrival = EaseFunction::CubicInOut.sample_clamped(tween.between(0., LANDED));
    // The row makes way for its newest card, and stays centred until it is full.
    let making_way = (1. - arrival) * if past.len() > room { 1. } else { 0.5 };
    let newest = (past.len().min(room) as f32 - 1.) / 2.;
    for (&TrailCard(age), mut art, mut transform) in &mut cards {
        let Some(&card) = past.iter().nth_back(age) else { continue };
        // Cards from before the present row lie in shadow, and a little lower.
        let is_spent = age >= in_row;
        let lies_at = Vec2::new((newest - age as f32) * MINI_PITCH, -f32::from(is_spent));
        if age == 0 && arrival < 1. {
            let at = (effects.place_of(*face) - effects.place_of(node)).lerp(lies_at, arrival);
            let place = Transform::from_translation(at.round().extend(1.));
            art.set_if_neq(card_art(card, false, &theme));
            transform.set_if_neq(place.with_scale(Vec3::splat(1. - arrival * 0.68)));
        } else {
            let shade = if is_spent { 0.6 } else { 1. };
            let at = lies_at + Vec2::X * making_way * MINI_PITCH;
            art.set_if_neq(card_art(card, true, &theme).tint(Color::srgb(shade, shade, shade)));
            transform.set_if_neq(Transform::from_translation(at.round().extend(0.)));
        }
    }
}
