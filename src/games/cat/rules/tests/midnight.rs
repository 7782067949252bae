//! Lives, decoys, golden cats and the multiplier.

use super::*;

/// Plays perfectly until a visitor of this kind is up.
fn meet(kind: Kind) -> (Live<Patch>, Hole) {
    let mut round = start(Level::Midnight, 1);
    loop {
        if let Some(visitor) = visitors(&round).into_iter().find(|visitor| visitor.kind == kind) {
            return (round, visitor.hole);
        }
        clear_wave(&mut round, 0);
    }
}

#[test]
fn three_escapes_end_the_night() {
    let mut round = start(Level::Midnight, 1);
    let lost = round
        .advance(Millis::MAX)
        .of::<Event>()
        .into_iter()
        .filter(|&event| event == Event::LifeLost)
        .count();
    assert_eq!((lost, round.rules().lives(), round.is_over()), (3, Some(0), true));
    assert_eq!((round.time_left(), round.outcome().tallies["seconds"]), (None, 2));
}

#[test]
fn a_decoy_costs_a_life_once_and_only_if_swiped() {
    let (mut round, _) = meet(Kind::Decoy);
    clear_wave(&mut round, 0);
    assert_eq!(round.rules().lives(), Some(3));

    let (mut round, hole) = meet(Kind::Decoy);
    assert_eq!(round.play(Move(hole)).unwrap(), [Event::DecoyHit(hole), Event::LifeLost]);
    assert!(round.play(Move(hole)).is_err());
    assert_eq!(round.rules().lives(), Some(2));
}

#[test]
fn a_golden_cat_pays_five_times_the_multiplier() {
    let (mut round, hole) = meet(Kind::Golden);
    let points = 5 * round.rules().multiplier();
    assert_eq!(
        round.play(Move(hole)).unwrap(),
        [Event::Caught { hole, kind: Kind::Golden, points }]
    );
}

#[test]
fn unbroken_catches_raise_the_multiplier_and_an_empty_swipe_resets_it() {
    let mut round = start(Level::Midnight, 1);
    let multipliers: Vec<_> = (0..70)
        .map(|_| {
            clear_wave(&mut round, 0);
            round.rules().multiplier()
        })
        .collect();
    assert_eq!([8, 9, 19, 39, 69].map(|wave| multipliers[wave]), [1, 2, 3, 5, 5]);
    round.advance(round.now() + 1);
    round.play(Move(empty_hole(&round))).unwrap();
    assert_eq!((round.rules().multiplier(), round.rules().lives()), (1, Some(3)));
}

#[test]
fn the_interval_shrinks_to_350_ms_and_pairs_come_later_on() {
    let (mut stays, mut first_pair) = (Vec::new(), None);
    for wave in waves(Level::Midnight, 1).take(400) {
        if wave.iter().filter(|visitor| visitor.kind != Kind::Decoy).count() == 2 {
            first_pair.get_or_insert(wave[0].appeared);
        } else {
            stays.push(wave[0].leaves - wave[0].appeared);
        }
    }
    assert!(stays.iter().rev().is_sorted());
    assert_eq!((stays.first(), stays.last()), (Some(&1000), Some(&350)));
    assert!(first_pair.unwrap() > 30_000);
}
