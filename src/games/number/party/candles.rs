//! The candles and the ghost, as the party games draw them.

use bevy::ecs::system::SystemParam;

use super::super::rules::Candle;
use crate::prelude::*;

/// Up to this many candles are drawn large, if the window has room.
const MOST_LARGE: u8 = 24;
const LARGE: Vec2 = Vec2::new(30., 38.);
const SMALL_IN_A_ROW: usize = 10;

/// Says how a candle burns.
#[derive(Clone, Copy, PartialEq)]
pub enum Flame {
    Lit,
    Fierce,
    Out,
}

#[derive(SystemParam)]
pub struct Candles<'w> {
    pub theme: Res<'w, Theme>,
    pub clock: Res<'w, SceneryClock>,
    outfit: Res<'w, Outfit>,
}

impl Candles<'_> {
    /// Returns the candles from 1 to `top`, each a button that chooses its number.
    pub fn rows(&self, top: u8, flame_of: impl Fn(u8) -> Flame) -> Widget {
        let across = self.theme.canvas.x - 6.;
        let large_in_a_row = [12, 6].into_iter().find(|&count| count as f32 * 26. <= across);
        let large_in_a_row = large_in_a_row.filter(|_| top <= MOST_LARGE);
        let in_a_row = large_in_a_row.unwrap_or(SMALL_IN_A_ROW);
        let width = (across / in_a_row as f32).floor();
        let candle = |&number: &u8| {
            let flame = flame_of(number);
            let picture = match large_in_a_row {
                Some(_) => self.large(number, flame, width.min(LARGE.x)),
                None => small(
                    number,
                    flame,
                    width.min(self.theme.target.max(26.)),
                    self.flicker(number),
                ),
            };
            let state = if flame == Flame::Out { t!("number-out") } else { t!("number-lit") };
            button_for(number, picture).detail(state).first(number == top / 2)
        };
        let numbers: Vec<_> = (1..=top).collect();
        let rows = numbers.chunks(in_a_row).map(|it| row().gap(0.).children(it.iter().map(candle)));
        column().key("candles").gap(0.).children(rows)
    }

    fn flicker(&self, number: u8) -> usize {
        self.clock.every(1) + usize::from(number) * 3
    }

    fn large(&self, number: u8, flame: Flame, width: f32) -> Widget {
        let (wax, ink) = match flame {
            Flame::Out => (Candle::Out, Ink::Quiet),
            _ => (Candle::Lit, Ink::Night),
        };
        let flame = (flame != Flame::Out)
            .then(|| sprite(self.outfit.flame).frame(self.flicker(number)).at(width / 2. - 5., 1.));
        let numeral = words(number.to_string(), TextStyle::Carved).ink(ink).one_line();
        Widget::default()
            .size(width, LARGE.y)
            .children([
                sprite(sprites::CANDLE).frame(wax as usize).at(width / 2. - 13., 12.),
                row().size(width, 16.).at(0., 20.).child(numeral),
            ])
            .child(flame)
    }

    /// Returns the ghost, whose card turns over to show `secret` once that is known.
    pub fn ghost(&self, pose: SpriteId, secret: Option<u8>) -> Widget {
        let number =
            secret.map(|it| words(it.to_string(), TextStyle::Carved).ink(Ink::Night).one_line());
        let card = sprite(sprites::GHOST_CARD).frame(secret.is_some().into()).at(12., 31.);
        let number = row().size(32., 16.).at(12., 34.).child(number);
        sprite(pose).frame(self.clock.every(1)).children([card, number]).silent()
    }

    /// Returns the column of signs that stands beside the ghost.
    pub fn aside(&self) -> Widget {
        column().gap(2.).width(self.theme.measure(28.).min(self.theme.canvas.x - 66.))
    }
}

fn small(number: u8, flame: Flame, width: f32, flicker: usize) -> Widget {
    let (frame, ink) = match flame {
        Flame::Lit => (flicker % 2, Ink::Night),
        Flame::Fierce => (2 + flicker % 2, Ink::Night),
        Flame::Out => (4, Ink::Quiet),
    };
    let numeral = words(number.to_string(), TextStyle::Stamp).ink(ink).one_line();
    let numeral = row().size(width, 11.).at((16. - width) / 2., 9.).child(numeral);
    row().size(width, 21.).child(sprite(sprites::PARTY_CANDLE).frame(frame).child(numeral))
}

fn button_for(number: u8, picture: Widget) -> Widget {
    picture.pressable("", number.to_string()).choosing(number)
}

/// Returns a few candles to practise on.
pub fn practice(_: &Theme) -> Widget {
    let candle = |number| button_for(number, small(number, Flame::Lit, 24., 0));
    column().gap(6.).children([1..=4, 5..=8].map(|it| row().gap(0.).children(it.map(candle))))
}
