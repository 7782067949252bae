//! Saved rounds and challenge codes rely on these. To change one, raise the mode's rules version.

use super::super::{Side, Witch};
use super::*;

#[test]
fn moves_keep_their_numbers() {
    let moves = [0, 1, 2, 3].map(Move::try_from);
    assert_eq!(moves, [Ok(HIGHER), Ok(LOWER), Ok(Move::Bank), Err(())]);
    assert_eq!([HIGHER, LOWER, Move::Bank].map(u16::from), [0, 1, 2]);
}

#[test]
fn a_seed_always_gives_the_same_round() {
    let rounds = MODES.iter().map(|mode| {
        let round = &mut mode.live::<Table>(1031);
        // Long enough to pass a reshuffle.
        while !round.is_over() && round.steps().len() < 60 {
            let table = round.rules();
            let call = Move::Call(table.odds().likelier());
            let play = if table.can_bank() { Witch::Crone.choose(table.view()) } else { call };
            round.play(play).unwrap();
            while round.is_ticking() && !round.rules().can_call() {
                round.advance(round.now() + 1100);
            }
        }
        let table = round.rules();
        let (first, last, cards) = (table.trail()[0], table.face(), table.trail().len() + 1);
        let [first, last] = [first, last].map(card_name);
        let (score, rival) = (round.outcome().score, table.banked(Side::Second));
        format!("{}: {first} to {last} in {cards}, score {score}, rival {rival}", mode.id)
    });
    assert_eq!(
        rounds.collect::<Vec<_>>(),
        [
            "cards:classic: 2 of clubs to 3 of diamonds in 61, score 8, rival 0",
            "cards:easy: ace of spades to 3 of diamonds in 61, score 9, rival 0",
            "cards:hard: 2 of clubs to 3 of diamonds in 61, score 7, rival 0",
            "cards:stakes: 2 of clubs to 3 of clubs in 19, score 23, rival 0",
            "cards:versus-novice: 2 of clubs to 5 of diamonds in 28, score 21, rival 5",
            "cards:versus: 2 of clubs to 4 of diamonds in 38, score 24, rival 10",
            "cards:versus-crone: 2 of clubs to 4 of diamonds in 38, score 26, rival 6",
            "cards:versus-friend: 2 of clubs to 4 of diamonds in 38, score 26, rival 6"
        ]
    );
}
