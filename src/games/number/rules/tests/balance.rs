//! Simulated players, and the figures in `docs/developing/balance.md`.

use super::solver::Solver;
use super::*;
use crate::round::testing::medal_shares;
use crate::{
    games::number::listing::GAME,
    round::{Dice, Rules, Seed},
};

#[test]
fn halving_always_wins() {
    for (level, total) in [(CLASSIC, 74), (HARD, 580)] {
        let mut guesses = 0;
        for number in level.range() {
            let mut round = hiding(level, number, None);
            solve(&mut round, halve);
            assert_eq!(round.outcome().tallies["sure_wins"], 1);
            guesses += round.rules().answers().len();
        }
        let mean = guesses as f64 / f64::from(level.top);
        println!("number, 1 to {}: halving takes {mean} guesses", level.top);
        assert_eq!(guesses, total);
    }
}

#[test]
fn the_solver_beats_every_secret_and_every_place_of_the_lie() {
    let (mut solver, mut cases) = (Solver::default(), 0);
    for number in LIAR.range() {
        for lie_place in (0..7).map(Some).chain([None]) {
            let mut round = hiding(LIAR, number, lie_place);
            solve(&mut round, |seance| solver.guess(seance));
            assert_eq!(round.score(), 1, "{number}, with the lie at {lie_place:?}");
            cases += 1;
        }
    }
    println!("number, liar: the solver wins all {cases} cases");
}

#[test]
fn seven_guesses_can_force_a_win_against_the_liar_and_six_cannot() {
    let can_win = [6, 7].map(|guesses| Solver::default().can_win(vec![Candle::Lit; 20], guesses));
    assert_eq!(can_win, [false, true]);
}

fn score_of(level: Level, seed: Seed, mut player: impl FnMut(&Seance) -> u8) -> i32 {
    let mut round = Live::new(Seance::new(level, seed));
    while !round.is_over() {
        let seance = round.rules();
        round.play(seance.onward_move().unwrap_or_else(|| Move::Guess(player(seance)))).unwrap();
    }
    round.score()
}

#[test]
fn a_child_earns_bronze_and_gold_takes_a_method() {
    const RUNS: Seed = 1000;
    let mut solver = Solver::default();
    for (info, level) in GAME.cabinet.modes.iter().zip([CLASSIC, HARD, LIAR]) {
        let (medals, id) = (info.medals[0], info.mode.id);
        let child = (0..RUNS).map(|seed| {
            let mut luck = Dice::stream(seed, 101);
            score_of(level, seed, |seance| {
                luck.pick(seance.range().filter(|&number| seance.candle(number) != Candle::Out))
            })
        });
        let [child_bronze, _, child_gold] = medal_shares(medals, &format!("{id}, child"), child);
        let careful = (0..RUNS).map(|seed| {
            score_of(level, seed, |it| if it.may_lie() { solver.guess(it) } else { halve(it) })
        });
        let [.., careful_gold] = medal_shares(medals, &format!("{id}, careful"), careful);
        // Gold is a perfect run, and cannot be set further from a lucky child.
        assert!(child_bronze >= 40 && child_gold <= 20 && careful_gold >= 15, "{id}");
    }
}
