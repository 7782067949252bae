use super::rules::{Event, LIVES, STAIRCASES, STEPS, Stage, Staircase};
use crate::round::{
    Live, Round,
    party::{Contest, PartyMove, Paw},
    testing::*,
};

fn offered(stairs: &Staircase) -> Vec<usize> {
    (0..STEPS).filter(|&step| stairs.offers(step)).collect()
}

/// Plays a round out, with each card laid on the step that `pick` gives. Returns all that happened.
fn build(round: &mut Live<Staircase>, mut pick: impl FnMut(&Staircase) -> usize) -> Vec<Event> {
    let mut events = Vec::new();
    while !round.is_over() {
        events.extend(match round.awaited() {
            Some(seat) => {
                let step = pick(round.rules()) as u8;
                round.play(PartyMove::Choose(seat, step)).unwrap()
            }
            None => round.wait(),
        });
    }
    events
}

#[test]
fn the_seats_take_turns_and_a_step_is_offered_only_if_the_stairs_would_not_go_down() {
    let (mut round, mut turns) = (party_round(1031, seated(&[PERSON; 3])), Vec::new());
    build(&mut round, |stairs| {
        for step in 0..STEPS {
            let mut steps = stairs.steps();
            let is_free = steps[step].replace(stairs.drawn()).is_none();
            let rises = steps.iter().flatten().map(|card| card.rank).is_sorted();
            assert_eq!(stairs.offers(step), is_free && rises);
        }
        turns.push(stairs.turn());
        stairs.best_step().unwrap()
    });
    assert!(turns.windows(2).all(|pair| pair[1] == (pair[0] + 1) % 3));
}

#[test]
fn a_move_out_of_turn_or_off_the_stairs_is_refused() {
    let mut round = party_round::<Staircase>(1031, seated(&[PERSON; 2]));
    let seat = round.rules().turn();
    assert!(!round.choose(1 - seat, 0) && !round.choose(seat, STEPS as u8));
    assert!(round.choose(seat, 3) && !round.choose(1 - seat, 3));
}

#[test]
fn a_card_that_fits_nowhere_costs_a_life_and_the_last_life_ends_the_staircase() {
    let mut round = party_round(1031, seated(&[PERSON; 2]));
    let events = build(&mut round, |stairs| offered(stairs)[0]);
    let count = |is_it: fn(&Event) -> bool| events.iter().filter(|it| is_it(it)).count();
    assert_eq!(count(|it| matches!(it, Event::NoRoom(_))), STAIRCASES * usize::from(LIVES));
    assert_eq!(count(|it| *it == Event::Done { is_full: false }), STAIRCASES);
    assert_eq!((round.rules().stage(), round.points()), (Stage::Done, [0, 0]));
}

#[test]
fn placing_by_proportion_wins_each_star_once() {
    let mut round = party_round(1031, seated(&[PERSON; 2]));
    let events = build(&mut round, |stairs| stairs.best_step().unwrap());
    assert_eq!(
        (events.iter().filter(|it| **it == Event::StarWon).count(), round.points()),
        (3, [3, 3])
    );
}

#[test]
fn a_helped_seat_sets_out_from_the_best_step_and_is_offered_only_its_neighbours() {
    build(&mut party_round(1031, seated(&[HELPED; 2])), |stairs| {
        let best = stairs.best_step().unwrap();
        assert_eq!(stairs.paw(stairs.turn()), Paw::Free(best as u16));
        assert!(offered(stairs).iter().all(|step| step.abs_diff(best) <= 1));
        offered(stairs)[0]
    });
}
