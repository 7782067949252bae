//! Each charm that makes the obvious move wrong does what its sentence says.

use super::{
    super::{
        Event, Gain,
        Gain::{Plus, Sweets, Times},
    },
    rooms::*,
    *,
};
use cards::Call::{Higher, Lower};

/// Makes a move, and returns what the first charm added if the move was a success.
fn gain_of(round: &mut Hosted<Run>, play: impl Into<u16>) -> Option<Option<Gain>> {
    round.play(play).unwrap().of().into_iter().find_map(|event| match event {
        Event::Paid(payment) => Some(payment.firings.first().map(|firing| firing.gain)),
        _ => None,
    })
}

/// Calls at random. `gain` is given the table before each right call, and the calls so far with
/// whether each was right. It says what the charm must add.
fn on_calls(id: &str, gain: impl Fn(&cards::Table, &[(cards::Call, bool)]) -> Option<Gain>) {
    let mut fired = 0;
    for seed in 0..10 {
        let (mut round, mut dice, mut calls) =
            (enter("table", &[id], seed), Dice::new(seed), Vec::new());
        while round.onward_move().is_none() {
            let (table, call) =
                (Paid::view::<cards::Table>(&round).clone(), dice.pick([Higher, Lower]));
            let paid = gain_of(&mut round, cards::Move::Call(call));
            calls.push((call, paid.is_some()));
            assert!(paid.is_none_or(|paid| paid == gain(&table, &calls)), "{calls:?}");
            fired += usize::from(paid.flatten().is_some());
        }
    }
    assert!(fired > 0);
}

#[test]
fn longshot_ladder_and_seesaw() {
    on_calls("longshot", |table, calls| {
        assert!(table.variant().shows_odds);
        (table.odds().percent(calls.last()?.0) < 40).then_some(Plus(15))
    });
    on_calls("ladder", |_, calls| {
        let since_lower = calls.iter().rev().take_while(|it| it.0 == Higher);
        Some(Plus(since_lower.filter(|it| it.1).count() as i64)).filter(|&gain| gain != Plus(0))
    });
    on_calls("seesaw", |_, calls| {
        matches!(calls, [.., before, last] if before.0 != last.0).then_some(Times(3))
    });
}

#[test]
fn the_odds_that_are_shown_allow_for_the_spyglass_and_the_horseshoe() {
    for seed in 0..20 {
        let mut round = enter("no-ties", &["spyglass"], seed);
        while round.onward_move().is_none() {
            let table = Paid::view::<cards::Table>(&round).clone();
            let is_right = gain_of(&mut round, cards::Move::Call(Higher)).is_some();
            match table.foreseen() {
                Some(_) => {
                    assert_eq!(table.shown_odds().percent(Higher), 100 * u32::from(is_right))
                }
                None => assert_eq!(table.shown_odds(), table.odds()),
            }
        }
    }
    let table = room::<cards::Table>("table", &["horseshoe"]);
    assert!(table.shown_odds().percent(Higher) + table.shown_odds().percent(Lower) > 115);
}

/// Swipes at these times, at the cat or beside it. Returns what the charm added to the last swipe.
fn swiping(id: &str, swipes: &[(u32, bool)]) -> Option<Gain> {
    let mut round = enter("patch", &[id], 0);
    let swipe = |&(at, is_aimed): &(u32, bool)| {
        round.advance(at);
        let hole = Paid::view::<cat::Patch>(&round).visitors()[0].hole.index();
        gain_of(&mut round, cat::Move(cat::Hole::ALL[(hole + usize::from(!is_aimed)) % 9]))
    };
    swipes.iter().map(swipe).collect::<Vec<_>>().pop().flatten().unwrap()
}

#[test]
fn bait_cushion_and_drum() {
    assert_eq!(swiping("bait", &[(1400, true)]), Some(Plus(7)));
    assert_eq!(swiping("bait", &[(400, true)]), None);
    assert_eq!(swiping("bait", &[(1400, true), (2400, true)]), None);

    assert_eq!(
        [699, 700, 999].map(|at| swiping("cushion", &[(at, true)])),
        [None, Some(Times(3)), Some(Times(3))]
    );

    assert_eq!(swiping("drum", &[(0, false), (400, true)]), Some(Sweets(12)));
    assert_eq!(swiping("drum", &[(400, true)]), None);
    assert_eq!(swiping("drum", &[(999, false), (1400, true)]), None);
}

#[test]
fn ember_and_ivy() {
    pays("seance", &["ember"], |it| (it.seance().answers().len() == 5).then_some(Times(5)));
    pays("seance", &["ivy"], |it| {
        let secret = it.seance().secret()?;
        Some(Sweets(
            30 * it.seance().answers().iter().filter(|it| it.guess < secret).count() as i64,
        ))
    });
}

#[test]
fn the_snuffer_counts_guesses_at_candles_that_are_out() {
    let guess = |round: &mut Hosted<Run>, guess| gain_of(round, number::Move::Guess(guess));
    let is_found = |seed, secret| guess(&mut enter("seance", &[], seed), secret).is_some();
    let seed = (0..).find(|&seed| is_found(seed, 15)).unwrap();
    for (guesses, wasted) in [(&[10, 12][..], 0), (&[10, 3], 1), (&[10, 3, 17, 20], 2)] {
        let mut round = enter("seance", &["snuffer"], seed);
        guesses.iter().for_each(|&it| assert_eq!(guess(&mut round, it), None));
        assert_eq!(round.rules().statuses()[0].count, Some(wasted));
        assert_eq!(guess(&mut round, 15), Some((wasted > 0).then_some(Plus(5 * wasted))));
    }
}
