//! The party mode's rules, and its figures in `docs/balance.md`.

use super::super::{
    Hole,
    scramble::{CATS, Choice, MODE, Scramble},
};
use crate::round::{
    Dice, Live, Millis, Round,
    party::{Contest, LineUp, PartyMove, SEATS, SeatIndex},
    testing::*,
};

fn start(line_up: LineUp) -> Live<Scramble> {
    Live::new(<Scramble as crate::round::party::PartyRules>::deal(1031, line_up))
}

fn swipe(round: &mut dyn Round, seat: SeatIndex, hole: Hole) -> bool {
    make(round, PartyMove::Choose(seat, Choice::Swipe(hole)))
}

fn points(round: &Live<Scramble>) -> [i32; SEATS] {
    std::array::from_fn(|seat| round.rules().points(seat))
}

/// One cat, which each seat swipes at after its reaction time, give or take a quarter.
fn aim(reactions: &[Millis]) -> impl FnMut(&mut dyn Round, &mut Dice) {
    move |round, nerves| {
        let rules = round.of::<Scramble>().unwrap();
        let Some(cat) = rules.cat() else {
            let seat = rules.awaited().unwrap();
            return assert!(make(round, PartyMove::Choose(seat, Choice::Go)));
        };
        let delay = |seat: SeatIndex| {
            reactions[seat] * 3 / 4 + nerves.below(reactions[seat] as usize / 2) as Millis
        };
        let mut swipes: Vec<_> =
            rules.heat().iter().copied().map(delay).zip(rules.heat().to_vec()).collect();
        nerves.shuffle(&mut swipes);
        swipes.sort_by_key(|&(delay, _)| delay);
        for (delay, seat) in
            swipes.into_iter().filter(|(delay, _)| cat.appeared + delay < cat.leaves)
        {
            round.advance(cat.appeared + delay);
            swipe(round, seat, cat.hole);
        }
        round.advance(cat.leaves);
    }
}

#[test]
fn each_seat_tags_a_cat_once_and_the_quickest_gets_a_second_point_when_it_leaves() {
    let mut round = start(seated(&[PERSON; 3]));
    let cat = round.rules().cat().unwrap();
    assert_eq!((cat.leaves, round.rules().cats_left()), (1200, 25));
    round.advance(300);
    assert!(swipe(&mut round, 2, cat.hole) && !swipe(&mut round, 2, cat.hole));
    round.advance(1199);
    assert!(swipe(&mut round, 0, cat.hole));
    assert_eq!(points(&round), [1, 0, 1, 0]);
    round.advance(1200);
    assert_eq!(points(&round), [1, 0, 2, 0]);
}

#[test]
fn presses_in_the_same_instant_are_settled_by_their_order() {
    for (order, wanted) in [([0, 1], [2, 1, 0, 0]), ([1, 0], [1, 2, 0, 0])] {
        let mut round = start(seated(&[PERSON; 2]));
        let cat = round.rules().cat().unwrap();
        round.advance(400);
        assert!(order.into_iter().all(|seat| swipe(&mut round, seat, cat.hole)));
        round.advance(cat.leaves);
        assert_eq!(points(&round), wanted);
    }
}

#[test]
fn an_empty_swipe_dazes_only_its_own_seat() {
    let mut round = start(seated(&[PERSON; 2]));
    let hole = round.rules().cat().unwrap().hole;
    assert!(swipe(&mut round, 0, Hole::ALL[(hole.index() + 1) % 9]));
    assert!(!swipe(&mut round, 0, hole) && swipe(&mut round, 1, hole));
    round.advance(500);
    assert!(swipe(&mut round, 0, hole));
}

#[test]
fn with_one_device_everyone_meets_as_many_corners_and_the_quicker_still_wins() {
    let (mut round, mut corners) = (start(passing(&[PERSON; 2])), [0; 2]);
    let (mut play, mut nerves) = (aim(&[400, 800]), Dice::new(0));
    while !round.is_over() {
        if let Some(cat) = round.rules().cat() {
            corners[round.rules().heat()[0]] +=
                usize::from(cat.hole.row() != 1 && cat.hole.column() != 1);
        }
        play(&mut round, &mut nerves);
    }
    assert_eq!((corners[0], points(&round)), (corners[1], [2 * CATS as i32, CATS as i32, 0, 0]));
}

#[test]
fn balance_of_the_helping_paw() {
    let alone = shares(&MODE, seated(&[PERSON; 2]), 4000, aim(&[750, 400]))[0];
    assert_near("scramble, 750 against 400 ms", alone, 0., 0.1);
    for pair in [[750, 400], [600, 400], [900, 350]] {
        let helped = shares(&MODE, seated(&[HELPED, PERSON]), 2000, aim(&pair))[0];
        assert_near(&format!("scramble, {pair:?} ms, helped"), helped, 48., 4.);
    }
}

#[test]
fn balance_of_the_seats() {
    assert_no_seat_is_favoured(&MODE, 8000, aim(&[500; SEATS]));
}

#[test]
fn balance_of_the_computer_players() {
    assert_each_strength_beats_the_one_below(&MODE, 90.);
}

#[test]
fn balance_of_mashing() {
    for (gap, taken) in
        [10, 50, 125, 250].into_iter().flat_map(|gap| [(gap, PERSON), (gap, HELPED)])
    {
        let mash_against_a_child = |round: &mut dyn Round, _: &mut Dice| {
            let cat = round.of::<Scramble>().unwrap().cat().unwrap();
            let next_key = Hole::ALL[(round.now() / gap % 9) as usize];
            swipe(round, 0, next_key);
            if round.now() >= cat.appeared + 750 {
                swipe(round, 1, cat.hole);
            }
            round.advance(round.now() + gap);
        };
        let share = shares(&MODE, seated(&[taken, PERSON]), 50, mash_against_a_child)[0];
        assert_near(&format!("scramble, mashing every {gap} ms, {taken:?}"), share, 0., 2.);
    }
}
