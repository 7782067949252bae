mod balance;
mod golden;
mod properties;
mod run;
mod solver;
mod typed;

use super::modes;
use super::secret::{Level, Secret};
use super::{Candle, Event, Move, Seance};
use crate::round::{Live, Mode, Round, Tallies};
use crate::{
    catalogue::{Report, Summary},
    games::number::report,
};

const CLASSIC: Level = Level::CLASSIC;
const HARD: Level = Level::HARD;
const LIAR: Level = Level::LIAR;
static MODES: [&Mode; 3] = [&modes::CLASSIC, &modes::HARD, &modes::LIAR];

/// A run whose first secret is `number`.
fn hiding(level: Level, number: u8, lie_place: Option<usize>) -> Live<Seance> {
    let mut seance = Seance::new(level, 0);
    seance.current = Secret::new(level, number, lie_place);
    Live::new(seance)
}

fn guess(round: &mut Live<Seance>, guesses: &[u8]) {
    for &guess in guesses {
        round.play(Move::Guess(guess)).unwrap();
    }
}

/// Guesses until the secret is out.
fn solve(round: &mut Live<Seance>, mut player: impl FnMut(&Seance) -> u8) {
    while round.rules().secret().is_none() {
        guess(round, &[player(round.rules())]);
    }
}

fn halve(seance: &Seance) -> u8 {
    let (low, high) = seance.possible().into_inner();
    low.midpoint(high)
}

fn summary(round: &Live<Seance>) -> Summary {
    round.rules().summary(&Tallies::new(), &Default::default())
}
