use super::rules::{Breed, Event, NightWatch, Prowler};
use crate::{
    games::cat::rules::{Move, free_hole},
    round::{
        Act, Dice, Live, Round,
        party::{Contest, PartyMove, Paw, Seat},
        testing::*,
    },
};

fn start(seats: &[Seat]) -> Live<NightWatch> {
    party_round(1031, seated(seats))
}

/// Waits for a cat of this breed to come out.
fn next(round: &mut Live<NightWatch>, breed: Breed) -> Prowler {
    while !round.wait().iter().any(|it| matches!(it, Event::Appeared(_, new) if *new == breed)) {}
    *round.rules().prowlers().last().unwrap()
}

fn stay(cat: Prowler) -> u32 {
    cat.visitor.leaves - cat.visitor.appeared
}

#[test]
fn only_its_own_seat_catches_a_collared_cat_and_another_is_not_dazed_for_trying() {
    let mut round = start(&[PERSON; 2]);
    let swipe = Move(next(&mut round, Breed::Collared(1)).visitor.hole);
    assert!(!round.choose(0, swipe) && matches!(round.rules().paw(0), Paw::Free(_)));
    assert!(round.choose(1, swipe));
    assert_eq!(round.rules().caught().0, 1);
}

#[test]
fn a_fat_cat_takes_two_seats_and_counts_for_both() {
    let mut round = start(&[PERSON; 3]);
    let swipe = Move(next(&mut round, Breed::Fat).visitor.hole);
    assert!(round.choose(2, swipe) && !round.choose(2, swipe));
    assert_eq!(round.rules().caught().0, 0);
    assert!(round.choose(0, swipe) && !round.choose(1, swipe));
    assert_eq!(round.rules().caught().0, 1);
    assert_eq!([0, 1, 2].map(|seat| round.rules().tallies(seat)[0].1), [1, 0, 1]);
}

#[test]
fn an_empty_swipe_dazes_and_a_pause_moves_the_cats() {
    let mut round = start(&[PERSON; 2]);
    let hole = next(&mut round, Breed::Stray).visitor.hole;
    let taken = round.rules().prowlers().iter().map(|cat| cat.visitor.hole);
    let empty = free_hole(&mut Dice::new(0), taken);
    assert!(round.choose(0, Move(empty)) && !round.choose(0, Move(hole)));
    round.act(Act::Pause).unwrap();
    assert_ne!(round.rules().prowlers().last().unwrap().visitor.hole, hole);
}

#[test]
fn a_collared_cat_stays_as_long_as_its_seat_needs_and_longer_with_the_helping_paw() {
    let stays = |seat, delay| {
        let mut round = start(&[seat, PERSON]);
        for _ in 0..5 {
            let cat = next(&mut round, Breed::Collared(0)).visitor;
            round.advance(cat.appeared + delay);
            assert!(round.choose(0, Move(cat.hole)));
        }
        stay(next(&mut round, Breed::Collared(0)))
    };
    assert_eq!([stays(PERSON, 400), stays(PERSON, 1100), stays(HELPED, 1100)], [1400, 2200, 3400]);
}

#[test]
fn catching_every_cat_wins_each_star_once_and_sleeping_wins_none() {
    let (mut round, mut stars) = (start(&[PERSON; 2]), 0);
    let mut asleep = round.clone();
    while !round.is_over() {
        for cat in round.rules().prowlers().to_vec() {
            for seat in 0..2 {
                let events = round.play(PartyMove::Choose(seat, Move(cat.visitor.hole)));
                stars += events.iter().flatten().filter(|it| **it == Event::StarWon).count();
            }
        }
        round.wait();
    }
    asleep.advance(100_000);
    assert_eq!((round.rules().caught(), stars, round.points()), ((72, 72), 3, [3, 3]));
    assert_eq!((asleep.is_over(), asleep.points()), (true, [0, 0]));
}

#[test]
fn the_cats_of_a_seat_that_goes_home_become_strays() {
    let mut round = start(&[PERSON; 3]);
    round.play(PartyMove::Leave(2)).unwrap();
    while !round.is_over() {
        assert!(round.rules().prowlers().iter().all(|cat| cat.breed != Breed::Collared(2)));
        round.wait();
    }
}
