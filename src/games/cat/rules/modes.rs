//! The ways to play.

use super::{Level, Patch};
use crate::round::{Live, Mode};

impl Level {
    pub(super) const EASY: Self = Self::Timed { length: 30_000, interval: 1000 };
    pub(super) const HARD: Self = Self::Timed { length: 20_000, interval: 700 };
}

pub static EASY: Mode =
    Mode::new("cat:easy", 1, |deal| Live::boxed(Patch::new(Level::EASY, deal.seed))).timed(true);

pub static HARD: Mode =
    Mode::new("cat:hard", 2, |deal| Live::boxed(Patch::new(Level::HARD, deal.seed))).timed(true);

pub static MIDNIGHT: Mode =
    Mode::new("cat:midnight", 3, |deal| Live::boxed(Patch::new(Level::Midnight, deal.seed)))
        .timed(true);
