//! What is recorded of a run.

use super::Seance;
use super::secret::Secret;
use crate::round::{Outcome, Rules};

pub fn of(seance: &Seance) -> Outcome {
    let found = seance.secrets().filter(|secret| secret.is_found());
    let count = |counts: fn(&Secret) -> bool| found.clone().filter(|it| counts(it)).count() as i32;
    let tallies = [
        ("wins", Some(seance.score())),
        ("guesses", Some(seance.guesses())),
        ("spare", Some(found.clone().map(|secret| i32::from(secret.attempts_left())).sum())),
        ("sure_wins", (!seance.may_lie()).then(|| count(|secret| secret.gamble().is_none()))),
        ("lies_beaten", seance.may_lie().then(|| count(|secret| secret.lie().is_some()))),
    ];
    Outcome::new(seance.score(), [seance.guesses(), 0], &tallies)
}
