//! The ways to play.

use super::Seance;
use super::secret::Level;
use crate::round::{Live, Mode};

impl Level {
    pub(super) const CLASSIC: Self = Self { top: 20, attempts: 5, may_lie: false, room: None };
    pub(super) const HARD: Self = Self { top: 100, attempts: 7, ..Self::CLASSIC };
    pub(super) const LIAR: Self = Self { attempts: 7, may_lie: true, ..Self::CLASSIC };
}

pub static CLASSIC: Mode = Mode {
    id: "number:classic",
    code: 16,
    timed: false,
    ranked: true,
    versions: &[&|seed| Live::boxed(Seance::new(Level::CLASSIC, seed))],
};

pub static HARD: Mode = Mode {
    id: "number:hard",
    code: 17,
    timed: false,
    ranked: true,
    versions: &[&|seed| Live::boxed(Seance::new(Level::HARD, seed))],
};

pub static LIAR: Mode = Mode {
    id: "number:liar",
    code: 18,
    timed: false,
    ranked: true,
    versions: &[&|seed| Live::boxed(Seance::new(Level::LIAR, seed))],
};
