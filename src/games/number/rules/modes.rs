//! The ways to play.

use super::Seance;
use super::secret::Level;
use crate::round::{Live, Mode};

impl Level {
    pub(super) const CLASSIC: Self = Self { top: 20, attempts: 5, may_lie: false, room: None };
    pub(super) const HARD: Self = Self { top: 100, attempts: 7, ..Self::CLASSIC };
    pub(super) const LIAR: Self = Self { attempts: 7, may_lie: true, ..Self::CLASSIC };
    const LITTLE: Self = Self { top: 10, ..Self::CLASSIC };
}

pub static CLASSIC: Mode =
    Mode::new("number:classic", 16, |deal| Live::boxed(Seance::classic(deal.seed)));

pub static HARD: Mode =
    Mode::new("number:hard", 17, |deal| Live::boxed(Seance::new(Level::HARD, deal.seed)));

pub static LIAR: Mode =
    Mode::new("number:liar", 18, |deal| Live::boxed(Seance::new(Level::LIAR, deal.seed)));

pub static LITTLE: Mode =
    Mode::new("number:little", 19, |deal| Live::boxed(Seance::new(Level::LITTLE, deal.seed)));
