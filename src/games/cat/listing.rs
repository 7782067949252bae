//! What the catalogue holds of this game.

use super::{
    input,
    rules::{Patch, modes, room},
};
use crate::{
    audio::tunes,
    catalogue::{Cabinet, Game, ModeInfo, NightInfo, Paragraph, report_on},
    prelude::*,
    round::Mode,
    share::night::Leg,
};

const CATCH: Paragraph = (sprites::CAT_UP, || t!("cat-help-catch"));
const AIM: Paragraph = (sprites::DUST, || t!("cat-help-aim"));
const TIES: Paragraph = (sprites::ICON_TROPHY, || t!("cat-help-ties"));

const CATS_ON_HARD: i32 = 29;

pub static GAME: Game = Game {
    cabinet: Cabinet {
        id: super::rules::GAME,
        title: || t!("cat-title"),
        modes: &[
            ModeInfo {
                mode: &modes::EASY,
                picture: sprites::MODE_CAT_EASY,
                medals: &[[10, 20, 28]],
                group: None,
                title: || t!("cat-easy"),
                blurb: || t!("cat-easy-blurb"),
                help: &[CATCH, (sprites::ICON_CLOCK, || t!("cat-easy-help")), AIM, TIES],
            },
            ModeInfo {
                mode: &modes::HARD,
                picture: sprites::MODE_CAT_HARD,
                medals: &[[8, 18, 26]],
                group: None,
                title: || t!("cat-hard"),
                blurb: || t!("cat-hard-blurb"),
                help: &[CATCH, (sprites::ICON_CLOCK, || t!("cat-hard-help")), AIM, TIES],
            },
            ModeInfo {
                mode: &modes::MIDNIGHT,
                picture: sprites::MODE_CAT_MIDNIGHT,
                medals: &[[10, 100, 600]],
                group: None,
                title: || t!("cat-midnight"),
                blurb: || t!("cat-midnight-blurb"),
                help: &[
                    (sprites::CAT_UP, || t!("cat-midnight-help")),
                    (sprites::ICON_HEART, || t!("cat-help-lives")),
                    (sprites::DECOY_UP, || t!("cat-help-decoy")),
                    (sprites::GOLD_UP, || t!("cat-help-golden")),
                    (sprites::ICON_STAR, || t!("cat-help-multiplier")),
                ],
            },
        ],
        hint: input::hint,
        report: report_on::<Patch>,
        sprite: sprites::CABINET_CAT,
        backdrop: sprites::SCENE_CAT,
        music: tunes::CAT,
    },
    actions: &input::ACTIONS,
    poster,
    night: Some(NightInfo {
        leg: Leg {
            mode: &modes::HARD,
            part_of_perfect: |outcome, _| (outcome.score, CATS_ON_HARD),
        },
        picture: sprites::CAT_SMUG,
    }),
    rooms: Some(&room::ROOMS),
};

fn poster(mode: &Mode, clock: &SceneryClock, outfit: &Outfit) -> Widget {
    let tick = clock.every(2);
    let guests = match *mode == modes::MIDNIGHT {
        true => [(sprites::DECOY_UP, tick), (sprites::CAT_TAUNT, tick), (sprites::GOLD_UP, 2)],
        false => [
            (sprites::CAT_UP, 3),
            (sprites::CAT_TAUNT, tick),
            (sprites::CAT_UP, [0, 0, 1, 2, 2][tick % 5]),
        ],
    };
    row().children(guests.map(|(pose, frame)| {
        Widget::default().size(68., 56.).children([
            sprite(sprites::HOLE).frame(tick).at(4., 27.),
            outfit.dress_cat(pose, frame).at(12., 3.),
            sprite(sprites::HOLE_LIP).at(4., 27.),
        ])
    }))
}
