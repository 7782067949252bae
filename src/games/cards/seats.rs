//! The portraits at the table. The Witch deals every mode, and in a match she or another plays.

use bevy::prelude::*;

use super::{
    report,
    rules::{Event, LIVES, Rival, Seat, Strength, Table, Variant},
};
use crate::{
    profile::Face,
    session::{Current, Happened, Meter, Session, meter},
    settings::ActiveSettings,
    stage::{Art, SceneryClock, Tween, on_canvas, sprites},
    text::t,
    ui::{Speech, Theme, Widget, kit::*},
};

const REACTION_SECONDS: f32 = 0.8;
const IN_SHADOW: Color = Color::srgb(0.5, 0.47, 0.62);

#[derive(Component)]
pub struct SeatNode(pub Seat);

#[derive(Component)]
#[require(Art::NONE, Tween::at_rest(REACTION_SECONDS))]
pub struct Portrait(Seat);

#[derive(Component)]
pub struct Hearts(pub Seat);

pub fn seat(seat: Seat, variant: Variant, face: Option<Face>, theme: &Theme) -> Widget {
    let size = sprites::size("witch");
    let portrait = Widget::default()
        .size(size.x, size.y)
        .child(face.map(|face| face.small().at(0., 0.)))
        .with((SeatNode(seat), on_canvas(children![Portrait(seat)])));
    let lives = variant.rival.map(|_| meter("icon-heart", LIVES).with(Hearts(seat)));
    match (theme.is_narrow(), seat) {
        (false, _) => column().gap(1.).child(portrait).child(lives),
        (true, Seat::First) => row().gap(0.).child(lives.map(upright)).child(portrait),
        (true, Seat::Second) => row().gap(0.).child(portrait).child(lives.map(upright)),
    }
}

fn upright(row: Widget) -> Widget {
    row.style(|node| node.flex_direction = FlexDirection::Column)
}

/// Calm, glad, cross and thinking.
fn faces(seat: Seat, rival: Option<Rival>) -> [&'static str; 4] {
    match (seat, rival) {
        (Seat::First, _) => ["seat-one", "seat-one-glad", "seat-one-cross", "seat-one-think"],
        (_, Some(Rival::Friend)) => {
            ["seat-two", "seat-two-glad", "seat-two-cross", "seat-two-think"]
        }
        (_, Some(Rival::Witch(Strength::Novice))) => {
            ["novice", "novice-glad", "novice-cross", "novice-think"]
        }
        (_, Some(Rival::Witch(Strength::Crone))) => {
            ["crone", "crone-glad", "crone-cross", "crone-think"]
        }
        _ => ["witch", "witch-glad", "witch-cross", "witch-think"],
    }
}

pub fn react_to_plays(
    mut events: MessageReader<Happened<Table>>,
    mut portraits: Query<&mut Tween, With<Portrait>>,
    settings: Res<ActiveSettings>,
) {
    if events.read().filter(|event| matches!(***event, Event::Played(_))).count() > 0 {
        portraits.iter_mut().for_each(|mut reaction| reaction.play(&settings));
    }
}

/// Whoever is to move is lit and steps forward.
pub fn light_seats(
    mut portraits: Query<(&Portrait, &Tween, &mut Art, &mut Transform)>,
    (table, clock): (Res<Current<Table>>, Res<SceneryClock>),
) {
    let rival = table.variant().rival;
    for (&Portrait(seat), reaction, mut art, mut transform) in &mut portraits {
        let [calm, glad, cross, thinking] = faces(seat, rival);
        let is_to_move = rival.is_some() && table.turn() == seat;
        let face = match table.last_play().filter(|_| reaction.is_playing()) {
            Some(play) if play.verdict.is_loss() == (play.seat == seat) => cross,
            Some(_) => glad,
            None if is_to_move => thinking,
            None => calm,
        };
        let waits = rival.is_some() && !is_to_move;
        art.set_if_neq(Art::new(face).frame(clock.every(2)).tint(if waits {
            IN_SHADOW
        } else {
            Color::WHITE
        }));
        let toward_the_cards = if seat == Seat::First { 1. } else { -1. };
        let step = if is_to_move {
            Vec2::new(4. * toward_the_cards, 0.)
        } else {
            Vec2::Y * 5. * f32::from(waits)
        };
        transform.set_if_neq(Transform::from_translation(step.extend(0.)));
    }
}

pub fn show_lives(
    mut hearts: Query<(&Hearts, &mut Meter, &mut Speech)>,
    (table, session): (Res<Current<Table>>, Res<Session>),
) {
    for (&Hearts(seat), mut meter, mut speech) in &mut hearts {
        meter.set_if_neq(Meter(table.lives(seat)));
        // The first seat's are among the figures.
        if seat == Seat::Second {
            *speech = Speech::Says(
                t!(
                    "cards-rival-lives",
                    name = report::name(seat, &table, &session.seat_names()).text,
                    count = meter.0
                )
                .into(),
            );
        }
    }
}
