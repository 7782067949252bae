//! The ways to play.

use super::{Level, Patch};
use crate::round::{Live, Mode};

impl Level {
    pub(super) const EASY: Self = Self::Timed { length: 30_000, interval: 1000 };
    pub(super) const HARD: Self = Self::Timed { length: 20_000, interval: 700 };
}

pub static EASY: Mode = Mode {
    id: "cat:easy",
    code: 1,
    timed: true,
    ranked: true,
    versions: &[&|seed| Live::boxed(Patch::new(Level::EASY, seed))],
};

pub static HARD: Mode = Mode {
    id: "cat:hard",
    code: 2,
    timed: true,
    ranked: true,
    versions: &[&|seed| Live::boxed(Patch::new(Level::HARD, seed))],
};

pub static MIDNIGHT: Mode = Mode {
    id: "cat:midnight",
    code: 3,
    timed: true,
    ranked: true,
    versions: &[&|seed| Live::boxed(Patch::new(Level::Midnight, seed))],
};
