mod balance;
mod golden;
mod midnight;
mod properties;
mod timed;

use super::modes;
use super::schedule::Level;
use super::{Event, Hole, Kind, Move, Patch, Visitor};
use crate::round::{Act, Live, Millis, Round, Seed, Tallies};

use crate::catalogue::Report;

const EASY: Level = Level::EASY;
const HARD: Level = Level::HARD;
static MODES: [&crate::round::Mode; 3] = [&modes::EASY, &modes::HARD, &modes::MIDNIGHT];
const LEVELS: [Level; 3] = [EASY, HARD, Level::Midnight];

fn start(level: Level, seed: Seed) -> Live<Patch> {
    Live::new(Patch::new(level, seed))
}

fn visitors(round: &Live<Patch>) -> Vec<Visitor> {
    Hole::ALL.into_iter().filter_map(|hole| round.rules().visitor(hole).copied()).collect()
}

fn cats(round: &Live<Patch>) -> Vec<Visitor> {
    visitors(round).into_iter().filter(|visitor| visitor.kind != Kind::Decoy).collect()
}

fn cat(round: &Live<Patch>) -> Visitor {
    cats(round)[0]
}

fn empty_hole(round: &Live<Patch>) -> Hole {
    Hole::ALL.into_iter().find(|&hole| round.rules().visitor(hole).is_none()).unwrap()
}

/// Catches every cat that is up `reaction` after it came, then waits for the next.
fn clear_wave(round: &mut Live<Patch>, reaction: Millis) {
    let Visitor { appeared, leaves, .. } = cat(round);
    round.advance(appeared + reaction);
    for cat in cats(round).into_iter().filter(Visitor::is_up) {
        round.play(Move(cat.hole)).unwrap();
    }
    round.advance(leaves);
}

/// The visitors that a perfect player meets, a wave at a time.
fn waves(level: Level, seed: Seed) -> impl Iterator<Item = Vec<Visitor>> {
    let mut round = start(level, seed);
    std::iter::from_fn(move || {
        (!round.is_over()).then(|| {
            let wave = visitors(&round);
            clear_wave(&mut round, 0);
            wave
        })
    })
}
