//! What a deal of Stakes is worth to a player who counts the cards and trusts no luck.

use super::{Table, Variant, Witch};
use crate::round::{Live, Outcome, Round, Seed};

/// Returns the player's result and par, which is what the Crone would bank from the same deal.
/// Where she banks nothing, par is to play on for as many calls as she does.
pub fn part_of_par(outcome: &Outcome, seed: Seed) -> (i32, i32) {
    let calls = |outcome: &Outcome| outcome.tallies.get("calls").map_or(0, |calls| *calls as i32);
    match crone_alone(seed) {
        par if par.score > 0 => (outcome.score, par.score),
        par => (calls(outcome), calls(&par)),
    }
}

pub(super) fn crone_alone(seed: Seed) -> Outcome {
    let mut round = Live::new(Table::new(Variant::STAKES, seed));
    while round.play(Witch::Crone.choose(round.rules().view())).is_ok() {}
    round.outcome()
}
