//! What the catalogue holds of this game.

use super::{
    input, party,
    rules::{Patch, modes, room},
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

const CATCH: Paragraph = ("cat-up", || t!("cat-help-catch"));
const AIM: Paragraph = ("dust", || t!("cat-help-aim"));
const TIES: Paragraph = ("icon-trophy", || t!("cat-help-ties"));

const CATS_ON_HARD: i32 = 29;

pub static GAME: Game = Game {
    id: "cat",
    title: || t!("cat-title"),
    modes: &[
        ModeInfo {
            mode: &modes::EASY,
            picture: "mode-cat-easy",
            medals: Some(MedalScores([10, 20, 28])),
            group: None,
            title: || t!("cat-easy"),
            blurb: || t!("cat-easy-blurb"),
            help: &[CATCH, ("icon-clock", || t!("cat-easy-help")), AIM, TIES],
        },
        ModeInfo {
            mode: &modes::HARD,
            picture: "mode-cat-hard",
            medals: Some(MedalScores([8, 18, 26])),
            group: None,
            title: || t!("cat-hard"),
            blurb: || t!("cat-hard-blurb"),
            help: &[CATCH, ("icon-clock", || t!("cat-hard-help")), AIM, TIES],
        },
        ModeInfo {
            mode: &modes::MIDNIGHT,
            picture: "mode-cat-midnight",
            medals: Some(MedalScores([10, 100, 600])),
            group: None,
            title: || t!("cat-midnight"),
            blurb: || t!("cat-midnight-blurb"),
            help: &[
                ("cat-up", || t!("cat-midnight-help")),
                ("icon-heart", || t!("cat-help-lives")),
                ("decoy-up", || t!("cat-help-decoy")),
                ("gold-up", || t!("cat-help-golden")),
                ("icon-star", || t!("cat-help-multiplier")),
            ],
        },
    ],
    actions: &input::ACTIONS,
    hint: input::hint,
    poster,
    report: report_on::<Patch>,
    cabinet: "cabinet-cat",
    backdrop: "scene-cat",
    music: "cat",
    night: Some(Leg {
        mode: &modes::HARD,
        picture: "cat-smug",
        part_of_perfect: |outcome, _| (outcome.score, CATS_ON_HARD),
        early_points: |outcome| outcome.score.saturating_mul(4),
    }),
    party: Some(party::INFO),
    rooms: Some(&room::ROOMS),
    host: None,
};

fn poster(mode: &Mode, clock: &SceneryClock, preferences: &Preferences) -> Widget {
    let beat = clock.every(2);
    let guests = match *mode == modes::MIDNIGHT {
        true => [("decoy-up", beat), ("cat-taunt", beat), ("gold-up", 2)],
        false => [("cat-up", 3), ("cat-taunt", beat), ("cat-up", [0, 0, 1, 2, 2][beat % 5])],
    };
    row().children(guests.map(|(pose, frame)| {
        Widget::default().size(68., 56.).children([
            sprite("hole").frame(beat).at(4., 27.),
            preferences.dress_cat(pose, frame).at(12., 3.),
            sprite("hole-lip").at(4., 27.),
        ])
    }))
}
