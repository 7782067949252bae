//! Pots, patterns and lives.

use super::super::{Pattern, Side};
use super::*;
use crate::round::Act;

fn lit(round: &Live<Table>) -> Vec<Pattern> {
    Pattern::ALL.into_iter().filter(|&it| round.rules().is_lit(it)).collect()
}

#[test]
fn counting_the_cards_makes_par_on_every_deal_and_stopping_at_once_makes_none() {
    use super::super::par::{crone_alone, part_of_par};
    for seed in 0..2000 {
        let (part, par) = part_of_par(&crone_alone(seed), seed);
        assert!(part == par && par > 0, "{seed}");
        assert_eq!(part_of_par(&STAKES.dealt(seed).outcome(), seed).0, 0);
    }
    // Past nights are scored against these, so they are permanent.
    assert_eq!([1, 2, 3].map(|seed| crone_alone(seed).score), [40, 7, 39]);
}

#[test]
fn the_kth_right_call_adds_k_and_a_bank_opens_a_row_with_the_next_card() {
    let mut round = stacked(Variant::STAKES, "2c 5h 9s Kd 4c");
    assert!(round.play(Move::Bank).is_err());
    play(&mut round, &[HIGHER; 3]);
    assert_eq!((round.rules().pot(), round.score()), (6, 0));
    play(&mut round, &[Move::Bank]);
    assert_eq!((round.rules().pot(), round.score()), (0, 6));
    assert_eq!(round.rules().row(), [card("4c")]);
}

#[test]
fn patterns_add_their_bonus() {
    for (cards, calls, patterns, pot) in [
        ("2c 9h 9s", [HIGHER, LOWER], &[Pattern::Pair][..], 3 + 3),
        ("2h 9h 4h", [HIGHER, LOWER], &[Pattern::Flush], 3 + 5),
        ("4c 6h 5s", [HIGHER, LOWER], &[Pattern::Run], 3 + 10),
        ("Ah 2h 3h", [HIGHER, HIGHER], &[Pattern::Flush, Pattern::Run], 3 + 15),
        ("Qc Kh As", [HIGHER, LOWER], &[], 3),
    ] {
        let mut round = stacked(Variant::STAKES, cards);
        play(&mut round, &calls);
        assert_eq!((&lit(&round)[..], round.rules().pot()), (patterns, pot), "{cards}");
    }
}

#[test]
fn patterns_overlap() {
    let mut round = stacked(Variant::STAKES, "3h 4h 5h 6h");
    let events = play(&mut round, &[HIGHER; 3]);
    assert_eq!(round.rules().pot(), 6 + 15 + 15);
    assert_eq!(events.iter().filter(|event| matches!(event, Event::Formed(_))).count(), 4);
}

#[test]
fn a_pattern_does_not_reach_back_into_an_earlier_row() {
    let mut round = stacked(Variant::STAKES, "3h 4h 5h 6h");
    play(&mut round, &[HIGHER, Move::Bank, HIGHER]);
    assert_eq!((lit(&round).len(), round.rules().pot()), (0, 1));
}

#[test]
fn a_wrong_call_loses_the_pot_and_a_life_and_the_third_ends_the_round() {
    let mut round = stacked(Variant::STAKES, "2c Kh Qs Jd Tc");
    play(&mut round, &[HIGHER, HIGHER]);
    assert_eq!((round.rules().pot(), round.rules().lives(Side::First)), (0, 2));
    assert_eq!(round.rules().row(), [card("Qs")]);
    play(&mut round, &[HIGHER, HIGHER]);
    assert!(round.is_over());
    assert_eq!(round.outcome().score, 0);
}

#[test]
fn stopping_banks_the_pot() {
    let mut round = stacked(Variant::STAKES, "2c 5h 9s");
    play(&mut round, &[HIGHER; 2]);
    round.act(Act::Stop).unwrap();
    assert_eq!((round.score(), round.outcome().score), (3, 3));
}

#[test]
fn the_end_of_the_deck_banks_the_pot() {
    let mut round = Live::new(Table::new(Variant::STAKES, 1));
    for _ in 0..51 {
        round.play(peek(&round, true)).unwrap();
    }
    assert!(round.is_over());
    assert_eq!((round.rules().cards_left(), round.rules().pot()), (0, 0));
    assert!(round.score() >= (1..=51).sum());
}
