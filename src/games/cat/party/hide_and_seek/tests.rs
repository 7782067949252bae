use super::rules::{HideAndSeek, Stage};
use crate::{
    games::cat::rules::{Hole, Move},
    round::{
        Live, Round,
        party::{Contest, PartyMove, Paw, Seat},
        testing::*,
    },
};

fn start(seats: &[Seat]) -> Live<HideAndSeek> {
    party_round(1031, seated(seats))
}

fn hole_with(round: &Live<HideAndSeek>, sweets: i32) -> Move {
    Move(Hole::ALL.into_iter().find(|&it| round.rules().sweets_at(it) == Some(sweets)).unwrap())
}

/// Plays a turn. The cat and then the seekers each go to a hole with that many sweets. Returns the
/// cat's haul.
fn turn(round: &mut Live<HideAndSeek>, sweets: &[i32]) -> i32 {
    for &sweets in sweets {
        assert!(round.choose(round.awaited().unwrap(), hole_with(round, sweets)));
    }
    assert_eq!(round.rules().stage(), Stage::Suspense);
    round.wait();
    let haul = round.rules().hiders_haul();
    round.wait();
    haul
}

#[test]
fn a_cat_that_is_not_found_takes_its_sweets_and_every_finder_takes_two() {
    for (sweets, hiders, seekers) in [([3, 1, 2], 3, 0), ([3, 3, 3], 0, 2)] {
        let mut round = start(&[PERSON; 3]);
        let hider = round.rules().hider();
        assert_eq!(turn(&mut round, &sweets), hiders);
        assert_eq!(round.points(), [0, 1, 2].map(|it| if it == hider { hiders } else { seekers }));
    }
}

#[test]
fn the_cat_hides_first_in_secret_and_only_in_a_hole_that_is_in_play() {
    let mut round = start(&[PERSON; 2]);
    let (hider, hole) = (round.rules().hider(), hole_with(&round, 1));
    assert!(!round.choose(1 - hider, hole) && !round.choose(hider, Move(Hole::ALL[0])));
    assert!(round.choose(hider, hole));
    assert_eq!((round.rules().paw(hider), round.awaited()), (Paw::Hidden, Some(1 - hider)));
}

#[test]
fn more_seekers_have_more_holes_and_everyone_hides_equally_often() {
    for (seats, holes, turns) in [(2, 3, 4), (3, 5, 3), (4, 6, 2)] {
        let (mut round, mut hidden) = (start(&vec![PERSON; seats]), vec![0; seats]);
        assert_eq!(Hole::ALL.iter().filter_map(|&it| round.rules().sweets_at(it)).count(), holes);
        while !round.is_over() {
            hidden[round.rules().hider()] += 1;
            turn(&mut round, &vec![1; seats]);
        }
        assert_eq!(hidden, vec![turns; seats]);
    }
}

#[test]
fn a_helped_cat_that_is_found_keeps_a_sweet_while_it_is_behind() {
    let mut round = start(&[HELPED; 2]);
    let hauls = [[3, 3], [3, 3], [3, 1], [3, 3], [3, 3]].map(|sweets| turn(&mut round, &sweets));
    assert_eq!(hauls, [0, 0, 3, 1, 0]);
}

#[test]
fn a_cat_that_goes_home_takes_its_turns_with_it() {
    let mut round = start(&[PERSON; 3]);
    let hider = round.rules().hider();
    round.play(PartyMove::Leave(hider)).unwrap();
    assert_eq!((round.rules().stage(), round.rules().turns_left()), (Stage::Hiding, 6));
    assert_ne!(round.rules().hider(), hider);
}
