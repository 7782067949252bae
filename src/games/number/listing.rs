//! What the catalogue holds of this game.

use bevy::prelude::*;

use super::{
    input, party,
    rules::{Seance, modes, room},
};
use crate::{
    profile::Preferences,
    round::Mode,
    session::{Game, MedalScores, ModeInfo, Paragraph, report_on},
    share::night::Leg,
    stage::SceneryClock,
    text::t,
    ui::{Widget, kit::*},
};

const HINT: Paragraph = ("ghost-higher", || t!("number-help-hint"));
const RUN: Paragraph = ("icon-trophy", || t!("number-help-run"));

pub static GAME: Game = Game {
    id: "number",
    title: || t!("number-title"),
    modes: &[
        ModeInfo {
            mode: &modes::CLASSIC,
            picture: "mode-number-classic",
            medals: Some(MedalScores([1, 3, 5])),
            group: None,
            title: || t!("number-classic"),
            blurb: || t!("number-classic-blurb"),
            help: &[
                ("ghost", || t!("number-help-range", top = 20, guesses = 5)),
                HINT,
                ("candle", || t!("number-help-candles")),
                RUN,
            ],
        },
        ModeInfo {
            mode: &modes::HARD,
            picture: "mode-number-hard",
            medals: Some(MedalScores([1, 3, 5])),
            group: None,
            title: || t!("number-hard"),
            blurb: || t!("number-hard-blurb"),
            help: &[
                ("ghost", || t!("number-help-range", top = 100, guesses = 7)),
                HINT,
                ("flame", || t!("number-help-bar")),
                RUN,
            ],
        },
        ModeInfo {
            mode: &modes::LIAR,
            picture: "mode-number-liar",
            medals: Some(MedalScores([1, 3, 5])),
            group: None,
            title: || t!("number-liar"),
            blurb: || t!("number-liar-blurb"),
            help: &[
                ("ghost", || t!("number-help-range", top = 20, guesses = 7)),
                HINT,
                ("ghost-laugh", || t!("number-help-lie")),
                ("candle", || t!("number-help-dim")),
                RUN,
            ],
        },
    ],
    actions: &[],
    hint: input::hint,
    poster,
    report: report_on::<Seance>,
    cabinet: "cabinet-number",
    backdrop: "scene-number",
    music: "number",
    night: Some(Leg {
        mode: &modes::LIAR,
        picture: "ghost-laugh",
        // A method always finds the secret, but only luck finds it early.
        part_of_perfect: |outcome, _| (outcome.score, 1),
        early_points: |outcome| match outcome.tallies.get("spare") {
            Some(&spare) if outcome.score > 0 => 60 + 20 * spare.clamp(0, 6) as i32,
            _ => 0,
        },
    }),
    party: Some(party::INFO),
    rooms: Some(&room::ROOMS),
    host: None,
};

fn poster(mode: &Mode, clock: &SceneryClock, preferences: &Preferences) -> Widget {
    let candle = |flicker| {
        sprite("candle")
            .child(sprite(preferences.wears("flame")).frame(clock.every(1) + flicker).at(8., -11.))
    };
    let ghost = sprite("ghost")
        .frame(clock.every(1))
        .child((*mode == modes::LIAR).then(|| sprite("ghost-mask").at(0., 0.)))
        .child(sprite("ghost-card").at(12., 31.));
    row().gap(6.).style(|node| node.align_items = AlignItems::End).children([
        candle(0),
        candle(1),
        ghost,
        candle(2),
        candle(3),
    ])
}
