//! Draws the portraits and lives of the two sides of the table. The second portrait is the dealer
//! in a solo mode, and the rival in a match.

use super::{
    report,
    rules::{Event, LIVES, Rival, Side, Table, Variant, Witch},
};
use crate::{
    board::{Meter, meter, sprite_area},
    prelude::*,
    profile::Face,
    ui::Speech,
};

const REACTION_SECONDS: f32 = 0.8;
const IN_SHADOW: Color = Color::srgb(0.5, 0.47, 0.62);

#[derive(Component)]
pub struct SideNode(pub Side);

#[derive(Component)]
#[require(Art::NONE, Tween::at_rest(REACTION_SECONDS))]
pub struct Portrait(Side);

#[derive(Component)]
pub struct Hearts(pub Side);

pub fn side(side: Side, variant: Variant, face: Option<Face>, theme: &Theme) -> Widget {
    let portrait = sprite_area(sprites::WITCH.size(), children![Portrait(side)])
        .with(SideNode(side))
        .child(face.map(|face| face.small().at(0., 0.)));
    let lives = variant.rival.map(|_| meter(sprites::ICON_HEART, LIVES).with(Hearts(side)));
    match (theme.is_narrow(), side) {
        (false, _) => column().gap(1.).child(portrait).child(lives),
        (true, Side::First) => row().gap(0.).child(lives.map(upright)).child(portrait),
        (true, Side::Second) => row().gap(0.).child(portrait).child(lives.map(upright)),
    }
}

fn upright(row: Widget) -> Widget {
    row.style(|node| node.flex_direction = FlexDirection::Column)
}

/// Returns a side's calm, glad, cross and thinking faces.
fn faces(side: Side, rival: Option<Rival>) -> [SpriteId; 4] {
    match (side, rival) {
        (Side::First, _) => [
            sprites::SEAT_ONE,
            sprites::SEAT_ONE_GLAD,
            sprites::SEAT_ONE_CROSS,
            sprites::SEAT_ONE_THINK,
        ],
        (_, Some(Rival::Friend)) => [
            sprites::SEAT_TWO,
            sprites::SEAT_TWO_GLAD,
            sprites::SEAT_TWO_CROSS,
            sprites::SEAT_TWO_THINK,
        ],
        (_, Some(Rival::Witch(Witch::Novice))) => {
            [sprites::NOVICE, sprites::NOVICE_GLAD, sprites::NOVICE_CROSS, sprites::NOVICE_THINK]
        }
        (_, Some(Rival::Witch(Witch::Crone))) => {
            [sprites::CRONE, sprites::CRONE_GLAD, sprites::CRONE_CROSS, sprites::CRONE_THINK]
        }
        _ => [sprites::WITCH, sprites::WITCH_GLAD, sprites::WITCH_CROSS, sprites::WITCH_THINK],
    }
}

pub fn react_to_plays(
    mut events: MessageReader<Happened<Event>>,
    mut portraits: Query<&mut Tween, With<Portrait>>,
    settings: Res<ActiveSettings>,
) {
    if events.read().filter(|event| matches!(***event, Event::Played(_))).count() > 0 {
        portraits.iter_mut().for_each(|mut reaction| reaction.play(&settings));
    }
}

/// Sets each portrait's face. In a match, the side to move is lit and steps forward.
pub fn light_seats(
    mut portraits: Query<(&Portrait, &Tween, &mut Art, &mut Transform)>,
    (table, clock): (Res<Current<Table>>, Res<SceneryClock>),
) {
    let rival = table.variant().rival;
    for (&Portrait(side), reaction, mut art, mut transform) in &mut portraits {
        let [calm, glad, cross, thinking] = faces(side, rival);
        let is_to_move = rival.is_some() && table.turn() == side;
        let face = match table.last_play().filter(|_| reaction.is_playing()) {
            Some(play) if play.verdict.is_loss() == (play.side == side) => cross,
            Some(_) => glad,
            None if is_to_move => thinking,
            None => calm,
        };
        let forward = if side == Side::First { 4. } else { -4. };
        let (tint, x, y) = match rival {
            None => (Color::WHITE, 0., 0.),
            Some(_) if is_to_move => (Color::WHITE, forward, 0.),
            Some(_) => (IN_SHADOW, 0., 5.),
        };
        art.set_if_neq(Art::new(face).frame(clock.every(2)).tint(tint));
        transform.set_if_neq(Transform::from_xyz(x, y, 0.));
    }
}

pub fn show_lives(
    mut hearts: Query<(&Hearts, &mut Meter, &mut Speech)>,
    (table, session): (Res<Current<Table>>, Res<Session>),
) {
    for (&Hearts(side), mut meter, mut speech) in &mut hearts {
        meter.set_if_neq(Meter(table.lives(side)));
        // The first side's lives are already spoken among the figures above the board.
        if side == Side::Second {
            let name = report::name(side, &table, &session.seat_names).text;
            *speech = Speech::Says(t!("cards-rival-lives", name = name, count = meter.0).into());
        }
    }
}
