use super::rules::{BatCount, CROSSING, Event, FLIGHTS, Stage, TOP};
use crate::round::{
    Live, Round,
    party::{Contest, LineUp, PartyMove, PartyRules, Paw},
    testing::*,
};

fn asked(line_up: LineUp) -> Live<BatCount> {
    let mut round = party_round::<BatCount>(1031, line_up);
    round.wait_until(|count| count.stage() == Stage::Picking);
    round
}

/// Has each seat pick a number that is out by this much.
fn pick(round: &mut Live<BatCount>, errors: &[i8]) {
    while let Some(seat) = round.awaited() {
        assert!(round.choose(seat, round.rules().bats().saturating_add_signed(errors[seat])));
    }
}

#[test]
fn the_exact_number_earns_two_and_otherwise_the_nearest_earns_one() {
    for (errors, wanted) in [([0, 1, 0], [2, 0, 2]), ([2, -1, 1], [0, 1, 1])] {
        let mut round = asked(seated(&[PERSON; 3]));
        pick(&mut round, &errors);
        assert_eq!(round.points(), wanted);
    }
}

#[test]
fn a_helped_seat_may_be_one_out_and_takes_nothing_from_the_nearest() {
    for (errors, wanted) in [([-1, 1], [2, 1]), ([2, 1], [0, 1])] {
        let mut round = asked(seated(&[HELPED, PERSON]));
        pick(&mut round, &errors);
        assert_eq!(round.points(), wanted);
    }
}

#[test]
fn a_pick_is_a_candle_is_made_once_and_stays_secret_until_all_have_picked() {
    assert!(!party_round::<BatCount>(1031, seated(&[PERSON; 2])).choose(0, 3));
    let mut round = asked(seated(&[PERSON; 2]));
    assert!(!round.choose(0, 0) && !round.choose(0, TOP + 1));
    assert!(round.choose(0, 3) && !round.choose(0, 4));
    assert_eq!((round.rules().result(0), round.rules().paw(0)), (None, Paw::Hidden));
    assert!(round.choose(1, 4));
    assert_eq!([0, 1].map(|seat| round.rules().paw(seat)), [Paw::Placed(3), Paw::Placed(4)]);
}

#[test]
fn with_one_device_the_seats_pick_in_turn() {
    let mut round = asked(passing(&[PERSON; 2]));
    assert!(round.play(PartyMove::Choose(1, 3)).is_err());
    round.play(PartyMove::Choose(0, 3)).unwrap();
    assert!(round.rules().waits_for(1) && round.rules().result(0).is_none());
}

#[test]
fn in_each_of_five_flights_every_flyer_is_announced_and_has_gone_before_the_question() {
    let mut round = party_round::<BatCount>(1031, seated(&[PERSON; 2]));
    for (fewest, most, ghosts) in FLIGHTS {
        round.wait_until(|count| count.stage() == Stage::Flying);
        let (began, flyers) = (round.now(), round.rules().flyers().to_vec());
        let mut wanted: Vec<_> = flyers.iter().copied().map(Event::Entered).collect();
        wanted.push(Event::Asked);
        assert_eq!(round.advance(began + 10_000).of::<Event>(), wanted);
        assert!(
            flyers.windows(2).all(|it| it[0].enters < it[1].enters && it[0].lane != it[1].lane)
        );
        assert!(
            began + flyers.last().unwrap().enters + CROSSING <= round.rules().party().waiting_since
        );
        assert!((fewest..=most).contains(&round.rules().bats()));
        assert_eq!(flyers.len(), usize::from(round.rules().bats() + ghosts));
        pick(&mut round, &[0, 1]);
    }
    round.wait();
    assert_eq!((round.is_over(), round.points()), (true, [10, 0]));
}
