//! Classic, Easy and Hard.

use super::super::{Side, Verdict};
use super::*;
use crate::round::{Act, Tallies};

#[test]
fn cards_are_named_as_they_are_spoken() {
    let names = ["7h", "Qs", "Ac", "Td", "Jc", "Kh"].map(|name| card_name(card(name)).text);
    assert_eq!(
        names.join(", "),
        "7 of hearts, queen of spades, ace of clubs, 10 of diamonds, jack of clubs, king of hearts"
    );
}

#[test]
fn a_wrong_call_starts_again_from_the_card_turned_and_the_best_streak_is_kept() {
    let mut round = stacked(Variant::CLASSIC, "Ac 5h Ks 2d 9c");
    play(&mut round, &[HIGHER, HIGHER]);
    assert_eq!(round.score(), 2);
    play(&mut round, &[HIGHER]);
    assert_eq!((round.score(), round.rules().row()), (0, &[card("2d")][..]));
    assert_eq!(round.rules().trail(), ["Ac", "5h", "Ks"].map(card));
    play(&mut round, &[HIGHER]);
    assert_eq!((round.score(), round.outcome().score), (1, 2));
}

#[test]
fn a_tie_wins_except_in_hard() {
    for call in [HIGHER, LOWER] {
        for (variant, score) in [(Variant::CLASSIC, 1), (Variant::HARD, 0)] {
            let mut round = stacked(variant, "7h 7s");
            play(&mut round, &[call]);
            assert_eq!((round.score(), round.rules().pot()), (score, score));
        }
    }
}

#[test]
fn there_is_nothing_to_bank_without_stakes() {
    let mut round = stacked(Variant::CLASSIC, "2h 9s");
    play(&mut round, &[HIGHER]);
    assert!(!round.rules().can_bank());
    assert!(round.play(Move::Bank).is_err());
}

#[test]
fn the_other_51_cards_are_reshuffled_and_the_streak_goes_on() {
    let mut round = Live::new(Table::new(Variant::CLASSIC, 1));
    for streak in 1..=102 {
        let call = peek(&round, true);
        let reshuffled = play(&mut round, &[call]).contains(&Event::Reshuffled);
        assert_eq!((round.score(), reshuffled), (streak, streak % 51 == 0));
    }
    for pass in [&round.rules().row()[..52], &round.rules().row()[51..]] {
        let names: std::collections::BTreeSet<_> =
            pass.iter().map(|&card| card_name(card).text).collect();
        assert_eq!(names.len(), 52);
    }
}

#[test]
fn easy_draws_ace_to_ten_afresh() {
    let mut round = Live::new(Table::new(Variant::EASY, 1));
    play(&mut round, &[HIGHER; 200]);
    let table = round.rules();
    let ranks: std::collections::BTreeSet<_> = table.trail().iter().map(|it| it.rank).collect();
    assert!(ranks.into_iter().eq(table.variant().ranks()));
    let rank = u32::from(table.face().rank);
    assert_eq!(table.odds().percent(Call::Lower), 10 * rank);
    assert_eq!(table.odds().percent(Call::Higher), 10 * (11 - rank));
}

#[test]
fn hard_allows_half_a_second_less_per_three_points() {
    let mut round = Live::new(Table::new(Variant::HARD, 0));
    let mut limits = std::collections::BTreeMap::new();
    while round.score() < 27 {
        limits.insert(round.score(), round.time_left().unwrap());
        round.play(peek(&round, true)).unwrap();
    }
    let at = [0, 2, 3, 6, 20, 21, 26].map(|score| limits[&score]);
    assert_eq!(at, [5000, 5000, 4500, 4000, 2000, 1500, 1500]);
}

#[test]
fn running_out_of_time_is_a_wrong_call_and_twice_running_ends_the_round() {
    let mut round = stacked(Variant::HARD, "2h 9s 4c Kd");
    play(&mut round, &[HIGHER]);
    round.advance(4999);
    assert_eq!((round.score(), round.time_left()), (1, Some(1)));
    round.advance(5000);
    assert_eq!((round.score(), round.rules().face()), (0, card("4c")));
    assert_eq!(round.rules().last_play().unwrap().verdict, Verdict::TimedOut);

    play(&mut round, &[LOWER]);
    round.advance(14_999);
    assert!(!round.is_over(), "a call came between the two");
    round.advance(15_000);
    assert!(round.is_over());
    assert_eq!((round.outcome().score, round.rules().turn()), (1, Side::First));
}

#[test]
fn the_result_counts_likelier_calls_and_names_the_unluckiest_card() {
    let mut round = stacked(Variant::CLASSIC, "2h Ac 5s 3d Kc");
    play(&mut round, &[HIGHER, HIGHER, HIGHER, LOWER]);
    round.act(Act::Stop).unwrap();
    assert_eq!(
        round.rules().summary(&Tallies::new(), &Default::default()).insights,
        [
            "You took the likelier call 3 times in 4.",
            "Unlucky! The ace of clubs beat your 92% chance."
        ]
    );
}

#[test]
fn the_likelier_call_is_counted_from_the_cards_really_left() {
    // From a full deck, an 8 would favour lower.
    let mut round = stacked(Variant::CLASSIC, "Ac Ad Ah As 2c 2d 2h 2s 3c 8h");
    play(&mut round, &[HIGHER; 9]);
    assert_eq!(round.rules().odds().likelier(), Call::Higher);
    play(&mut round, &[LOWER]);
    assert_eq!(round.outcome().tallies["likelier_calls"], 9);
}
