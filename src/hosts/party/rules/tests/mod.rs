use proptest::prelude::*;

use super::{Evening, EveningStage, Move};
use crate::{
    games::{cards::rules::coven, cat::rules::scramble, number::rules::cursed},
    round::{
        Act, Dice, Hosted, Round, Seed,
        party::{PartyMode, PartyMove, SEATS, Seat, Strength},
        testing::*,
    },
};

static MODES: [&PartyMode; 3] = [&scramble::MODE, &coven::MODE, &cursed::MODE];

fn gathered(seed: Seed, sitters: &[Seat], shares_device: bool, codes: &[u8]) -> Hosted<Evening> {
    let mut round = Hosted::new(Evening::new(seed, &MODES));
    let seats = sitters.iter().enumerate().map(|(seat, &taken)| Move::Sit(seat, taken));
    let plans = codes.iter().map(|&code| Move::Plan { code, version: 1 });
    for play in seats.chain(plans).chain([Move::ShareDevice(shares_device), Move::GoOn]) {
        round.play(play).unwrap();
    }
    round
}

/// Somebody presses something, which is most often of no use.
fn press(round: &mut Hosted<Evening>, dice: &mut Dice) {
    round.advance(round.now() + dice.below(200) as u32);
    let seat = dice.below(SEATS);
    let choice = if dice.one_in(2) { dice.below(10) } else { dice.below(51) } as u16;
    let in_game = PartyMove::Choose(seat, choice).into();
    let play: u16 = dice.pick([Move::Ready(seat).into(), Move::GoOn.into(), in_game]);
    let before = round.rules().clone();
    assert!(round.play(play).is_ok() || *round.rules() == before);
}

fn played_out(mut round: Hosted<Evening>, seed: Seed) -> Hosted<Evening> {
    let mut dice = Dice::new(seed);
    for _ in 0..100_000 {
        if round.is_over() {
            return round;
        }
        press(&mut round, &mut dice);
    }
    panic!("the evening never ends");
}

fn sitters() -> impl Strategy<Value = Vec<Seat>> {
    let computer = prop::option::of(prop::sample::select(&Strength::ALL));
    let taken =
        (computer, any::<bool>()).prop_map(|(computer, is_helped)| Seat { computer, is_helped });
    prop::collection::vec(taken, 1..SEATS)
        .prop_map(|others| [vec![PERSON], others].concat())
        .prop_shuffle()
}

proptest! {
    #![proptest_config(crate::round::testing::seeded(40))]

    #[test]
    fn any_evening_ends_and_plays_back_whoever_pauses_or_leaves(
        seed: u32,
        sitters in sitters(),
        shares_device: bool,
        upsets in prop::collection::vec((0..900, prop::option::of(0..SEATS)), 0..4),
    ) {
        let (mut round, mut dice) = (gathered(seed, &sitters, shares_device, &[1, 2, 3]), Dice::new(seed));
        for (presses, leaver) in upsets {
            (0..presses).for_each(|_| press(&mut round, &mut dice));
            round.act(leaver.map_or(Act::Pause, |seat| Act::Play(Move::Leave(seat).into()))).ok();
        }
        let (round, mut again) = (played_out(round, seed), Hosted::new(Evening::new(seed, &MODES)));
        for step in round.steps() {
            again.advance(step.at);
            again.act(step.act).unwrap();
        }
        prop_assert_eq!(again.rules(), round.rules());
    }

    #[test]
    fn every_move_keeps_its_number(number: u16) {
        prop_assert!(Move::try_from(number).is_err() || Move::try_from(number).map(u16::from) == Ok(number));
    }
}

#[test]
fn places_earn_sweets_ties_share_and_the_last_round_counts_double() {
    let mut round = gathered(0, &[PERSON; SEATS], false, &[1, 1]);
    for wanted in [[5, 3, 3, 1], [15, 9, 9, 3]] {
        for seat in 0..SEATS {
            assert!(matches!(round.rules().stage(), EveningStage::Briefing(_)));
            round.play(Move::Ready(seat)).unwrap();
        }
        let hole = (&round as &dyn Round).of::<scramble::Scramble>().unwrap().cat().unwrap().hole;
        for seat in 0..3 {
            round.play(PartyMove::Choose(seat, scramble::Choice::Swipe(hole))).unwrap();
        }
        round.advance(round.now() + 30_000);
        round.play(Move::GoOn).unwrap();
        assert_eq!([0, 1, 2, 3].map(|seat| round.rules().sweets(seat)), wanted);
        round.play(Move::GoOn).ok();
    }
    assert_eq!(round.rules().winners().collect::<Vec<_>>(), [0]);
    assert_eq!(
        round.rules().awards().map(|award| award.id),
        ["quickest-paw", "surest-paw", "cat-tagger", "good-sport"]
    );
}

#[test]
fn a_party_is_two_seats_with_a_person_among_them() {
    let toy = computer(Strength::Weak);
    for (sitters, is_a_party) in
        [(&[PERSON][..], false), (&[toy, toy], false), (&[toy, PERSON], true)]
    {
        let mut round = Hosted::new(Evening::new(0, &MODES));
        round.play(Move::Plan { code: 1, version: 1 }).unwrap();
        sitters
            .iter()
            .enumerate()
            .for_each(|(seat, &it)| _ = round.play(Move::Sit(seat, it)).unwrap());
        assert_eq!(round.play(Move::GoOn).is_ok(), is_a_party);
    }
}

/// Saved evenings rely on this. To change it, raise a party mode's rules version.
#[test]
fn a_seed_always_gives_the_same_evening() {
    let [weak, middling, strong] = Strength::ALL.map(computer);
    let round = played_out(gathered(1031, &[HELPED, weak, middling, strong], false, &[1, 2, 3]), 0);
    let evening = round.rules();
    let seats = [0, 1, 2, 3].map(|seat| (evening.sweets(seat), evening.awards()[seat].value));
    assert_eq!((round.now(), seats), (279_525, [(12, 298), (11, 18), (8, 8), (16, 0)]));
}
