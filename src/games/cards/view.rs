//! The witch's table.

use std::f32::consts::PI;

use bevy::prelude::*;

use super::{
    controls, faces, feedback,
    rules::{Card, LIVES, Rival, Seat, Strength, Table, Verdict},
    strips,
};
use crate::{
    keeper::Profile,
    round::Mode,
    session::Stage,
    ui::{Ambience, Ink, Voice, Widget, kit::*},
};

pub const FACE: &str = "face-up card";
pub const CAULDRON: &str = "cauldron";
const CARD: Vec2 = Vec2::new(52., 72.);
/// From the face-up card to the deck.
const REACH: f32 = 62.;
const FLIP_SECONDS: f32 = 0.24;
const SHUDDER_SECONDS: f32 = 0.5;

pub fn board(stage: Stage) -> Option<Widget> {
    let table = stage.rules::<Table>()?;
    let heat = (table.streak() as usize).div_ceil(3).min(2);
    let cauldron =
        sprite("cauldron").frame(heat * 4 + stage.ambience.beat(5. + 2. * heat as f32) % 4);
    let lives = table.variant().has_stakes().then(|| hearts(table.lives(Seat::First), LIVES));
    let cauldron = column().gap(1.).child(cauldron.key(CAULDRON)).child(lives);
    let scene = row().gap(14.).style(|node| node.align_items = AlignItems::End).children([
        cauldron,
        cards(table, &stage),
        rival(table, &stage),
    ]);
    let (news, ink) = feedback::news(table);
    let news = plaque().pad(5., 2.).child(text(news).ink(ink).style(|node| node.flex_shrink = 1.));
    let fuse = table.call_limit().zip(stage.session.round.time_left());
    let fuse = fuse.map(|(limit, left)| bar(150., left as f32 / limit as f32, left * 3 < limit));
    Some(
        column()
            .gap(2.)
            .full_width()
            .children([
                scene,
                news.key("news"),
                strips::trail(table, &stage.theme),
                strips::ranks(table, &stage),
            ])
            .child(fuse)
            .child(controls::buttons(table, &stage)),
    )
}

/// The face-up card, and the deck that the next one comes from.
fn cards(table: &Table, stage: &Stage) -> Widget {
    let back = || sprite(stage.profile.wears("back"));
    let left = table.variant().has_stakes().then(|| format!("{} left", table.cards_left()));
    let tag = plaque()
        .pad(3., 1.)
        .child(words(left.as_deref().unwrap_or("Next"), Voice::Stamp).ink(Ink::Yellow).one_line());
    let tag = row().size(CARD.x, 12.).at(0., CARD.y - 9.).child(tag);
    let deck = match table.cards_left() {
        0 => Widget::default(),
        _ => sprite("deck-edge").children([back().at(0., 0.), tag]),
    };
    let deck = deck
        .at(REACH, 0.)
        .says(left.map_or("The next card is face down".into(), |left| format!("Cards: {left}")));

    let flip = stage.progress(FLIP_SECONDS);
    let beneath = table
        .trail()
        .last()
        .filter(|_| flip < 1.)
        .map(|card| faces::full(*card, &stage.theme).at(0., 0.));
    // It slides over as it turns, and lands a little wide.
    let width = if flip < 0.4 {
        1. - flip / 0.4
    } else {
        EaseFunction::BackOut.sample_clamped((flip - 0.4) / 0.6)
    };
    let side = if flip < 0.4 || stage.is_veiled() {
        back()
    } else {
        faces::full(table.face(), &stage.theme)
    };
    let wrong = table
        .last_play()
        .is_some_and(|play| matches!(play.verdict, Verdict::Wrong { .. } | Verdict::TimedOut));
    let shudder = stage.progress(SHUDDER_SECONDS);
    let shudder =
        if wrong && flip == 1. { (shudder * PI * 6.).sin() * 5. * (1. - shudder) } else { 0. };
    let slide = REACH * (1. - flip).powi(2);
    let turning = side
        .at(0., 0.)
        .stretch(width.max(0.04), 1.)
        .nudge(slide + shudder, -7. * (flip * PI).sin());
    let face = Widget::default()
        .key(FACE)
        .size(CARD.x, CARD.y)
        .at(0., 0.)
        .child(beneath)
        .child(turning.key("turning"));
    let face = if stage.is_veiled() { face } else { face.says(format!("Card: {}", table.face())) };
    Widget::default().size(REACH + 56., 77.).children([deck, face])
}

fn witch_tint(rival: Option<Rival>) -> Color {
    match rival {
        Some(Rival::Witch(Strength::Novice)) => Color::srgb(1., 1., 0.75),
        Some(Rival::Witch(Strength::Crone)) => Color::srgb(0.8, 0.8, 1.),
        _ => Color::WHITE,
    }
}

/// The witch deals every mode. Where someone has the second seat, their lives are beneath.
fn rival(table: &Table, stage: &Stage) -> Widget {
    let rival = table.variant().rival;
    let plays = matches!(rival, Some(Rival::Witch(_)));
    let fresh = stage.progress(0.9) < 1.;
    let pose = match table.last_play().filter(|_| fresh) {
        Some(play) => {
            let went_well = matches!(play.verdict, Verdict::Right { .. } | Verdict::Banked { .. });
            if went_well == (play.seat == Seat::Second) { "witch-glad" } else { "witch-cross" }
        }
        None if plays && table.turn() == Seat::Second => "witch-think",
        None => "witch",
    };
    let portrait = match rival {
        Some(Rival::Friend) => {
            row().size(52., 64.).child(stage.ambience.looping("table-candle", 6.))
        }
        _ => stage.ambience.looping(pose, 2.).tint(witch_tint(rival)),
    };
    let lives = rival.map(|_| {
        let left = table.lives(Seat::Second);
        hearts(left, LIVES).says(format!("{} lives {left}", feedback::name(Seat::Second, table)))
    });
    column().gap(1.).child(portrait).child(lives)
}

pub fn poster(mode: &Mode, ambience: &Ambience, profile: &Profile) -> Widget {
    let rival = controls::variant_of(mode).and_then(|variant| variant.rival);
    let queen = usize::from(Card::KING) * 2 + 11;
    let arrows = column().gap(8.).children([sprite("arrow-up"), sprite("arrow-down")]);
    row().gap(8.).style(|node| node.align_items = AlignItems::Center).children([
        sprite("cauldron").frame(4 + ambience.beat(5.) % 4),
        sprite("card").frame(queen),
        arrows,
        sprite(profile.wears("back")),
        ambience
            .looping(if rival.is_some() { "witch-glad" } else { "witch" }, 2.)
            .tint(witch_tint(rival)),
    ])
}
