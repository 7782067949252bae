use super::rules::{Choice, Cursed, Event};
use crate::round::{
    Dice, Live, Round,
    party::{Contest, SeatIndex},
    testing::*,
};

/// Makes a guess at random, or waits if no person is to guess.
fn go_on(round: &mut Live<Cursed>, whims: &mut Dice) {
    match round.awaited() {
        Some(seat) => assert!(round.choose(seat, Choice::Guess(whims.pick(round.rules().range())))),
        None => _ = round.wait(),
    }
}

/// Plays a round, and lists who opened each secret and who was cursed by it.
fn secrets(version: u8, seats: usize) -> Vec<(SeatIndex, SeatIndex)> {
    let mut round = party_round_by::<Cursed>(version, 1031, seated(&vec![PERSON; seats]));
    let (mut whims, mut opener, mut secrets) = (Dice::new(0), 0, Vec::new());
    while !round.is_over() {
        match round.rules().news() {
            Event::Hidden => opener = round.rules().turn().unwrap(),
            Event::Cursed(cursed, _) => secrets.push((opener, cursed)),
            _ => {}
        }
        go_on(&mut round, &mut whims);
    }
    secrets
}

#[test]
fn the_range_closes_in_and_all_but_the_cursed_score() {
    let mut round = party_round::<Cursed>(1031, seated(&[PERSON; 3]));
    let (mut whims, mut points, mut range) = (Dice::new(0), [0; 3], 1..=50);
    while !round.is_over() {
        match round.rules().news() {
            Event::Hidden => range = 1..=50,
            Event::TooLow(_, guess) => range = guess + 1..=*range.end(),
            Event::TooHigh(_, guess) => range = *range.start()..=guess - 1,
            Event::Cursed(cursed, number) => {
                range = number..=number;
                (0..3).filter(|&seat| seat != cursed).for_each(|seat| points[seat] += 1);
            }
            Event::Passed(_) => unreachable!(),
        }
        assert_eq!((round.rules().range(), round.points()), (range.clone(), points));
        if let Some(seat) = round.rules().turn() {
            assert!(!round.choose(seat, Choice::Guess(range.end() + 1)));
            assert!(!round.choose((seat + 1) % 3, Choice::Guess(*range.end())));
            assert!(!round.choose(seat, Choice::Pass));
        }
        go_on(&mut round, &mut whims);
    }
}

#[test]
fn the_turn_goes_on_round_the_table_after_a_curse_and_two_seats_cannot_draw() {
    for (seats, wanted) in [(2, 3), (3, 3), (4, 4)] {
        let secrets = secrets(2, seats);
        assert_eq!(secrets.len(), wanted);
        assert!(secrets.windows(2).all(|pair| pair[1].0 == (pair[0].1 + 1) % seats));
    }
}

#[test]
fn in_the_first_rules_everyone_opens_once() {
    for seats in 2..=4 {
        let mut openers: Vec<_> = secrets(1, seats).into_iter().map(|(opener, _)| opener).collect();
        openers.sort_unstable();
        assert!(openers.into_iter().eq(0..seats));
    }
}

#[test]
fn a_helped_seat_that_is_behind_has_a_pass_which_is_used_for_it_on_the_last_candle() {
    let mut passes = 0;
    for seed in 0..20 {
        let (mut round, mut whims) =
            (party_round::<Cursed>(seed, seated(&[HELPED, PERSON])), Dice::new(seed));
        while !round.is_over() {
            let (cursed, [own, other]) = (round.rules(), round.points());
            if cursed.news() == Event::Hidden {
                assert_eq!([0, 1].map(|seat| cursed.can_pass(seat)), [own < other, false]);
            }
            if cursed.turn() == Some(0) && cursed.can_pass(0) && cursed.range().len() == 1 {
                assert!(!cursed.waits_for(0));
                assert_eq!(round.wait(), [Event::Passed(0)]);
                passes += 1;
            }
            go_on(&mut round, &mut whims);
        }
    }
    assert!(passes > 0);
}

#[test]
fn in_the_first_rules_the_helping_paw_gives_one_pass_a_secret() {
    let mut round = party_round_by::<Cursed>(1, 1031, seated(&[HELPED, PERSON]));
    let (mut whims, mut passes) = (Dice::new(0), [0; 2]);
    while !round.is_over() {
        match round.rules().turn() {
            Some(seat) if round.choose(seat, Choice::Pass) => passes[seat] += 1,
            _ => go_on(&mut round, &mut whims),
        }
    }
    assert_eq!(passes, [2, 0]);
}
