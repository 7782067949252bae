//! The party mode's rules, and its figures in `docs/balance.md`.

use super::super::cursed::{Choice, Cursed, Event, MODE, Refusal};
use crate::round::{
    Dice, Live, Round,
    party::{Contest, PartyMove},
    testing::*,
};

fn guess_at_random(round: &mut dyn Round, whims: &mut Dice) {
    let cursed = round.of::<Cursed>().unwrap();
    let Some(seat) = cursed.turn() else { return wait(round, whims) };
    let guess = Choice::Guess(whims.pick(cursed.range()));
    assert!(make(round, PartyMove::Choose(seat, guess)));
}

#[test]
fn the_range_closes_in_and_everyone_opens_once_and_all_but_the_cursed_score() {
    let (mut round, mut whims) = (
        Live::new(<Cursed as crate::round::party::PartyRules>::deal(1031, seated(&[PERSON; 3]))),
        Dice::new(0),
    );
    let (mut openers, mut points, mut range) = (Vec::new(), [0; 3], 1..=50);
    while !round.is_over() {
        match round.rules().news() {
            Event::Hidden => (range, ()) = (1..=50, openers.extend(round.rules().turn())),
            Event::TooLow(_, guess) => range = guess + 1..=*range.end(),
            Event::TooHigh(_, guess) => range = *range.start()..=guess - 1,
            Event::Cursed(cursed, number) => {
                range = number..=number;
                (0..3).filter(|&seat| seat != cursed).for_each(|seat| points[seat] += 1);
            }
            Event::Passed(_) => unreachable!(),
        }
        assert_eq!(round.rules().range(), range);
        if let Some(seat) = round.rules().turn() {
            let refusal = |seat, guess| {
                round.clone().play(PartyMove::Choose(seat, Choice::Guess(guess))).err().flatten()
            };
            assert_eq!(refusal(seat, range.end() + 1), Some(Refusal::OutOfRange));
            assert_eq!(refusal((seat + 1) % 3, *range.end()), Some(Refusal::NotNow));
        }
        guess_at_random(&mut round, &mut whims);
    }
    openers.sort_unstable();
    assert_eq!(
        (openers, points),
        (vec![0, 1, 2], [0, 1, 2].map(|seat| round.rules().points(seat)))
    );
}

#[test]
fn the_helping_paw_gives_one_pass_a_secret() {
    let (mut round, mut whims) = (
        Live::new(<Cursed as crate::round::party::PartyRules>::deal(
            1031,
            seated(&[HELPED, PERSON]),
        )),
        Dice::new(0),
    );
    let mut passes = [0; 2];
    while !round.is_over() {
        match round.rules().turn() {
            Some(seat) if round.play(PartyMove::Choose(seat, Choice::Pass)).is_ok() => {
                passes[seat] += 1
            }
            _ => guess_at_random(&mut round, &mut whims),
        }
    }
    assert_eq!(passes, [2, 0]);
}

#[test]
fn balance_of_the_seats() {
    assert_no_seat_is_favoured(&MODE, 3000, guess_at_random);
}

#[test]
fn balance_of_the_computer_players() {
    assert_each_strength_beats_the_one_below(&MODE, 52.);
}
