//! The ways to play.

use super::{Rival, Strength, Table, Variant};
use crate::round::{Live, Mode, Round, Seed};

type Paragraph = (&'static str, &'static str);

const CALL: Paragraph =
    ("arrow-up", "Will the next card be higher or lower? Aces are low and kings are high.");
const STREAK: Paragraph =
    ("icon-star", "A right call scores a point. A wrong call puts you back to 0.");
const BEST_STREAK: Paragraph =
    ("icon-trophy", "Play as long as you like. Your longest streak is the score you keep.");
const CALL_FOR_STAKES: Paragraph =
    ("arrow-up", "Call the next card higher or lower. Aces are low, and a tie wins.");
const POT: Paragraph =
    ("cauldron", "Right calls in a row add 1, then 2, then 3 to the pot. Bank it to keep it.");
const PATTERNS: Paragraph =
    ("icon-star", "A pair adds 3. Three of a suit add 5. A run, like 4-6-5, adds 10.");
const TURNS: Paragraph =
    ("icon-heart", "A wrong call costs the pot and one of 3 lives. That or a bank ends your turn.");
const AGAINST_THE_WITCH: &[Paragraph] = &[
    CALL_FOR_STAKES,
    POT,
    PATTERNS,
    TURNS,
    ("witch", "Bank more than the Witch from one deck. You score your lead. Stop gives up."),
];

fn deal(variant: Variant, seed: Seed) -> Box<dyn Round> {
    Live::boxed(Table::new(variant, seed))
}

pub static MODES: &[Mode] = &[
    Mode {
        id: "cards:classic",
        code: 8,
        rules_version: 1,
        title: "Classic",
        blurb: "A full deck. How long a streak can you call?",
        rules: &[
            CALL,
            ("card-mini", "A tie wins. When the 52 cards run out, they are shuffled again."),
            STREAK,
            BEST_STREAK,
        ],
        timed: false,
        ranked: true,
        deal: |seed| deal(Variant::CLASSIC, seed),
    },
    Mode {
        id: "cards:easy",
        code: 9,
        rules_version: 1,
        title: "Easy",
        blurb: "Only ace to ten, with the odds on show.",
        rules: &[
            ("arrow-up", "Will the next card be higher or lower? They go from ace, low, to ten."),
            ("card-mini", "A tie wins. Any card can come next, and you see each call's chance."),
            STREAK,
            BEST_STREAK,
        ],
        timed: false,
        ranked: true,
        deal: |seed| deal(Variant::EASY, seed),
    },
    Mode {
        id: "cards:hard",
        code: 10,
        rules_version: 1,
        title: "Hard",
        blurb: "Ties lose, and the clock tightens as your streak grows.",
        rules: &[
            CALL,
            ("icon-star", "A right call scores a point. A wrong call or a tie puts you back to 0."),
            ("icon-clock", "You get 5 seconds a call, and half a second less for every 3 points."),
            ("skull", "Too slow counts as a wrong call. Twice running ends the round."),
            ("icon-trophy", "Your longest streak is the score you keep."),
        ],
        timed: true,
        ranked: true,
        deal: |seed| deal(Variant::HARD, seed),
    },
    Mode {
        id: "cards:stakes",
        code: 11,
        rules_version: 1,
        title: "Stakes",
        blurb: "Three lives, one deck. Grow the pot, and bank it in time.",
        rules: &[
            CALL_FOR_STAKES,
            POT,
            PATTERNS,
            ("icon-heart", "A wrong call costs the pot and one of your 3 lives."),
            ("back", "You go through the deck once. At its end, the pot is banked for you."),
        ],
        timed: false,
        ranked: true,
        deal: |seed| deal(Variant::STAKES, seed),
    },
    Mode {
        id: "cards:versus-novice",
        code: 12,
        rules_version: 1,
        title: "Vs Novice",
        blurb: "Stakes against a young witch who is still learning.",
        rules: AGAINST_THE_WITCH,
        timed: false,
        ranked: true,
        deal: |seed| deal(Variant::versus(Rival::Witch(Strength::Novice)), seed),
    },
    Mode {
        id: "cards:versus",
        code: 13,
        rules_version: 1,
        title: "Vs Witch",
        blurb: "Stakes against the Witch, who plays a steady game.",
        rules: AGAINST_THE_WITCH,
        timed: false,
        ranked: true,
        deal: |seed| deal(Variant::versus(Rival::Witch(Strength::Witch)), seed),
    },
    Mode {
        id: "cards:versus-crone",
        code: 14,
        rules_version: 1,
        title: "Vs Crone",
        blurb: "Stakes against an old witch who counts every card.",
        rules: AGAINST_THE_WITCH,
        timed: false,
        ranked: true,
        deal: |seed| deal(Variant::versus(Rival::Witch(Strength::Crone)), seed),
    },
    Mode {
        id: "cards:versus-friend",
        code: 15,
        rules_version: 1,
        title: "Vs Friend",
        blurb: "Stakes for two people, taking turns. Not ranked.",
        rules: &[
            CALL_FOR_STAKES,
            POT,
            PATTERNS,
            TURNS,
            ("icon-trophy", "You share one deck and the controls. Whoever banks more wins."),
        ],
        timed: false,
        ranked: false,
        deal: |seed| deal(Variant::versus(Rival::Friend), seed),
    },
];
