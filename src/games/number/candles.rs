//! A candle for each number, and the gust that puts them out.

use std::ops::RangeInclusive;

use bevy::sprite::Anchor;

use super::rules::{Candle, Event, Seance};
use crate::{board::sprite_area, prelude::*, ui::Pressable};

pub const CELL: Vec2 = Vec2::new(30., 38.);

/// Up to this many candles, each stands on its number of dots.
const MOST_DOTTED: u8 = 10;

/// A gust takes this long to cross twenty candles and leave its last wisp of smoke.
const GUST_SECONDS: f32 = 0.9;
/// A gust would pass this many candles in its time. The last `SMOKING` of them still smoke.
const GUST_REACH: f32 = 32.;
const SMOKING: f32 = 12.;

#[derive(Component)]
pub struct CandleButton(pub u8);

#[derive(Component)]
pub struct Numeral(u8);

#[derive(Component)]
#[require(Art::NONE)]
pub struct CandlePart(u8, Part);

#[derive(Clone, Copy)]
enum Part {
    Wax,
    Flame,
    Wind,
}

#[derive(Component)]
#[require(Tween::at_rest(GUST_SECONDS))]
pub struct Gust;

pub fn rows(numbers: RangeInclusive<u8>, in_a_row: usize, width: f32, theme: &Theme) -> Widget {
    let (dots, is_dotted) = (sprites::CANDLE_DOTS, *numbers.end() <= MOST_DOTTED);
    let (foot, middle) =
        (if is_dotted { 12. } else { 0. }, numbers.start().midpoint(*numbers.end()));
    let candle = |&number: &u8| {
        let part =
            |part, y: f32, z| (CandlePart(number, part), Transform::from_xyz(0., y + foot / 2., z));
        let dots = sprite(dots)
            .frame(usize::from(number) - 1)
            .at(((width - dots.size().x) / 2.).floor(), CELL.y);
        let sprites = children![
            part(Part::Wax, -6., 0.),
            part(Part::Flame, 4., 1.),
            part(Part::Wind, 11., 2.)
        ];
        let numeral = words(number.to_string(), TextStyle::Carved).one_line().with(Numeral(number));
        sprite_area(Vec2::new(width, (CELL.y + foot).max(theme.target)), sprites)
            .pressable(number, number.to_string())
            .game_move()
            .first(number == middle)
            .with(CandleButton(number))
            .child(row().size(width, 16.).at(0., 20.).child(numeral))
            .child(is_dotted.then_some(dots))
    };
    let numbers: Vec<_> = numbers.collect();
    column().gap(0.).with(Gust).children(
        numbers.chunks(in_a_row).map(|numbers| row().gap(0.).children(numbers.iter().map(candle))),
    )
}

pub fn blow_gust(
    mut events: MessageReader<Happened<Event>>,
    mut gust: Single<&mut Tween, With<Gust>>,
    settings: Res<ActiveSettings>,
) {
    if events.read().filter(|event| matches!(***event, Event::Answered(_))).count() > 0 {
        gust.play(&settings);
    }
}

pub fn burn_candles(
    (seance, gust): (Res<Current<Seance>>, Single<&Tween, With<Gust>>),
    mut parts: Query<(&CandlePart, &mut Art, &mut Transform)>,
    (mut buttons, mut numerals): (
        Query<(&CandleButton, &mut Pressable)>,
        Query<(&Numeral, &mut Caption)>,
    ),
    (outfit, clock): (Res<Outfit>, Res<SceneryClock>),
) {
    // The gust sets out from the last guess, and passes only the candles that it has put out.
    let blown_from = |number| {
        let is_blown =
            gust.is_playing() && seance.candle(number) == Candle::Out && seance.was_burning(number);
        seance.answers().last().map(|answer| answer.guess).filter(|_| is_blown)
    };
    let passed_by = |number: u8| {
        blown_from(number)
            .map(|guess| gust.progress() * GUST_REACH - f32::from(guess.abs_diff(number)))
    };
    let seen = |number| match passed_by(number) {
        Some(..0.) => Candle::Lit,
        _ => seance.candle(number),
    };

    for (&CandlePart(number, part), mut art, mut transform) in &mut parts {
        let upright = |sprite, frame| Art::new(sprite).frame(frame).anchor(Anchor::BOTTOM_CENTER);
        let flame = upright(outfit.flame, clock.every(1) + usize::from(number) * 3);
        let is_leftward = blown_from(number).is_some_and(|guess| number < guess);
        let (picture, scale) = match (part, seen(number), passed_by(number)) {
            (Part::Wax, state, _) => (Art::new(sprites::CANDLE).frame(state as usize), Vec2::ONE),
            (Part::Flame, Candle::Lit, _) => (flame, Vec2::ONE),
            (Part::Flame, Candle::Dim, _) => (flame, Vec2::splat(0.5)),
            (Part::Flame, _, Some(by @ ..SMOKING)) => {
                (upright(sprites::SMOKE, (by / SMOKING * 4.) as usize), Vec2::ONE)
            }
            (Part::Wind, _, Some(by @ -1.0..2.)) => (
                Art::new(sprites::GUST).frame((by + 1.) as usize),
                Vec2::new(if is_leftward { -1. } else { 1. }, 1.),
            ),
            _ => (Art::NONE, Vec2::ONE),
        };
        art.set_if_neq(picture);
        transform.set_if_neq(transform.with_scale(scale.extend(1.)));
    }
    for (&Numeral(number), mut caption) in &mut numerals {
        caption.ink = if seen(number) == Candle::Out { Ink::Quiet } else { Ink::Night };
    }
    for (&CandleButton(number), mut button) in &mut buttons {
        let state = match seance.candle(number) {
            Candle::Lit => t!("number-lit"),
            Candle::Dim => t!("number-dim"),
            Candle::Out => t!("number-out"),
        };
        button.detail = Some(state.into());
    }
}
