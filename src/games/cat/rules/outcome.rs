//! What is recorded of a round.

use super::{Level, Patch};
use crate::round::Outcome;

pub const MEDIAN_REACTION: &str = "median_reaction";

pub fn of(patch: &Patch) -> Outcome {
    let record = patch.record();
    let midnight = patch.level() == Level::Midnight;
    let tallies = [
        ("caught", Some(record.caught())),
        ("escaped", Some(record.escaped())),
        ("empty_swipes", Some(record.empty_swipes)),
        ("best_streak", Some(record.best_streak)),
        (MEDIAN_REACTION, record.median_reaction()),
        ("best_reaction", record.best_reaction()),
        ("flawless", (!midnight).then(|| patch.is_flawless().into())),
        ("golden", (midnight || patch.level().room().is_some()).then_some(record.golden)),
        ("seconds", midnight.then_some(patch.now() / 1000)),
    ];
    let tie_breaks = [Some(record.empty_swipes), record.median_reaction()]
        .map(|value| value.and_then(|value| value.try_into().ok()).unwrap_or(i32::MAX));
    Outcome::new(record.score, tie_breaks, &tallies)
}
