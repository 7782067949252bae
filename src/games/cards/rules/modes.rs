//! The ways to play.

use super::{Rival, Table, Variant, Witch};
use crate::round::{Deal, Live, Mode, Round};

fn table(variant: Variant, deal: Deal) -> Box<dyn Round> {
    Live::boxed(Table::new(variant, deal.seed))
}

fn against(witch: Witch, deal: Deal) -> Box<dyn Round> {
    table(Variant::versus(Rival::Witch(witch)), deal)
}

pub static CLASSIC: Mode = Mode::new("cards:classic", 8, |deal| table(Variant::CLASSIC, deal));

pub static EASY: Mode = Mode::new("cards:easy", 9, |deal| table(Variant::EASY, deal));

pub static HARD: Mode = Mode::new("cards:hard", 10, |deal| table(Variant::HARD, deal)).timed(true);

pub static STAKES: Mode = Mode::new("cards:stakes", 11, |deal| table(Variant::STAKES, deal));

pub static VERSUS_NOVICE: Mode =
    Mode::new("cards:versus-novice", 12, |deal| against(Witch::Novice, deal));

pub static VERSUS_WITCH: Mode = Mode::new("cards:versus", 13, |deal| against(Witch::Regular, deal));

pub static VERSUS_CRONE: Mode =
    Mode::new("cards:versus-crone", 14, |deal| against(Witch::Crone, deal));

pub static VERSUS_FRIEND: Mode =
    Mode::new("cards:versus-friend", 15, |deal| table(Variant::versus(Rival::Friend), deal))
        .unranked();
