//! What the catalogue holds of this game.

use super::{
    input,
    rules::{self, Card, Table, modes, room},
};
use crate::{
    audio::tunes,
    catalogue::{Cabinet, Game, ModeGroup, ModeInfo, NightInfo, Paragraph, report_on},
    prelude::*,
    round::Mode,
    share::night::Leg,
};

const CALL: Paragraph = (sprites::ARROW_UP, || t!("cards-help-call"));
const STREAK: Paragraph = (sprites::ICON_STAR, || t!("cards-help-streak"));
const BEST_STREAK: Paragraph = (sprites::ICON_FLAG, || t!("cards-help-finish"));
const CALL_FOR_STAKES: Paragraph = (sprites::ARROW_UP, || t!("cards-help-stakes"));
const POT: Paragraph = (sprites::CAULDRON, || t!("cards-help-pot"));
const PATTERNS: Paragraph = (sprites::ICON_STAR, || t!("cards-help-patterns"));
const TURNS: Paragraph = (sprites::ICON_HEART, || t!("cards-help-turns"));
const AGAINST_A_WITCH: &[Paragraph] =
    &[CALL_FOR_STAKES, POT, PATTERNS, TURNS, (sprites::WITCH, || t!("cards-help-witch"))];

static RIVALS: ModeGroup =
    ModeGroup { title: || t!("cards-rivals"), picture: sprites::MODE_CARDS_RIVALS };

pub static GAME: Game = Game {
    cabinet: Cabinet {
        id: super::rules::GAME,
        title: || t!("cards-title"),
        modes: &[
            ModeInfo {
                mode: &modes::CLASSIC,
                picture: sprites::MODE_CARDS_CLASSIC,
                medals: &[[3, 7, 12]],
                group: None,
                title: || t!("cards-classic"),
                blurb: || t!("cards-classic-blurb"),
                help: &[
                    CALL,
                    (sprites::CARD_MINI, || t!("cards-classic-help")),
                    STREAK,
                    BEST_STREAK,
                ],
            },
            ModeInfo {
                mode: &modes::EASY,
                picture: sprites::MODE_CARDS_EASY,
                medals: &[[3, 7, 12]],
                group: None,
                title: || t!("cards-easy"),
                blurb: || t!("cards-easy-blurb"),
                help: &[
                    (sprites::ARROW_UP, || t!("cards-easy-help")),
                    (sprites::CARD_MINI, || t!("cards-help-odds")),
                    STREAK,
                    BEST_STREAK,
                ],
            },
            ModeInfo {
                mode: &modes::HARD,
                picture: sprites::MODE_CARDS_HARD,
                medals: &[[2, 5, 9]],
                group: None,
                title: || t!("cards-hard"),
                blurb: || t!("cards-hard-blurb"),
                help: &[
                    CALL,
                    (sprites::ICON_STAR, || t!("cards-hard-help")),
                    (sprites::ICON_CLOCK, || t!("cards-help-clock")),
                    (sprites::SKULL, || t!("cards-help-slow")),
                    BEST_STREAK,
                ],
            },
            ModeInfo {
                mode: &modes::STAKES,
                picture: sprites::MODE_CARDS_STAKES,
                medals: &[[5, 25, 50]],
                group: None,
                title: || t!("cards-stakes"),
                blurb: || t!("cards-stakes-blurb"),
                help: &[
                    CALL_FOR_STAKES,
                    POT,
                    PATTERNS,
                    (sprites::ICON_HEART, || t!("cards-help-lives")),
                    (sprites::BACK, || t!("cards-help-one-pass")),
                ],
            },
            ModeInfo {
                mode: &modes::VERSUS_NOVICE,
                picture: sprites::MODE_CARDS_VERSUS_NOVICE,
                medals: &[[1, 10, 25]],
                group: Some(&RIVALS),
                title: || t!("cards-versus-novice"),
                blurb: || t!("cards-versus-novice-blurb"),
                help: AGAINST_A_WITCH,
            },
            ModeInfo {
                mode: &modes::VERSUS_WITCH,
                picture: sprites::MODE_CARDS_VERSUS,
                medals: &[[1, 10, 25]],
                group: Some(&RIVALS),
                title: || t!("cards-versus-witch"),
                blurb: || t!("cards-versus-witch-blurb"),
                help: AGAINST_A_WITCH,
            },
            ModeInfo {
                mode: &modes::VERSUS_CRONE,
                picture: sprites::MODE_CARDS_VERSUS_CRONE,
                medals: &[[1, 10, 25]],
                group: Some(&RIVALS),
                title: || t!("cards-versus-crone"),
                blurb: || t!("cards-versus-crone-blurb"),
                help: AGAINST_A_WITCH,
            },
            ModeInfo {
                mode: &modes::VERSUS_FRIEND,
                picture: sprites::MODE_CARDS_VERSUS_FRIEND,
                medals: &[],
                group: Some(&RIVALS),
                title: || t!("cards-versus-friend"),
                blurb: || t!("cards-versus-friend-blurb"),
                help: &[
                    CALL_FOR_STAKES,
                    POT,
                    PATTERNS,
                    TURNS,
                    (sprites::ICON_TROPHY, || t!("cards-help-friend")),
                ],
            },
        ],
        hint: input::hint,
        report: report_on::<Table>,
        sprite: sprites::CABINET_CARDS,
        backdrop: sprites::SCENE_CARDS,
        music: tunes::CARDS,
    },
    actions: &[&input::HIGHER, &input::LOWER, &input::BANK],
    poster,
    night: Some(NightInfo {
        leg: Leg { mode: &modes::STAKES, part_of_perfect: rules::part_of_par },
        picture: sprites::WITCH,
    }),
    rooms: Some(&room::ROOMS),
};

fn poster(mode: &Mode, clock: &SceneryClock, outfit: &Outfit) -> Widget {
    let rivals = [
        (&modes::VERSUS_NOVICE, sprites::NOVICE_GLAD),
        (&modes::VERSUS_WITCH, sprites::WITCH_GLAD),
        (&modes::VERSUS_CRONE, sprites::CRONE_GLAD),
        (&modes::VERSUS_FRIEND, sprites::SEAT_TWO_GLAD),
    ];
    let portrait =
        rivals.iter().find(|(of, _)| *of == mode).map_or(sprites::WITCH, |&(_, portrait)| portrait);
    let queen = usize::from(Card::KING) * 2 + 11;
    row().gap(8.).children([
        sprite(sprites::CAULDRON).frame(4 + clock.every(1) % 4),
        sprite(sprites::CARD).frame(queen),
        column().gap(8.).children([sprite(sprites::ARROW_UP), sprite(sprites::ARROW_DOWN)]),
        sprite(outfit.card_back),
        sprite(portrait).frame(clock.every(2)),
    ])
}
