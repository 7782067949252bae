//! Saved evenings rely on these. To change one, raise a party game's rules version.

use super::*;
use crate::round::{
    Dice, Millis,
    party::Strength,
    testing::{HELPED, PERSON, computer, seated},
};

/// Plays an evening out with random presses, and returns its clock and each seat's sweets and
/// award value.
fn played_out(party: &mut Party) -> (Millis, [(i32, i32); SEATS]) {
    let mut dice = Dice::new(0);
    while !party.is_over() {
        assert!(party.now() < 10_000_000, "the evening never ends");
        party.advance(party.now() + dice.below(200) as Millis);
        let seat = dice.below(SEATS);
        let choice = if dice.one_in(2) { dice.below(10) } else { dice.below(51) } as u16;
        let in_game = PartyMove::Choose(seat, choice).into();
        let play: u16 = dice.pick([Move::Ready(seat).into(), Move::GoOn.into(), in_game]);
        party.play(play).ok();
    }
    let evening = party.rules();
    (party.now(), [0, 1, 2, 3].map(|seat| (evening.sweets(seat), evening.awards()[seat].value)))
}

#[test]
fn a_seed_always_gives_the_same_evening_by_the_first_rules() {
    let [weak, middling, strong] = Strength::ALL.map(computer);
    let plans = [1, 2, 3].map(|code| Move::Plan { code, version: 1 });
    let mut party = gathered(1031, seated(&[HELPED, weak, middling, strong]), plans);
    assert_eq!(played_out(&mut party), (279_525, [(12, 298), (11, 18), (8, 8), (16, 25)]));
}

#[test]
fn a_seed_always_gives_the_same_evening_of_the_nine_games() {
    let versions = [3, 2, 2, 1, 1, 1, 1, 1, 1];
    let plans = (1..).zip(versions).map(|(code, version)| Move::Plan { code, version });
    let line_up = seated(&[HELPED, PERSON, computer(Strength::Weak), computer(Strength::Strong)]);
    let mut party = gathered(1031, line_up, plans.chain([Move::Draw { rounds: 9 }]));
    let result = played_out(&mut party);
    let codes: Vec<_> = party.rules().played().map(|game| game.code).collect();
    assert_eq!(
        (codes, result),
        (vec![1, 3, 5, 8, 9, 2, 6, 7, 4], (1_331_269, [(26, 3), (21, 41), (30, 3), (35, 340)]))
    );
}
