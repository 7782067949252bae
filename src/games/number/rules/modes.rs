//! The ways to play.

use super::Seance;
use super::secret::Level;
use crate::round::{Live, Mode};

pub const CLASSIC: Level = Level { top: 20, attempts: 5, may_lie: false };
pub const HARD: Level = Level { top: 100, attempts: 7, may_lie: false };
pub const LIAR: Level = Level { top: 20, attempts: 7, may_lie: true };

const HINT: (&str, &str) =
    ("ghost-higher", "After each wrong guess, the ghost tells you which way to go.");
const RUN: (&str, &str) =
    ("icon-trophy", "Find up to five numbers in a row. If scores are level, fewer guesses wins.");

pub static MODES: &[Mode] = &[
    Mode {
        id: "number:classic",
        code: 16,
        rules_version: 1,
        title: "Classic",
        blurb: "Find a number from 1 to 20 in five guesses.",
        rules: &[
            ("ghost", "The ghost hides a number from 1 to 20. You have 5 guesses to find it."),
            HINT,
            ("candle", "Each number is a candle. It goes out when it cannot be the secret."),
            RUN,
        ],
        timed: false,
        ranked: true,
        deal: |seed| Live::boxed(Seance::new(CLASSIC, seed)),
    },
    Mode {
        id: "number:hard",
        code: 17,
        rules_version: 1,
        title: "Hard",
        blurb: "Find a number from 1 to 100 in seven guesses.",
        rules: &[
            ("ghost", "The ghost hides a number from 1 to 100. You have 7 guesses to find it."),
            HINT,
            ("flame", "The bar shrinks to show where the secret can still be. Try its middle!"),
            RUN,
        ],
        timed: false,
        ranked: true,
        deal: |seed| Live::boxed(Seance::new(HARD, seed)),
    },
    Mode {
        id: "number:liar",
        code: 18,
        rules_version: 1,
        title: "Liar",
        blurb: "1 to 20 in seven guesses, but the ghost may lie once.",
        rules: &[
            ("ghost", "The ghost hides a number from 1 to 20. You have 7 guesses to find it."),
            HINT,
            ("ghost-laugh", "Once per number, it may lie! But it always admits a right guess."),
            ("candle", "A candle dims at one answer against it, and goes out at two."),
            RUN,
        ],
        timed: false,
        ranked: true,
        deal: |seed| Live::boxed(Seance::new(LIAR, seed)),
    },
];
