//! The ways to play.

use super::Patch;
use super::schedule::Level;
use crate::round::{Live, Mode};

pub const EASY: Level = Level::Timed { length: 30_000, interval: 1000 };
pub const HARD: Level = Level::Timed { length: 20_000, interval: 700 };

const CATCH: (&str, &str) =
    ("cat-up", "A cat pops out of a hole. Swipe it before it hides to score a point.");
const AIM: (&str, &str) =
    ("dust", "Swipe an empty hole and your paw is dazed for a moment. Aim first!");
const TIES: (&str, &str) =
    ("icon-trophy", "If scores are level, fewer empty swipes wins, then the quicker paw.");

pub static MODES: &[Mode] = &[
    Mode {
        id: "cat:easy",
        code: 1,
        rules_version: 1,
        title: "Easy",
        blurb: "30 seconds, and a new cat every second.",
        rules: &[
            CATCH,
            ("icon-clock", "You have 30 seconds. A new cat comes every second: 30 cats in all."),
            AIM,
            TIES,
        ],
        timed: true,
        ranked: true,
        deal: |seed| Live::boxed(Patch::new(EASY, seed)),
    },
    Mode {
        id: "cat:hard",
        code: 2,
        rules_version: 1,
        title: "Hard",
        blurb: "20 seconds, and much quicker cats.",
        rules: &[
            CATCH,
            ("icon-clock", "You have 20 seconds. A new cat comes every 0.7 seconds: 29 in all."),
            AIM,
            TIES,
        ],
        timed: true,
        ranked: true,
        deal: |seed| Live::boxed(Patch::new(HARD, seed)),
    },
    Mode {
        id: "cat:midnight",
        code: 3,
        rules_version: 1,
        title: "Midnight",
        blurb: "No clock, three lives, and the cats keep speeding up.",
        rules: &[
            ("cat-up", "Swipe every cat. They get quicker, and later two come at once."),
            ("icon-heart", "You have three lives. Each cat that gets away costs one."),
            ("decoy-up", "Leave the pumpkins alone! Swiping one costs a life."),
            ("gold-up", "A cat is worth 1 point. A rare golden cat is worth 5."),
            ("icon-star", "Every 10 catches in a row raise your multiplier. Any slip resets it."),
        ],
        timed: true,
        ranked: true,
        deal: |seed| Live::boxed(Patch::new(Level::Midnight, seed)),
    },
];
