//! What holds with any charms in any order.

use proptest::{prelude::*, sample::select};

use super::{super::payment::MOST, *};
use crate::round::Act;

fn hands() -> impl Strategy<Value = Hand> {
    let held = (select(Vec::from_iter(CHARMS)), 0..9_i64)
        .prop_map(|(charm, grown)| Held { grown, ..Held::new(charm) });
    prop::collection::vec(held, 5).prop_map(Hand)
}

fn played_back(start: Run, round: &Hosted<Run>) -> Hosted<Run> {
    let mut again = Hosted::new(start);
    for step in round.steps() {
        again.advance(step.at);
        again.act(step.act).unwrap();
    }
    again.advance(round.now());
    again
}

proptest! {
    #![proptest_config(crate::round::testing::seeded(256))]

    #[test]
    fn any_hand_ends_any_room_adds_up_and_plays_back(
        seed: u32,
        hand in hands(),
        door in select(doors()),
        skill in select(&[Skill::Beginner, Skill::Expert]),
    ) {
        let start = at_the_door(seed, door, hand);
        let (mut round, mut dice) = (Hosted::new(start.clone()), Dice::new(seed));
        round.play(Move::Enter(0)).unwrap();
        for _ in 0..100 {
            if round.onward_move().is_none() {
                take_turn(&mut round, &Style::routine(skill), &mut dice, |_, _| {});
            }
        }
        let purse = round.rules().visit().unwrap().purse.clone();
        prop_assert_eq!(purse.bare + purse.earned.iter().sum::<i64>(), purse.sweets);
        prop_assert_eq!(i64::from(round.score()), purse.sweets.min(MOST));
        prop_assert!(round.play(Move::Leave).is_ok());
        let again = played_back(start, &round);
        prop_assert_eq!((again.rules(), again.outcome()), (round.rules(), round.outcome()));
    }

    #[test]
    fn every_move_keeps_its_number(number: u16) {
        prop_assert!(Move::try_from(number).is_err() || Move::try_from(number).map(u16::from) == Ok(number));
    }
}

proptest! {
    #![proptest_config(crate::round::testing::seeded(24))]

    #[test]
    fn stray_presses_and_pauses_spoil_no_run(seed: u32) {
        let (mut round, mut dice) = (Hosted::new(fresh(seed)), Dice::new(seed));
        let mut climber = Climber::new(Skill::Beginner, Picks::AtRandom, 1);
        while !round.is_over() {
            let stray = (dice.below(6) << 12 | dice.below(40)) as u16;
            let before = round.rules().clone();
            let is_taken = round.act(if dice.one_in(20) { Act::Pause } else { Act::Play(stray) });
            prop_assert!(is_taken.is_ok() || *round.rules() == before);
            if !round.is_over() {
                climber.step(&mut round, &mut dice);
            }
        }
        let again = played_back(fresh(seed), &round);
        prop_assert_eq!(again.rules(), round.rules());
    }
}
