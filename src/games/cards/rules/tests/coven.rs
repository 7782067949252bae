//! The party mode's rules, and its figures in `docs/balance.md`.

use super::super::{
    Call, Move,
    coven::{Coven, Event, Fate, MODE, Refusal},
};
use crate::round::{
    Dice, Live, Round,
    party::{Contest, LineUp, PartyMove, SEATS, SeatIndex},
    testing::*,
};

type Player = fn(&Coven, SeatIndex, &mut Dice) -> Move;

/// Calls at random 3 times in 10, and banks 3 times in 10.
fn careless(coven: &Coven, seat: SeatIndex, whims: &mut Dice) -> Move {
    match whims.below(10) {
        0..3 if coven.caller(seat).pot > 0 => Move::Bank,
        3..6 => Move::Call(whims.pick([Call::Higher, Call::Lower])),
        _ => Move::Call(if coven.face().rank <= 7 { Call::Higher } else { Call::Lower }),
    }
}

/// Counts cards, and banks by expected value.
fn careful(coven: &Coven, seat: SeatIndex, _: &mut Dice) -> Move {
    let (caller, call) = (coven.caller(seat), coven.odds().likelier());
    let expected = coven.odds().percent(call) as i32 * (caller.pot + caller.right_in_row + 1);
    if expected < 100 * caller.pot { Move::Bank } else { Move::Call(call) }
}

fn played_by(players: &[Player]) -> impl FnMut(&mut dyn Round, &mut Dice) {
    move |round, whims| {
        let coven = round.of::<Coven>().unwrap();
        let seat = (0..SEATS).find(|&seat| coven.waits_for(seat)).unwrap();
        let choice = players[seat](coven, seat, whims);
        assert!(make(round, PartyMove::Choose(seat, choice)));
    }
}

fn start(line_up: LineUp) -> Live<Coven> {
    Live::new(<Coven as crate::round::party::PartyRules>::deal(1031, line_up))
}

/// Has each seat, in whatever order they are asked, make a right or a wrong call, or bank for `None`.
fn turn(round: &mut Live<Coven>, wanted: &[Option<bool>]) -> Vec<Option<Fate>> {
    let (mut peek, face) = (round.clone(), round.rules().face());
    while peek.rules().face() == face {
        played_by(&[(|_, _, _| Move::Call(Call::Higher)) as Player; SEATS])(
            &mut peek,
            &mut Dice::new(0),
        );
    }
    let rises = peek.rules().face().rank > face.rank;
    let call = |is_right| Move::Call(if is_right == rises { Call::Higher } else { Call::Lower });
    while round.rules().face() == face {
        let seat = (0..SEATS).find(|&seat| round.rules().waits_for(seat)).unwrap();
        round.play(PartyMove::Choose(seat, wanted[seat].map_or(Move::Bank, call))).unwrap();
    }
    (0..wanted.len()).map(|seat| round.rules().caller(seat).fate).collect()
}

#[test]
fn the_kth_right_call_adds_k_and_the_only_right_one_three_times_that() {
    let mut round = start(seated(&[PERSON; 3]));
    assert_eq!(round.play(PartyMove::Choose(0, Move::Bank)), Err(Some(Refusal::NothingToBank)));
    turn(&mut round, &[Some(true); 3]);
    let fates = turn(&mut round, &[Some(true), Some(false), None]);
    assert!(matches!(
        fates[..],
        [
            Some(Fate::Right { points: 6, is_alone: true, .. }),
            Some(Fate::Wrong { lost: 1, .. }),
            Some(Fate::Banked { points: 1 })
        ]
    ));
    assert!(!round.rules().waits_for(1) && !round.rules().waits_for(2));
    turn(&mut round, &[Some(true)]);
    turn(&mut round, &[None]);
    assert_eq!([0, 1, 2].map(|seat| round.rules().points(seat)), [1 + 6 + 3, 0, 1]);
    assert_eq!((round.rules().row(), round.rules().waits_for(1)), (2, true));
}

#[test]
fn the_helping_paw_forgives_one_wrong_call_a_row() {
    let mut round = start(seated(&[HELPED, PERSON]));
    let fates = [(); 2].map(|()| turn(&mut round, &[Some(false), Some(true)])[0]);
    assert!(matches!(fates, [Some(Fate::Forgiven { .. }), Some(Fate::Wrong { .. })]));
    turn(&mut round, &[None, None]);
    assert!(round.rules().caller(0).has_pardon);
}

#[test]
fn a_call_is_secret_unless_the_device_is_passed_and_then_the_leader_goes_first() {
    let higher = Move::Call(Call::Higher);
    let mut round = start(seated(&[PERSON; 2]));
    assert_eq!(
        (round.play(PartyMove::Choose(1, higher)).unwrap(), round.rules().open_choice(1)),
        (vec![Event::Chose(1, None)], None)
    );

    for leader in 0..2 {
        let mut round = start(passing(&[PERSON; 2]));
        turn(&mut round, &[Some(leader == 0), Some(leader == 1)]);
        turn(&mut round, &[None; 2]);
        assert_eq!(round.play(PartyMove::Choose(1 - leader, higher)), Err(Some(Refusal::NotNow)));
        round.play(PartyMove::Choose(leader, higher)).unwrap();
        assert_eq!(round.rules().open_choice(leader), Some(higher));
    }
}

#[test]
fn balance_of_the_helping_paw() {
    let share = |taken| {
        let winners =
            winners(&MODE, seated(&[taken, PERSON]), 3000, played_by(&[careless, careful]));
        winners.filter(|winners| winners == &[0]).count() as f64 / 30.
    };
    assert_near("coven, careless against careful", share(PERSON), 16., 2.);
    assert_near("coven, helped", share(HELPED), 46., 2.);
}

#[test]
fn balance_of_the_seats() {
    assert_no_seat_is_favoured(&MODE, 3000, played_by(&[careless as Player; SEATS]));
}

#[test]
fn balance_of_the_computer_players() {
    assert_each_strength_beats_the_one_below(&MODE, 55.);
}
