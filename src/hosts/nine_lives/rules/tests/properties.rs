//! What holds with any charms in any order.

use proptest::{
    prelude::*,
    sample::{select, subsequence},
};

use super::{
    super::{Attack, Event, MOONS, Payment, payment::MOST},
    *,
};
use crate::round::Act;

fn hands() -> impl Strategy<Value = Hand> {
    let held = (select(Vec::from_iter(CHARMS)), 0..9_i64, any::<bool>())
        .prop_map(|(charm, grown, is_gilded)| Held { grown, is_gilded, ..Held::new(charm) });
    prop::collection::vec(held, 5).prop_map(Hand)
}

/// Any room or boss may come with any second rule, and any target.
fn any_doors() -> impl Strategy<Value = Door> {
    let last_bosses = Attack::ALL.map(|attack| Door { attacker: Some(attack), ..door("patch") });
    let second_rules = prop::option::of(select(&Attack::ALL));
    (select([doors(), last_bosses.into()].concat()), second_rules, 10..20_000_i64)
        .prop_map(|(door, second_rule, target)| Door { second_rule, target, ..door })
}

fn payment_in(event: Event) -> Option<Payment> {
    if let Event::Paid(payment) = event { Some(payment) } else { None }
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
        door in any_doors(),
        fish in 0..9_u32,
        skill in select(&[Skill::Beginner, Skill::Expert]),
        chased in subsequence(GAMES.map(|rooms| rooms.chased).concat(), 0..=10),
    ) {
        let mut start = at_the_door(seed, door, hand);
        start.fish = fish;
        let (mut round, mut dice) = (Hosted::new(start.clone()), Dice::new(seed));
        round.play(Move::Enter(0)).unwrap();
        let (style, mut payments, mut ceiling) = (Style { skill, chased }, Vec::new(), i64::MAX);
        while let Some(part) = round.part() {
            prop_assert!(round.steps().len() < 300);
            prop_assert_eq!(round.rules().statuses().len(), 5);
            ceiling = ceiling.min(round.rules().visit().unwrap().ceiling(&*part.round));
            match round.onward_move() {
                Some(onward) => _ = round.act(onward).unwrap(),
                None => take_turn(&mut round, &style, &mut dice, |_, events| {
                    payments.extend(events.of().into_iter().filter_map(payment_in));
                }),
            }
        }
        let purse = &round.rules().visit().unwrap().purse;
        prop_assert!(purse.sweets <= ceiling && i64::from(round.score()) <= MOST);
        prop_assert_eq!(purse.bare + purse.earned.iter().sum::<i64>(), purse.sweets);
        prop_assert_eq!(payments.iter().map(Payment::total).sum::<i64>(), purse.sweets);
        for payment in payments {
            let steps = 0..=payment.firings.len();
            prop_assert!(steps.map(|fired| payment.after(fired).total()).is_sorted());
            prop_assert_eq!(payment.after(usize::MAX), payment);
        }
        let again = played_back(start, &round);
        prop_assert_eq!((again.rules(), again.outcome()), (round.rules(), round.outcome()));
    }

    #[test]
    fn every_move_keeps_its_number(number: u16) {
        prop_assert!(Move::try_from(number).is_err() || Move::try_from(number).map(u16::from) == Ok(number));
    }
}

proptest! {
    #![proptest_config(crate::round::testing::seeded(48))]

    #[test]
    fn stray_presses_and_pauses_spoil_no_run(
        seed: u32,
        version in 1..=VERSIONS,
        moon in 1..=MOONS,
        is_quiet: bool,
        skill in select(&[Skill::Beginner, Skill::Expert]),
    ) {
        let start = Run::new(Climb::new(seed, version, moon, is_quiet, &GAMES));
        let (mut round, mut dice) = (Hosted::new(start.clone()), Dice::new(seed));
        let mut climber = Climber::new(skill, Picks::AtRandom, moon);
        climber.climbs_on = true;
        while !round.is_over() {
            let stray = (dice.below(12) << 12 | dice.pick([0, 0, 1, 2, 5, 17, 39])) as u16;
            let before = round.rules().clone();
            let is_taken = round.act(if dice.one_in(20) { Act::Pause } else { Act::Play(stray) });
            prop_assert!(is_taken.is_ok() || *round.rules() == before);
            if !round.is_over() {
                climber.step(&mut round, &mut dice);
            }
        }
        let again = played_back(start, &round);
        prop_assert_eq!(again.rules(), round.rules());
    }
}
