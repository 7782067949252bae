//! Which games an evening plays, and who picks them.

use super::*;
use crate::round::{
    Dice,
    party::{PartyKind, Strength},
    testing::{PERSON, computer, passing, seated},
};

const EVENINGS: Seed = 40;

/// Plays an evening out, with `at_standings` called before either game on offer is picked. Returns
/// the games in order, and whether the last counted double.
fn played(
    mut party: Party,
    seed: Seed,
    mut at_standings: impl FnMut(&mut Party),
) -> (Vec<&'static PartyMode>, bool) {
    let (mut dice, mut doubles) = (Dice::new(seed), Vec::new());
    while !party.is_over() {
        doubles.push(party.rules().counts_double());
        get_ready(&mut party);
        sit_through(&mut party);
        if is_at_standings(&party) {
            at_standings(&mut party);
        }
        if !(dice.one_in(2) && party.play(Move::PickSecond).is_ok()) {
            party.play(Move::GoOn).ok();
        }
    }
    let is_last_double = doubles.pop().unwrap();
    assert!(!doubles.contains(&true), "only the last round counts double");
    (party.rules().played().collect(), is_last_double)
}

fn assert_is_varied(games: &[&PartyMode], is_last_double: bool) {
    assert!(games.iter().all(|game| games.iter().filter(|other| *other == game).count() == 1));
    let has = |kind| games.iter().any(|game| game.kind == kind);
    assert!(has(PartyKind::Alone) && has(PartyKind::Together));
    assert!(has(PartyKind::Teams) || has(PartyKind::OneAgainstTheRest));
    let last = games.last().unwrap();
    assert!(is_last_double && **last != cursed::MODE && last.kind != PartyKind::Together);
}

#[test]
fn an_evening_has_every_kind_no_game_twice_and_a_game_of_skill_to_count_double() {
    for rounds in [SHORT, LONG] {
        let mut seen = Vec::new();
        for seed in 0..EVENINGS {
            let party = gathered(seed, seated(&[PERSON; 2]), drawn(rounds));
            assert_eq!(party.rules().progress(), (0, rounds.into()));
            let (games, is_last_double) = played(party, seed, |_| {});
            assert_eq!(games.len(), usize::from(rounds));
            assert_is_varied(&games, is_last_double);
            seen.extend(games);
        }
        assert!(MODES.iter().all(|mode| seen.contains(mode)));
    }
}

#[test]
fn last_place_picks_the_next_game_from_two() {
    for seed in 0..EVENINGS {
        played(gathered(seed, seated(&[PERSON; 3]), drawn(SHORT)), seed, |party| {
            let evening = party.rules();
            let &EveningStage::Standings(Some(picker)) = evening.stage() else { panic!("no pick") };
            assert!((0..3).all(|seat| evening.sweets(seat) >= evening.sweets(picker)));
            assert!((0..3).all(|seat| evening.waits_for(seat) == (seat == picker)));
            let picked = [Move::GoOn, Move::PickSecond].map(|pick| {
                let mut party = party.clone();
                party.play(pick).unwrap();
                party.rules().mode().unwrap()
            });
            assert!(evening.offered().eq(picked) && picked[0] != picked[1]);
        });
    }
}

#[test]
fn a_computer_player_in_last_place_takes_the_first_game() {
    let mut times_last = 0;
    for seed in 0..10 {
        let party = gathered(seed, seated(&[PERSON, computer(Strength::Weak)]), drawn(SHORT));
        played(party, seed, |party| {
            if party.rules().place(1) == 1 {
                times_last += 1;
                assert_eq!(*party.rules().stage(), EveningStage::Standings(None));
                assert!(party.play(Move::PickSecond).is_err());
            }
        });
    }
    assert!(times_last > 0);
}

#[test]
fn a_rematch_repeats_a_game_only_to_have_every_kind() {
    for seed in 0..EVENINGS {
        let line_up = seated(&[PERSON; 2]);
        let (first, _) = played(gathered(seed, line_up, drawn(SHORT)), seed, |_| {});
        let stale = first.iter().map(|game| Move::Stale { code: game.code });
        let rematch = gathered(seed + EVENINGS, line_up, drawn(SHORT).chain(stale));
        let (second, is_last_double) = played(rematch, seed, |_| {});
        assert_is_varied(&second, is_last_double);
        let has_used_up_sides =
            [&hide_and_seek::MODE, &broom_tug::MODE].iter().all(|it| first.contains(it));
        let repeats = second.iter().filter(|game| first.contains(game)).count();
        assert_eq!(repeats, usize::from(has_used_up_sides), "seed {seed}");
    }
}

#[test]
fn a_shared_device_leaves_out_the_games_that_need_one_each() {
    for (rounds, wanted) in [(SHORT, 4), (LONG, 7)] {
        for seed in 0..EVENINGS / 2 {
            let party = gathered(seed, passing(&[PERSON; 2]), drawn(rounds));
            let (games, is_last_double) = played(party, seed, |_| {});
            assert!(games.len() == wanted && games.iter().all(|game| !game.needs_own_devices));
            assert_is_varied(&games, is_last_double);
        }
    }
}

#[test]
fn they_are_also_left_out_when_sharing_begins_midway() {
    for seed in 0..EVENINGS {
        let (party, from) =
            (gathered(seed, seated(&[PERSON; 2]), drawn(LONG)), 1 + seed as usize % 7);
        let (games, _) = played(party, seed, |party| {
            if party.rules().progress().0 == from {
                // Sharing begins at the standings in some evenings, and at the ready page in others.
                if seed % 2 == 0 {
                    party.play(Move::GoOn).unwrap();
                }
                party.play(Move::ShareDevice(true)).unwrap();
                assert!(party.is_over() || is_at_standings(party) == (seed % 2 == 1));
            }
        });
        assert!(games.len() >= 7 && games[from..].iter().all(|game| !game.needs_own_devices));
    }
}

#[test]
fn the_last_round_stays_the_last_when_sharing_ends_during_it() {
    let mut party = gathered(0, passing(&[PERSON; 2]), drawn(LONG));
    while !party.rules().counts_double() {
        get_ready(&mut party);
        sit_through(&mut party);
        party.play(Move::GoOn).unwrap();
    }
    get_ready(&mut party);
    party.play(Move::ShareDevice(false)).unwrap();
    sit_through(&mut party);
    assert_eq!((party.is_over(), party.rules().progress()), (true, (7, 7)));
}
