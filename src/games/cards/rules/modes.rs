//! The ways to play.

use super::{Rival, Strength, Table, Variant};
use crate::round::{Live, Mode, Round, Seed};

fn deal(variant: Variant, seed: Seed) -> Box<dyn Round> {
    Live::boxed(Table::new(variant, seed))
}

pub static CLASSIC: Mode = Mode {
    id: "cards:classic",
    code: 8,
    timed: false,
    ranked: true,
    versions: &[&|seed| deal(Variant::CLASSIC, seed)],
};

pub static EASY: Mode = Mode {
    id: "cards:easy",
    code: 9,
    timed: false,
    ranked: true,
    versions: &[&|seed| deal(Variant::EASY, seed)],
};

pub static HARD: Mode = Mode {
    id: "cards:hard",
    code: 10,
    timed: true,
    ranked: true,
    versions: &[&|seed| deal(Variant::HARD, seed)],
};

pub static STAKES: Mode = Mode {
    id: "cards:stakes",
    code: 11,
    timed: false,
    ranked: true,
    versions: &[&|seed| deal(Variant::STAKES, seed)],
};

pub static VERSUS_NOVICE: Mode = Mode {
    id: "cards:versus-novice",
    code: 12,
    timed: false,
    ranked: true,
    versions: &[&|seed| deal(Variant::versus(Rival::Witch(Strength::Novice)), seed)],
};

pub static VERSUS_WITCH: Mode = Mode {
    id: "cards:versus",
    code: 13,
    timed: false,
    ranked: true,
    versions: &[&|seed| deal(Variant::versus(Rival::Witch(Strength::Witch)), seed)],
};

pub static VERSUS_CRONE: Mode = Mode {
    id: "cards:versus-crone",
    code: 14,
    timed: false,
    ranked: true,
    versions: &[&|seed| deal(Variant::versus(Rival::Witch(Strength::Crone)), seed)],
};

pub static VERSUS_FRIEND: Mode = Mode {
    id: "cards:versus-friend",
    code: 15,
    timed: false,
    ranked: false,
    versions: &[&|seed| deal(Variant::versus(Rival::Friend), seed)],
};
