//! What the catalogue holds of this game.

use super::{
    input,
    rules::{Seance, modes, room},
};
use crate::{
    audio::tunes,
    catalogue::{Cabinet, Game, ModeInfo, NightInfo, Paragraph, report_on},
    prelude::*,
    round::Mode,
    share::night::Leg,
};

const HINT: Paragraph = (sprites::GHOST_HIGHER, || t!("number-help-hint"));
const RUN: Paragraph = (sprites::ICON_TROPHY, || t!("number-help-run"));

pub static GAME: Game = Game {
    cabinet: Cabinet {
        id: super::rules::GAME,
        title: || t!("number-title"),
        modes: &[
            ModeInfo {
                mode: &modes::CLASSIC,
                picture: sprites::MODE_NUMBER_CLASSIC,
                medals: &[[1, 3, 5]],
                group: None,
                title: || t!("number-classic"),
                blurb: || t!("number-classic-blurb"),
                help: &[
                    (sprites::GHOST, || t!("number-help-range", top = 20, guesses = 5)),
                    HINT,
                    (sprites::CANDLE, || t!("number-help-candles")),
                    RUN,
                ],
            },
            ModeInfo {
                mode: &modes::HARD,
                picture: sprites::MODE_NUMBER_HARD,
                medals: &[[1, 3, 5]],
                group: None,
                title: || t!("number-hard"),
                blurb: || t!("number-hard-blurb"),
                help: &[
                    (sprites::GHOST, || t!("number-help-range", top = 100, guesses = 7)),
                    HINT,
                    (sprites::FLAME, || t!("number-help-bar")),
                    RUN,
                ],
            },
            ModeInfo {
                mode: &modes::LIAR,
                picture: sprites::MODE_NUMBER_LIAR,
                medals: &[[1, 3, 5]],
                group: None,
                title: || t!("number-liar"),
                blurb: || t!("number-liar-blurb"),
                help: &[
                    (sprites::GHOST, || t!("number-help-range", top = 20, guesses = 7)),
                    HINT,
                    (sprites::GHOST_LAUGH, || t!("number-help-lie")),
                    (sprites::CANDLE, || t!("number-help-dim")),
                    RUN,
                ],
            },
            ModeInfo {
                mode: &modes::LITTLE,
                picture: sprites::MODE_NUMBER_LITTLE,
                medals: &[[1, 3, 5]],
                group: None,
                title: || t!("number-little"),
                blurb: || t!("number-little-blurb"),
                help: &[
                    (sprites::GHOST, || t!("number-help-range", top = 10, guesses = 5)),
                    HINT,
                    (sprites::CANDLE, || t!("number-help-candles")),
                    RUN,
                ],
            },
        ],
        hint: input::hint,
        report: report_on::<Seance>,
        sprite: sprites::CABINET_NUMBER,
        backdrop: sprites::SCENE_NUMBER,
        music: tunes::NUMBER,
    },
    actions: &[],
    poster,
    night: Some(NightInfo {
        leg: Leg {
            mode: &modes::LIAR,
            // A method always finds the secret, but only luck finds it early.
            part_of_perfect: |outcome, _| (outcome.score, 1),
        },
        picture: sprites::GHOST_LAUGH,
    }),
    rooms: Some(&room::ROOMS),
};

fn poster(mode: &Mode, clock: &SceneryClock, outfit: &Outfit) -> Widget {
    let candle = |flicker| {
        sprite(sprites::CANDLE)
            .child(sprite(outfit.flame).frame(clock.every(1) + flicker).at(8., -11.))
    };
    let ghost = sprite(sprites::GHOST)
        .frame(clock.every(1))
        .child((*mode == modes::LIAR).then(|| sprite(sprites::GHOST_MASK).at(0., 0.)))
        .child(sprite(sprites::GHOST_CARD).at(12., 31.));
    row().gap(6.).style(|node| node.align_items = AlignItems::End).children([
        candle(0),
        candle(1),
        ghost,
        candle(2),
        candle(3),
    ])
}
