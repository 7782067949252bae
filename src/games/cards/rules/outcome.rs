//! What is recorded of a round.

use super::{Rival, Side, Table};
use crate::round::Outcome;

pub fn of(table: &Table) -> Outcome {
    let (variant, player) = (table.variant(), table.player(Side::First));
    let stakes = variant.has_stakes();
    let (score, tie_breaks) = match (variant.rival, table.margin()) {
        (None, _) if stakes => (player.banked, [0, 0]),
        (None, _) => (player.best_streak, [0, 0]),
        // Only a win has a winning margin. A forfeit ranks below any defeat, so it never pays.
        (Some(_), None) => (0, [1, 0]),
        (Some(Rival::Witch(_)), Some(margin)) => (margin.max(0), [0, (-margin).max(0)]),
        (Some(Rival::Friend), Some(margin)) => (margin.abs(), [0, 0]),
    };
    let against_witch = matches!(variant.rival, Some(Rival::Witch(_)));
    let tallies = [
        ("calls", Some(player.calls)),
        ("right_calls", Some(player.right_calls)),
        ("likelier_calls", Some(player.likelier_calls)),
        ("best_streak", Some(player.best_streak)),
        ("banked", stakes.then_some(player.banked)),
        ("best_pot", stakes.then_some(player.best_pot)),
        ("patterns", stakes.then_some(player.patterns)),
        ("matches_won", against_witch.then_some((score > 0).into())),
    ];
    Outcome::new(score, tie_breaks, &tallies)
}
