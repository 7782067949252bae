//! A simulated player of a Higher or Lower room. It sees only what a person sees.

use super::{
    Call::{self, Higher, Lower},
    Table,
    room::LONG_ODDS,
};
use crate::round::{
    Dice,
    room::{Mark, Skill, Style},
};

pub(super) fn call(table: &Table, style: &Style, dice: &mut Dice) -> Call {
    let (face, ranks) = (table.face().rank, table.variant().ranks());
    let is_higher = match (table.foreseen(), style.skill) {
        _ if style.chases(Mark::HighersInARow) => true,
        _ if !style.chased.is_empty() => worth(Higher, table, style) >= worth(Lower, table, style),
        (Some(next), _) => return if next.rank >= face { Higher } else { Lower },
        (None, Skill::Expert) => table.odds().likelier() == Higher,
        (None, Skill::Beginner) => 2 * face <= ranks.start() + ranks.end(),
    };
    let slips =
        style.skill == Skill::Beginner && !style.chases(Mark::HighersInARow) && dice.one_in(5);
    if is_higher != slips { Higher } else { Lower }
}

/// Weighs a call's chance by a rough idea of what each chased mark is worth.
fn worth(call: Call, table: &Table, style: &Style) -> u32 {
    let chance = table.shown_odds().percent(call);
    let marks = [
        (Mark::LongOdds, chance < LONG_ODDS, 10),
        (Mark::SwitchedCall, table.history().last.is_some_and(|last| last != call), 4),
        (Mark::CalledLower, call == Lower, 3),
    ];
    let earned = marks.into_iter().filter(|&(mark, has_it, _)| has_it && style.chases(mark));
    earned.fold(chance, |worth, (.., weight)| worth * weight)
}
