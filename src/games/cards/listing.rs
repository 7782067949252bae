//! What the catalogue holds of this game.

use super::{
    input, party,
    rules::{self, Card, Table, modes, room},
};
use crate::{
    profile::Preferences,
    round::Mode,
    session::{Game, MedalScores, ModeGroup, ModeInfo, Paragraph, report_on},
    share::night::Leg,
    stage::SceneryClock,
    text::t,
    ui::{Widget, kit::*},
};

const CALL: Paragraph = ("arrow-up", || t!("cards-help-call"));
const STREAK: Paragraph = ("icon-star", || t!("cards-help-streak"));
const BEST_STREAK: Paragraph = ("icon-flag", || t!("cards-help-finish"));
const CALL_FOR_STAKES: Paragraph = ("arrow-up", || t!("cards-help-stakes"));
const POT: Paragraph = ("cauldron", || t!("cards-help-pot"));
const PATTERNS: Paragraph = ("icon-star", || t!("cards-help-patterns"));
const TURNS: Paragraph = ("icon-heart", || t!("cards-help-turns"));
const AGAINST_A_WITCH: &[Paragraph] =
    &[CALL_FOR_STAKES, POT, PATTERNS, TURNS, ("witch", || t!("cards-help-witch"))];

static RIVALS: ModeGroup = ModeGroup { title: || t!("cards-rivals"), picture: "mode-cards-rivals" };

pub static GAME: Game = Game {
    id: "cards",
    title: || t!("cards-title"),
    modes: &[
        ModeInfo {
            mode: &modes::CLASSIC,
            picture: "mode-cards-classic",
            medals: Some(MedalScores([3, 7, 12])),
            group: None,
            title: || t!("cards-classic"),
            blurb: || t!("cards-classic-blurb"),
            help: &[CALL, ("card-mini", || t!("cards-classic-help")), STREAK, BEST_STREAK],
        },
        ModeInfo {
            mode: &modes::EASY,
            picture: "mode-cards-easy",
            medals: Some(MedalScores([3, 7, 12])),
            group: None,
            title: || t!("cards-easy"),
            blurb: || t!("cards-easy-blurb"),
            help: &[
                ("arrow-up", || t!("cards-easy-help")),
                ("card-mini", || t!("cards-help-odds")),
                STREAK,
                BEST_STREAK,
            ],
        },
        ModeInfo {
            mode: &modes::HARD,
            picture: "mode-cards-hard",
            medals: Some(MedalScores([2, 5, 9])),
            group: None,
            title: || t!("cards-hard"),
            blurb: || t!("cards-hard-blurb"),
            help: &[
                CALL,
                ("icon-star", || t!("cards-hard-help")),
                ("icon-clock", || t!("cards-help-clock")),
                ("skull", || t!("cards-help-slow")),
                BEST_STREAK,
            ],
        },
        ModeInfo {
            mode: &modes::STAKES,
            picture: "mode-cards-stakes",
            medals: Some(MedalScores([5, 25, 50])),
            group: None,
            title: || t!("cards-stakes"),
            blurb: || t!("cards-stakes-blurb"),
            help: &[
                CALL_FOR_STAKES,
                POT,
                PATTERNS,
                ("icon-heart", || t!("cards-help-lives")),
                ("back", || t!("cards-help-one-pass")),
            ],
        },
        ModeInfo {
            mode: &modes::VERSUS_NOVICE,
            picture: "mode-cards-versus-novice",
            medals: Some(MedalScores([1, 10, 25])),
            group: Some(&RIVALS),
            title: || t!("cards-versus-novice"),
            blurb: || t!("cards-versus-novice-blurb"),
            help: AGAINST_A_WITCH,
        },
        ModeInfo {
            mode: &modes::VERSUS_WITCH,
            picture: "mode-cards-versus",
            medals: Some(MedalScores([1, 10, 25])),
            group: Some(&RIVALS),
            title: || t!("cards-versus-witch"),
            blurb: || t!("cards-versus-witch-blurb"),
            help: AGAINST_A_WITCH,
        },
        ModeInfo {
            mode: &modes::VERSUS_CRONE,
            picture: "mode-cards-versus-crone",
            medals: Some(MedalScores([1, 10, 25])),
            group: Some(&RIVALS),
            title: || t!("cards-versus-crone"),
            blurb: || t!("cards-versus-crone-blurb"),
            help: AGAINST_A_WITCH,
        },
        ModeInfo {
            mode: &modes::VERSUS_FRIEND,
            picture: "mode-cards-versus-friend",
            medals: None,
            group: Some(&RIVALS),
            title: || t!("cards-versus-friend"),
            blurb: || t!("cards-versus-friend-blurb"),
            help: &[
                CALL_FOR_STAKES,
                POT,
                PATTERNS,
                TURNS,
                ("icon-trophy", || t!("cards-help-friend")),
            ],
        },
    ],
    actions: &[&input::HIGHER, &input::LOWER, &input::BANK],
    hint: input::hint,
    poster,
    report: report_on::<Table>,
    cabinet: "cabinet-cards",
    backdrop: "scene-cards",
    music: "cards",
    night: Some(Leg {
        mode: &modes::STAKES,
        picture: "witch",
        part_of_perfect: rules::part_of_par,
        early_points: |outcome| outcome.score.saturating_mul(3),
    }),
    party: Some(party::INFO),
    rooms: Some(&room::ROOMS),
    host: None,
};

fn poster(mode: &Mode, clock: &SceneryClock, preferences: &Preferences) -> Widget {
    let rivals = [
        (&modes::VERSUS_NOVICE, "novice-glad"),
        (&modes::VERSUS_WITCH, "witch-glad"),
        (&modes::VERSUS_CRONE, "crone-glad"),
        (&modes::VERSUS_FRIEND, "seat-two-glad"),
    ];
    let portrait =
        rivals.iter().find(|(of, _)| *of == mode).map_or("witch", |(_, portrait)| portrait);
    let queen = usize::from(Card::KING) * 2 + 11;
    row().gap(8.).children([
        sprite("cauldron").frame(4 + clock.every(1) % 4),
        sprite("card").frame(queen),
        column().gap(8.).children([sprite("arrow-up"), sprite("arrow-down")]),
        sprite(preferences.wears("back")),
        sprite(portrait).frame(clock.every(2)),
    ])
}
