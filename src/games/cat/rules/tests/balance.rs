//! Simulated players, and the figures in `docs/developing/balance.md`.

use std::collections::VecDeque;

use super::*;
use crate::round::testing::medal_shares;
use crate::{games::cat::listing::GAME, round::Dice};

const ROUNDS: Seed = 100;
const FRAME: Millis = 10;

/// Swipes at each cat that it sees, late or not, after `reaction` give or take a quarter. The
/// second of two cats takes half as long again.
fn aim(level: Level, seed: Seed, reaction: Millis) -> Live<Patch> {
    aim_with_slips(level, seed, reaction, || false)
}

/// A swipe that slips lands on the next hole.
fn aim_with_slips(
    level: Level,
    seed: Seed,
    reaction: Millis,
    mut slips: impl FnMut() -> bool,
) -> Live<Patch> {
    let (mut round, mut nerves) = (start(level, seed), Dice::stream(seed, 100));
    let (mut swipes, mut events) = (VecDeque::new(), round.opening());
    while !round.is_over() {
        let mut wait = 0;
        for event in std::mem::take(&mut events).of() {
            if let Event::Appeared { hole, kind: Kind::Cat | Kind::Golden } = event {
                let time = nerves.pick(reaction * 3 / 4..=reaction * 5 / 4);
                wait += if wait == 0 { time } else { time / 2 };
                let hole = Hole::ALL[(hole.index() + usize::from(slips())) % Hole::ALL.len()];
                swipes.push_back((round.now() + wait, hole));
            }
        }
        if let Some((_, hole)) = swipes.pop_front_if(|&mut (due, _)| due <= round.now()) {
            // A dazed paw loses the swipe, as a person's would.
            round.play(Move(hole)).ok();
        }
        events = round.advance(round.now() + FRAME);
    }
    round
}

/// Presses all nine keys in turn, `gap` apart.
fn mash(level: Level, seed: Seed, gap: Millis) -> Live<Patch> {
    let (mut round, mut keys) = (start(level, seed), Hole::ALL.into_iter().cycle());
    while !round.is_over() {
        round.play(Move(keys.next().unwrap())).ok();
        round.advance(round.now() + gap);
    }
    round
}

fn mean_score(play: impl Fn(Seed) -> Live<Patch>) -> f64 {
    f64::from((0..ROUNDS).map(|seed| play(seed).score()).sum::<i32>()) / f64::from(ROUNDS)
}

#[test]
fn mashing_loses_to_aiming() {
    for (name, level, share) in
        [("easy", EASY, 1.0), ("hard", HARD, 1.0), ("midnight", Level::Midnight, 0.1)]
    {
        let aiming = mean_score(|seed| aim(level, seed, 450));
        let mashing = [10, 25, 50, 125, 250].map(|gap| mean_score(|seed| mash(level, seed, gap)));
        println!("cat, {name}: aiming at 450 ms {aiming:.1}, mashing {mashing:.1?}");
        assert!(mashing.iter().all(|&score| score < share * aiming));
    }
}

#[test]
fn a_450_ms_player_lasts_one_to_two_minutes_at_midnight() {
    let mut lasted: Vec<_> =
        (0..ROUNDS).map(|seed| aim(Level::Midnight, seed, 450).now() / 1000).collect();
    lasted.sort_unstable();
    let [least, median, most] = [0, lasted.len() / 2, lasted.len() - 1].map(|place| lasted[place]);
    println!("cat, midnight: 450 ms lasts {least} to {most} s, median {median} s");
    assert!(60 <= least && most < 120);
}

#[test]
fn a_300_ms_player_scores_at_least_twice_as_much_at_midnight() {
    let [quick, slow] = [300, 450].map(|time| mean_score(|seed| aim(Level::Midnight, seed, time)));
    println!("cat, midnight: 300 ms scores {quick:.1}, 450 ms {slow:.1}");
    assert!(quick >= 2.0 * slow);
}

#[test]
fn a_child_earns_bronze_and_gold_takes_a_good_aim() {
    for (info, level) in GAME.cabinet.modes.iter().zip(LEVELS) {
        let (medals, id) = (info.medals[0], info.mode.id);
        let child = (0..ROUNDS).map(|seed| {
            let mut luck = Dice::stream(seed, 101);
            aim_with_slips(level, seed, 750, || luck.one_in(5)).score()
        });
        let careful = (0..ROUNDS).map(|seed| aim(level, seed, 450).score());
        let [child_bronze, _, child_gold] = medal_shares(medals, &format!("{id}, child"), child);
        let [.., careful_gold] = medal_shares(medals, &format!("{id}, careful"), careful);
        assert!(child_bronze >= 40 && child_gold <= 15 && careful_gold >= 15, "{id}");
    }
}
