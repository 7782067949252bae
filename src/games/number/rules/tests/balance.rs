//! Simulated players, and the figures in `docs/balance.md`. Every case is played.

use super::solver::Solver;
use super::*;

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
