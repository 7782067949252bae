//! Saved rounds and challenge codes rely on these. To change one, raise the mode's rules version.

use super::solver::Solver;
use super::*;

#[test]
fn moves_keep_their_numbers() {
    for (number, play) in [(1, Move::Guess(1)), (100, Move::Guess(100)), (256, Move::Next)] {
        assert_eq!((u16::from(play), Move::try_from(number)), (number, Ok(play)));
    }
    assert!(Move::try_from(257).is_err());
}

#[test]
fn a_seed_always_gives_the_same_round() {
    let mut solver = Solver::default();
    let rounds = MODES.iter().map(|mode| {
        let round = &mut mode.live::<Seance>(1031);
        let mut text = format!("{}:", mode.id);
        while !round.is_over() {
            solve(
                round,
                |seance| if seance.may_lie() { solver.guess(seance) } else { halve(seance) },
            );
            text += &format!(" {}", round.rules().secret().unwrap());
            text.extend(round.rules().revealed_lie().map(|place| format!(" (lie {place})")));
            if let Some(next) = round.onward_move() {
                round.act(next).unwrap();
            }
        }
        text
    });
    assert_eq!(
        rounds.collect::<Vec<_>>(),
        [
            "number:classic: 2 5 3 1 1",
            "number:hard: 9 22 13 5 3",
            "number:liar: 2 (lie 1) 3 (lie 0) 1 (lie 0) 6 (lie 2) 17"
        ]
    );
}
