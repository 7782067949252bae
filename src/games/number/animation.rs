//! The ghost floats, points the way, and turns its card.

use std::f32::consts::PI;

use super::{
    rules::{Event, Seance, Verdict},
    scene::{Ghost, GhostCard, GhostSprite, SecretNumber},
};
use crate::{prelude::*, stage::Brighten, ui::Nudge};

/// The card is edge on at this share of the reveal, and its number can be read at the next.
const EDGE_ON: f32 = 0.25;
const LEGIBLE: f32 = 0.4;
const ROOM_LIGHT: f32 = 0.8;

type OnlyGhost = (With<GhostSprite>, Without<GhostCard>);

pub fn start_reactions(
    mut events: MessageReader<Happened<Event>>,
    (mut hop, mut reveal): (Single<&mut Tween, OnlyGhost>, Single<&mut Tween, With<GhostCard>>),
    ghost: Single<Entity, With<Ghost>>,
    (settings, mut effects): (Res<ActiveSettings>, Effects),
) {
    for event in events.read() {
        hop.play(&settings);
        match **event {
            Event::Answered(answer) if answer.verdict == Verdict::Right => {
                reveal.play(&settings);
                effects.sparks(effects.place_of(*ghost), 18);
            }
            Event::OutOfAttempts { .. } => reveal.play(&settings),
            _ => {}
        }
    }
}

pub fn move_ghost(
    ghost: Single<(&Tween, &mut Art, &mut Transform), With<GhostSprite>>,
    mut number: Single<&mut Nudge, With<SecretNumber>>,
    (seance, clock): (Res<Current<Seance>>, Res<SceneryClock>),
) {
    const FLOATING: [f32; 12] = [0., 1., 2., 2., 2., 1., 0., -1., -2., -2., -2., -1.];
    let (hop, mut art, mut transform) = ghost.into_inner();
    let pose = match (seance.answers().last().map(|answer| answer.verdict), seance.secret()) {
        (Some(Verdict::Right), _) => sprites::GHOST_HAPPY,
        (_, Some(_)) => sprites::GHOST_LAUGH,
        (Some(Verdict::TooLow), _) => sprites::GHOST_HIGHER,
        (Some(Verdict::TooHigh), _) => sprites::GHOST_LOWER,
        _ => sprites::GHOST,
    };
    art.set_if_neq(Art::new(pose).frame(clock.every(1)));
    let height =
        (FLOATING[clock.every(1) % FLOATING.len()] + (hop.progress() * PI).sin() * 5.).round();
    transform.set_if_neq(Transform::from_xyz(0., height, 0.));
    number.0.y = -height;
}

pub fn turn_ghosts_card(
    card: Single<(&Tween, &mut Art, &mut Transform, &mut Brighten), With<GhostCard>>,
    mut number: Single<&mut Caption, With<SecretNumber>>,
    seance: Res<Current<Seance>>,
) {
    let (reveal, mut art, mut transform, mut room) = card.into_inner();
    let shown_by = |part| seance.secret().filter(|_| reveal.progress() >= part);
    art.set_if_neq(Art::new(sprites::GHOST_CARD).frame(shown_by(EDGE_ON).is_some().into()));
    let width = match reveal.progress() < EDGE_ON {
        true => 1. - reveal.between(0., EDGE_ON),
        false => EaseFunction::BackOut.sample_clamped(reveal.between(EDGE_ON, 0.7)),
    };
    transform.set_if_neq(transform.with_scale(Vec3::new(width.max(0.05), 1., 1.)));
    number.text = shown_by(LEGIBLE).map_or(String::new(), |secret| secret.to_string());
    // Three digits fit the card only in small letters.
    number.style = if number.text.len() > 2 { TextStyle::Stamp } else { TextStyle::Carved };
    room.0 = if seance.is_found() { ROOM_LIGHT * reveal.between(EDGE_ON, 1.) } else { 0. };
}
