use super::rules::{Coven, Event, Fate, ROW_LENGTH};
use crate::{
    games::cards::rules::{Call, Deck, Move, Supply},
    round::{
        Live, Seed,
        party::{Contest, LineUp, PartyMove},
        testing::*,
    },
};

const HIGHER: Move = Move::Call(Call::Higher);

/// Returns a seed whose first cards have no tie, since a tie would make any call right.
fn seed() -> Seed {
    let has_no_tie = |&seed: &Seed| {
        let mut deck = Deck::new(Supply::Endless, seed);
        [(); 8].map(|()| deck.draw().rank).windows(2).all(|pair| pair[0] != pair[1])
    };
    (0..100).find(has_no_tie).unwrap()
}

fn start(line_up: LineUp) -> Live<Coven> {
    party_round(seed(), line_up)
}

/// Has each seat, in whatever order they are asked, make a right or a wrong call, or bank for `None`.
fn turn(round: &mut Live<Coven>, wanted: &[Option<bool>]) -> Vec<Option<Fate>> {
    let (mut peek, face) = (round.clone(), round.rules().face());
    while peek.rules().face() == face {
        assert!(peek.choose(peek.awaited().unwrap(), HIGHER));
    }
    let rises = peek.rules().face().rank > face.rank;
    let call = |is_right| Move::Call(if is_right == rises { Call::Higher } else { Call::Lower });
    while round.rules().face() == face {
        let seat = round.awaited().unwrap();
        assert!(round.choose(seat, wanted[seat].map_or(Move::Bank, call)));
    }
    (0..wanted.len()).map(|seat| round.rules().caller(seat).fate).collect()
}

#[test]
fn the_kth_right_call_adds_k_and_the_only_right_one_three_times_that() {
    let mut round = start(seated(&[PERSON; 3]));
    assert!(!round.choose(0, Move::Bank));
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
    turn(&mut round, &[Some(true), Some(false), Some(false)]);
    turn(&mut round, &[None, Some(false), Some(false)]);
    assert_eq!((round.points(), round.rules().row()), ([1 + 6 + 3, 0, 1], 2));
}

#[test]
fn a_seat_that_is_out_calls_for_a_point_but_in_the_first_rules_waits() {
    let [mut first, mut round] = [1, 2].map(|version| {
        let mut round = party_round_by(version, seed(), seated(&[PERSON; 2]));
        turn(&mut round, &[Some(true), Some(false)]);
        round
    });
    assert!(!first.choose(1, HIGHER) && !round.choose(1, Move::Bank));
    let fates = turn(&mut round, &[Some(true); 2]);
    assert!(matches!(fates[1], Some(Fate::Aside { is_right: true, .. })));
    assert_eq!(round.points(), [0, 1]);
}

#[test]
fn a_row_ends_after_six_cards_and_banks_what_is_left() {
    let mut round = start(seated(&[PERSON; 2]));
    (0..ROW_LENGTH).for_each(|_| _ = turn(&mut round, &[Some(true); 2]));
    assert_eq!(
        (round.points(), round.rules().row(), round.rules().cards_in_row()),
        ([21; 2], 2, 0)
    );
}

#[test]
fn the_helping_paw_banks_half_the_pot_on_a_wrong_call() {
    let mut round = start(seated(&[HELPED, PERSON]));
    turn(&mut round, &[Some(true); 2]);
    turn(&mut round, &[Some(true); 2]);
    let fates = turn(&mut round, &[Some(false); 2]);
    assert!(matches!(
        fates[..],
        [Some(Fate::Rescued { points: 2, .. }), Some(Fate::Wrong { lost: 3, .. })]
    ));
    assert_eq!(round.points(), [2, 0]);
}

#[test]
fn in_the_first_rules_the_helping_paw_forgives_one_wrong_call_a_row() {
    let mut round = party_round_by(1, seed(), seated(&[HELPED, PERSON]));
    let fates = [(); 2].map(|()| turn(&mut round, &[Some(false), Some(true)])[0]);
    assert!(matches!(fates, [Some(Fate::Forgiven { .. }), Some(Fate::Wrong { .. })]));
    turn(&mut round, &[None, None]);
    assert!(matches!(turn(&mut round, &[Some(false); 2])[0], Some(Fate::Forgiven { .. })));
}

#[test]
fn a_call_is_secret_unless_the_device_is_passed_and_then_the_leader_goes_first() {
    let mut round = start(seated(&[PERSON; 2]));
    let events = round.play(PartyMove::Choose(1, HIGHER)).unwrap();
    assert_eq!((events, round.rules().open_choice(1)), (vec![Event::Chose(1, None)], None));

    for leader in 0..2 {
        let mut round = start(passing(&[PERSON; 2]));
        turn(&mut round, &[Some(leader == 0), Some(leader == 1)]);
        assert!(!round.rules().waits_for(1 - leader) && round.choose(leader, HIGHER));
        assert_eq!(round.rules().open_choice(leader), Some(HIGHER));
    }
}

#[test]
fn a_new_row_begins_when_the_last_seat_in_one_goes_home() {
    for has_called in [false, true] {
        let mut round = start(seated(&[PERSON; 3]));
        turn(&mut round, &[Some(true), Some(false), Some(false)]);
        assert!(round.choose(1, HIGHER) && (!has_called || round.choose(2, HIGHER)));
        round.play(PartyMove::Leave(0)).unwrap();
        assert_eq!(round.rules().row(), 2);
        assert!(round.rules().waits_for(1) && round.rules().waits_for(2));
    }
}
