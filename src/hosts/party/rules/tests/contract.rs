//! What holds in every party game, whoever sits down and whatever they press.

use proptest::prelude::*;

use super::*;
use crate::round::{
    Act, Dice, Millis,
    party::{MOST_STARS, PartyKind, Paw, Seat, Strength},
    testing::{PERSON, seeded},
};

/// Every game's choices are numbered below this.
const CHOICES: usize = 52;

/// Any two to four seats with a person among them, in any of the four places.
fn line_ups() -> impl Strategy<Value = LineUp> {
    let computer = prop::option::of(prop::sample::select(&Strength::ALL));
    let seat = (computer, any::<bool>()).prop_map(|(computer, is_helped)| Seat {
        computer,
        is_helped,
        ..PERSON
    });
    let person = any::<bool>().prop_map(|is_helped| Seat { is_helped, ..PERSON });
    let seats = (person, seat.clone(), prop::option::of(seat.clone()), prop::option::of(seat))
        .prop_map(|(first, second, third, fourth)| [Some(first), Some(second), third, fourth]);
    (seats.prop_shuffle(), any::<bool>()).prop_map(|(seats, shares_device)| LineUp {
        seats,
        shares_device,
        ..LineUp::default()
    })
}

/// Somebody does something, which is most often of no use.
fn any_act(dice: &mut Dice) -> Act {
    let seat = dice.below(SEATS);
    let choice = if dice.one_in(2) { dice.below(10) } else { dice.below(CHOICES) } as u16;
    Act::Play(match dice.below(1000) {
        0..2 => Move::Leave(seat).into(),
        2..6 => Move::ShareDevice(dice.one_in(2)).into(),
        6..10 => PartyMove::<u16>::Leave(seat).into(),
        10..40 => return Act::Pause,
        40..140 => PartyMove::<u16>::PassOver(seat).into(),
        140..260 => dice.pick([Move::Ready(seat), Move::GoOn, Move::PickSecond]).into(),
        _ => PartyMove::Choose(seat, choice).into(),
    })
}

/// Checks all that the screens can ask of a round at any moment.
fn check_contest(party: &Party) {
    let (Some(contest), Some(mode)) = (party.rules().contest(), party.rules().mode()) else {
        return;
    };
    let seats = party.rules().line_up().taken();
    let is_awaited = party.rules().line_up().people().any(|seat| contest.waits_for(seat));
    assert!(
        is_awaited || party.is_ticking() || party.onward_move().is_some(),
        "{} is stuck",
        mode.id
    );
    for seat in seats.clone() {
        assert!(contest.points(seat) >= 0);
        assert!(contest.feats(seat).iter().all(|feat| feat.value > 0));
        if let Paw::Free(place) | Paw::Placed(place) | Paw::Dazed(place) = contest.paw(seat) {
            assert!(usize::from(place) < CHOICES);
        }
        if mode.kind == PartyKind::Together {
            assert!(contest.points(seat) <= MOST_STARS);
            assert!(seats.clone().all(|other| contest.points(other) == contest.points(seat)));
        }
    }
}

/// Plays the evening out, and then plays it back with one long advance between its steps.
fn assert_ends_and_plays_back(seed: Seed, mut party: Party) {
    let mut dice = Dice::new(seed);
    while !party.is_over() {
        assert!(party.now() < 20_000_000, "the evening never ends");
        for _ in 0..3 {
            party.advance(party.now() + dice.below(200) as Millis);
        }
        let before = party.rules().clone();
        assert!(party.act(any_act(&mut dice)).is_ok() || *party.rules() == before);
        check_contest(&party);
    }
    let mut again = Hosted::new(Evening::new(seed, &MODES));
    for step in party.steps() {
        again.advance(step.at);
        again.act(step.act).unwrap();
    }
    assert_eq!((again.rules(), again.outcome()), (party.rules(), party.outcome()));
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn every_version_of_every_game_ends_and_plays_back(seed: Seed, line_up in line_ups()) {
        for mode in MODES.into_iter().filter(|mode| mode.suits(line_up)) {
            for version in 1..=mode.versions {
                let plan = Move::Plan { code: mode.code, version };
                assert_ends_and_plays_back(seed, gathered(seed, line_up, [plan]));
            }
        }
    }

    #[test]
    fn any_evening_ends_and_plays_back(seed: Seed, line_up in line_ups(), is_long: bool) {
        let rounds = if is_long { LONG } else { SHORT };
        assert_ends_and_plays_back(seed, gathered(seed, line_up, drawn(rounds)));
    }

    #[test]
    fn one_long_advance_equals_many_short_ones(seed: Seed, line_up in line_ups(), tick in 16..400u32) {
        for mode in MODES.into_iter().filter(|mode| mode.suits(line_up)) {
            let mut long = gathered(seed, line_up, [plan(mode)]);
            get_ready(&mut long);
            let mut short = long.clone();
            while long.onward_move().is_none() {
                long.advance(long.now() + 20_000);
                while short.now() < long.now() {
                    short.advance(long.now().min(short.now() + tick));
                }
                prop_assert_eq!(long.rules(), short.rules());
                for pass_over in (0..SEATS).map(PartyMove::<u16>::PassOver) {
                    prop_assert_eq!(long.play(pass_over).is_ok(), short.play(pass_over).is_ok());
                }
            }
        }
    }
}

#[test]
fn every_move_keeps_its_number() {
    for number in 0..=u16::MAX {
        assert_eq!(Move::try_from(number).map_or(number, u16::from), number);
        assert_eq!(PartyMove::<u16>::try_from(number).map_or(number, u16::from), number);
    }
}
