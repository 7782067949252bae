//! Shows the ghostly paw finding a secret among five candles.

use bevy::prelude::KeyCode::{Digit3, Digit4};

use super::rules::Candle;
use crate::{
    board::GhostPaw,
    input::{
        Control,
        action::{CONFIRM, RIGHT},
    },
    prelude::*,
};

const CANDLES: u8 = 5;
const FIRST_GUESS: u8 = 3;
const SECRET: u8 = 4;

/// The scenes of the demo, in order.
#[derive(Clone, Copy, PartialEq)]
enum Scene {
    Guessing,
    TooLow,
    GuessingAgain,
    Found,
}

pub fn demo(paw: GhostPaw, outfit: Res<Outfit>, clock: Res<SceneryClock>) -> Widget {
    use Scene::*;
    let scene = [Guessing, TooLow, GuessingAgain, Found][paw.presses() % 4];
    let (guess, key) = if scene == Guessing { (FIRST_GUESS, Digit3) } else { (SECRET, Digit4) };
    let numeral =
        |number: u8, ink| words(number.to_string(), TextStyle::Carved).ink(ink).one_line();
    let candle = |number: u8| {
        let is_lit = match scene {
            Guessing => true,
            TooLow | GuessingAgain => number > FIRST_GUESS,
            Found => number == SECRET,
        };
        let (state, ink) =
            if is_lit { (Candle::Lit, Ink::Night) } else { (Candle::Out, Ink::Quiet) };
        let flame = sprite(outfit.flame).frame(clock.every(1) + usize::from(number)).at(8., -11.);
        let mark = match paw.family() {
            Some(_) => framed(sprites::FOCUS_RING).size(30., 42.).at(-2., -13.),
            None => paw.pressing(Vec2::new(13., 26.)),
        };
        sprite(sprites::CANDLE)
            .frame(state as usize)
            .child(is_lit.then_some(flame))
            .child(row().size(26., 16.).at(0., 8.).child(numeral(number, ink)))
            .child((number == guess).then_some(mark))
    };
    let pose = match scene {
        Guessing => sprites::GHOST,
        TooLow | GuessingAgain => sprites::GHOST_HIGHER,
        Found => sprites::GHOST_HAPPY,
    };
    let card = sprite(sprites::GHOST_CARD).frame((scene == Found).into()).at(12., 31.);
    let card = card.child((scene == Found).then(|| numeral(SECRET, Ink::Night)));
    let ghost = sprite(pose).frame(clock.every(1)).child(card);
    let controls = match paw.family() {
        Some(Family::Keys) => [Some(Control::Place(key)), paw.control(&CONFIRM)],
        _ => [paw.control(if scene == TooLow { &RIGHT } else { &CONFIRM }), None],
    };
    let candles = row().gap(2.).children((1..=CANDLES).map(candle));
    let scene = row().children([ghost, candles]).silent();
    row().gap(8.).wrapping().children([scene, paw.playing(controls.into_iter().flatten())])
}
