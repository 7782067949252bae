use super::rules::{BroomTug, CALLS, Event, Pounce, Pull, STEPS_TO_WIN, Stage};
use crate::round::{
    Act, Live, Millis, Round,
    party::{PartyMove, PartyRules, Seat, SeatIndex},
    testing::*,
};

/// The first and third seats are on the left.
fn start(seats: &[Seat]) -> Live<BroomTug> {
    party_round(1031, seated(seats))
}

/// Waits for a card that fits or does not, and has each seat pounce after its delay.
fn pounce(round: &mut Live<BroomTug>, fits: bool, delays: &[(SeatIndex, Millis)]) -> Pull {
    round.wait_until(|tug| tug.stage() == Stage::Turning && tug.fits() == fits);
    let turned = round.now();
    for &(seat, delay) in delays {
        round.advance(turned + delay);
        round.choose(seat, Pounce);
    }
    round.wait_until(|tug| tug.stage() != Stage::Turning);
    let Stage::Pulled(pull) = round.rules().stage() else { panic!("nobody pulled") };
    pull
}

#[test]
fn the_first_right_pounce_pulls_a_wrong_one_gives_a_step_away_and_a_tie_does_neither() {
    let mut round = start(&[PERSON; 2]);
    assert!(!round.choose(0, Pounce), "no card has turned");
    assert_eq!(pounce(&mut round, true, &[(1, 500), (0, 510)]), Pull::Right(1));
    assert_eq!(pounce(&mut round, false, &[(0, 500)]), Pull::Wrong(0));
    assert_eq!(pounce(&mut round, true, &[(0, 500), (1, 500)]), Pull::Level);
    assert_eq!((round.rules().broom(), round.points()), (2, [0, 2]));
}

#[test]
fn five_steps_win_for_the_whole_side() {
    let mut round = start(&[PERSON; 4]);
    (0..STEPS_TO_WIN).for_each(|_| _ = pounce(&mut round, true, &[(2, 500)]));
    round.wait();
    assert_eq!((round.is_over(), round.points()), (true, [5, 0, 5, 0]));
}

#[test]
fn a_side_of_one_counts_double_against_two_both_ways() {
    let mut round = start(&[PERSON; 3]);
    let brooms = [(1, true), (0, true), (1, false)].map(|(seat, fits)| {
        pounce(&mut round, fits, &[(seat, 500)]);
        round.rules().broom()
    });
    assert_eq!(brooms, [2, 1, -1]);
}

#[test]
fn a_pounce_that_was_meant_for_the_card_before_is_ignored() {
    let mut round = start(&[PERSON; 2]);
    round.wait();
    round.wait();
    round.advance(round.now() + 149);
    assert!(!round.choose(0, Pounce));
    round.advance(round.now() + 1);
    assert!(round.choose(0, Pounce));
}

#[test]
fn a_helped_seat_has_a_head_start_that_grows_as_it_falls_behind() {
    let mut round = start(&[HELPED, PERSON]);
    let pulls = [(); 3].map(|()| pounce(&mut round, true, &[(1, 500), (0, 1350)]));
    assert_eq!(pulls, [Pull::Right(1), Pull::Right(0), Pull::Right(1)]);
}

#[test]
fn a_pause_turns_another_card() {
    let mut round = start(&[PERSON; 2]);
    round.wait();
    let card = round.rules().turned();
    round.act(Act::Pause).unwrap();
    assert_ne!(round.rules().turned(), card);
}

#[test]
fn a_tug_ends_level_if_nobody_pounces_and_at_once_if_a_side_goes_home() {
    let mut round = start(&[PERSON; 3]);
    let mut deserted = round.clone();
    let events = round.advance(1_000_000).of::<Event>();
    assert_eq!(events.iter().filter(|it| **it == Event::Pulled(Pull::Level)).count(), CALLS);
    assert_eq!((round.is_over(), round.points()), (true, [0; 3]));
    deserted.play(PartyMove::Leave(1)).unwrap();
    assert!(deserted.rules().party().is_over);
}
