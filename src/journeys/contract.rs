//! What every mode in the catalogue owes the shell.

use std::collections::HashSet;

use proptest::{collection::vec, prelude::*};

use super::{Listing, catalogue};
use crate::{
    hosts::{nine_lives::rules::CHARMS, party::rules::Move},
    round::{
        Act, HOST_MOVES, Millis, Round, Step, Tallies,
        testing::{PERSON, seeded},
    },
};

fn act() -> impl Strategy<Value = Act> {
    prop_oneof![
        40 => (0..22u16).prop_map(Act::Play),
        20 => (0..3u16).prop_map(Act::Play),
        20 => (0..22u16).prop_map(|choice| Act::Play(1 << 8 | choice)),
        12 => (1..7u16, 0..4u16).prop_map(|(kind, detail)| Act::Play(kind * HOST_MOVES + detail)),
        4 => Just(Act::Play(256)),
        2 => any::<u16>().prop_map(Act::Play),
        2 => Just(Act::Pause),
    ]
}

/// Lists every mode with the moves that put it on a board. Random moves would never seat a party.
fn openings() -> Vec<(Listing, Vec<u16>)> {
    let party = |code, version| {
        let plan = Move::Plan { code, version };
        let moves = [Move::Sit(0, PERSON), Move::Sit(1, PERSON), plan, Move::GoOn];
        moves.into_iter().chain([0, 1].map(Move::Ready)).map(u16::from).collect()
    };
    let openings = |listing: Listing| match listing.cabinet.id.to_string().as_str() {
        "party" => catalogue()
            .parties()
            .map(|it| (listing, party(it.mode.code, it.mode.versions)))
            .collect(),
        "lives" => vec![(listing, vec![HOST_MOVES])],
        _ => vec![(listing, Vec::new())],
    };
    catalogue().listings().flat_map(openings).collect()
}

fn meddle(round: &mut dyn Round, acts: &[(Millis, Act)]) -> Result<(), TestCaseError> {
    for &(wait, act) in acts {
        round.advance(round.now() + wait);
        let before = format!("{round:?}");
        if round.act(act).is_err() {
            prop_assert_eq!(format!("{round:?}"), before);
        }
    }
    Ok(())
}

proptest! {
    #![proptest_config(seeded(24))]

    #[test]
    fn random_moves_are_safe_refusals_change_nothing_and_the_record_plays_back(
        seed: u32,
        acts in vec((0..700u32, act()), 0..80),
    ) {
        let (rulebook, names) = (catalogue().rulebook(), Default::default());
        for (Listing { cabinet, mode, .. }, opening) in openings() {
            let mut round = rulebook.deal(mode.latest(), seed);
            opening.into_iter().for_each(|play| _ = round.act(Act::Play(play)).unwrap());
            prop_assert!(round.board().is_some(), "{mode:?} is on no board");
            meddle(&mut *round, &acts)?;
            let if_stopped = round.outcome();
            round.act(Act::Stop).ok();
            let report = (cabinet.report)(&*round).unwrap();
            prop_assert!(round.is_over() && !report.summary(&Tallies::new(), &names).headline.is_empty());
            prop_assert_eq!(round.outcome(), if_stopped);

            let stored: Vec<Step> = serde_json::from_str(&serde_json::to_string(round.steps())?)?;
            let again = rulebook.play_back(mode.latest(), seed, &stored, round.now()).unwrap();
            prop_assert!(again.has_same_state(&*round), "{mode:?} plays back otherwise");
        }
    }
}

#[test]
fn ids_and_codes_are_unique_and_fit_their_places() {
    let (mut ids, mut codes) = (HashSet::new(), HashSet::new());
    for Listing { cabinet, mode, info } in catalogue().listings() {
        assert!(ids.insert(mode.id) && codes.insert(mode.code), "{mode:?}");
        assert_eq!(mode.id.game(), cabinet.id);
        assert!(mode.code < 64 && (1..64).contains(&mode.versions) && !info.help.is_empty());
        assert_eq!(info.medals.len(), if mode.ranked { mode.versions.into() } else { 0 });
        assert!(info.medals.iter().all(|least| least.is_sorted() && least[0] > 0));
    }
    let mut codes = HashSet::new();
    for mode in catalogue().rulebook().party_modes {
        assert!(ids.insert(mode.id) && codes.insert(mode.code) && mode.code < 64, "{mode:?}");
    }
}

#[test]
fn every_charm_and_room_is_in_the_latest_rules_of_nine_lives() {
    let rooms = catalogue().rulebook().rooms.into_iter().map(|rooms| rooms.since);
    let newest = rooms.chain(CHARMS.iter().map(|charm| charm.since)).max();
    assert!(newest <= Some(super::listing("lives:moon-1").mode.versions));
}
