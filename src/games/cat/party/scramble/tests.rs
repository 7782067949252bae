use super::rules::{CATS, Choice, Event, Scramble};
use crate::{
    games::cat::rules::Hole,
    round::{
        Act, Live, Millis, Round,
        party::{Contest, LineUp, PartyMove, Paw, SeatIndex},
        testing::*,
    },
};

fn start(line_up: LineUp) -> Live<Scramble> {
    party_round(1031, line_up)
}

fn swipe(round: &mut Live<Scramble>, seat: SeatIndex, hole: Hole) -> bool {
    round.choose(seat, Choice::Swipe(hole))
}

/// Has each of these seats tag the cat that is up after its delay, and waits for the next.
fn tag(round: &mut Live<Scramble>, delays: &[(SeatIndex, Millis)]) {
    let cat = round.rules().cat().unwrap();
    for &(seat, delay) in delays {
        round.advance(cat.appeared + delay);
        assert!(swipe(round, seat, cat.hole));
    }
    round.advance(cat.leaves);
}

/// Plays every heat, and returns the seats in the order of their heats.
fn take_turns(
    round: &mut Live<Scramble>,
    delays: [Millis; 2],
    mut see: impl FnMut(SeatIndex, Hole),
) -> Vec<SeatIndex> {
    let mut order = Vec::new();
    while let Some(seat) = round.rules().awaited() {
        order.push(seat);
        assert!(round.choose(seat, Choice::Go));
        while let Some(cat) = round.rules().cat() {
            see(seat, cat.hole);
            tag(round, &[(seat, delays[seat])]);
        }
    }
    order
}

#[test]
fn each_seat_tags_a_cat_once_and_the_quickest_gets_a_second_point_when_it_leaves() {
    let mut round = start(seated(&[PERSON; 3]));
    let cat = round.rules().cat().unwrap();
    assert_eq!((cat.leaves, round.rules().cats_left()), (1200, 50));
    round.advance(300);
    assert!(swipe(&mut round, 2, cat.hole) && !swipe(&mut round, 2, cat.hole));
    round.advance(1199);
    assert!(swipe(&mut round, 0, cat.hole));
    assert_eq!(round.points(), [1, 0, 1]);
    round.advance(1200);
    assert_eq!(round.points(), [1, 0, 2]);
}

#[test]
fn presses_in_the_same_instant_tie_but_in_the_first_rules_go_by_their_order() {
    for (version, order, wanted) in
        [(1, [0, 1], [2, 1]), (1, [1, 0], [1, 2]), (2, [1, 0], [2, 2]), (3, [1, 0], [2, 2])]
    {
        let mut round = party_round_by(version, 1031, seated(&[PERSON; 2]));
        tag(&mut round, &order.map(|seat| (seat, 400)));
        assert_eq!(round.points(), wanted);
    }
}

#[test]
fn an_empty_swipe_dazes_only_its_own_seat() {
    let mut round = start(seated(&[PERSON; 2]));
    let hole = round.rules().cat().unwrap().hole;
    assert!(swipe(&mut round, 0, Hole::ALL[(hole.index() + 1) % 9]));
    assert!(matches!(round.rules().paw(0), Paw::Dazed(_)));
    assert!(!swipe(&mut round, 0, hole) && swipe(&mut round, 1, hole));
    round.advance(500);
    assert!(swipe(&mut round, 0, hole));
}

#[test]
fn a_pause_moves_the_cat() {
    let mut round = start(seated(&[PERSON; 2]));
    let hole = round.rules().cat().unwrap().hole;
    round.act(Act::Pause).unwrap();
    assert_ne!(round.rules().cat().unwrap().hole, hole);
}

#[test]
fn a_cat_lingers_for_a_helped_seat_alone() {
    let mut round = start(seated(&[HELPED, PERSON]));
    let cat = round.rules().cat().unwrap();
    round.advance(1900);
    assert_eq!(round.rules().cat().unwrap().appeared, 1200);
    assert!(!swipe(&mut round, 1, cat.hole) && swipe(&mut round, 0, cat.hole));
    assert_eq!((round.points(), round.rules().lingering()), ([1, 0], &[][..]));
}

#[test]
fn a_helped_seat_catches_up_only_while_it_is_behind_and_takes_no_bonus_away() {
    let mut round = start(seated(&[HELPED, PERSON]));
    let scores = [(); 5].map(|()| {
        tag(&mut round, &[(0, 300), (1, 600)]);
        round.points()
    });
    assert_eq!(scores, [[1, 2], [2, 4], [5, 6], [6, 8], [9, 10]]);
}

#[test]
fn with_one_device_everyone_meets_as_many_corners_and_the_quicker_still_wins() {
    let (mut round, mut corners) = (start(passing(&[PERSON; 2])), [0; 2]);
    take_turns(&mut round, [400, 800], |seat, hole| {
        corners[seat] += usize::from(hole.row() != 1 && hole.column() != 1);
    });
    assert_eq!((corners[0], round.points()), (corners[1], [2 * CATS as i32, CATS as i32]));
}

#[test]
fn with_one_device_a_helped_seat_goes_last_and_keeps_pace_with_the_leader() {
    let mut round = start(passing(&[HELPED, PERSON]));
    assert_eq!(take_turns(&mut round, [1100, 400], |_, _| {}), [1, 0]);
    assert_eq!(round.points(), [49, 50]);
}

#[test]
fn a_seat_that_is_passed_over_has_its_heat_started() {
    let mut round = start(passing(&[PERSON; 2]));
    let events = round.play(PartyMove::PassOver(0)).unwrap();
    assert!(matches!(events[..], [Event::Appeared(_)]));
    assert!(round.play(PartyMove::PassOver(0)).is_err());
}
