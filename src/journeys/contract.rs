//! What every mode in the catalogue owes the shell.

use std::collections::HashSet;

use proptest::{collection::vec, prelude::*, test_runner::RngSeed};

use super::{Listing, catalogue};
use crate::round::{Act, HOST_MOVES, Step, Tallies};

fn act() -> impl Strategy<Value = Act> {
    prop_oneof![
        40 => (0..22u16).prop_map(Act::Play),
        20 => (0..3u16).prop_map(Act::Play),
        12 => (1..7u16, 0..4u16).prop_map(|(kind, detail)| Act::Play(kind * HOST_MOVES + detail)),
        4 => Just(Act::Play(256)),
        2 => any::<u16>().prop_map(Act::Play),
        2 => Just(Act::Pause),
    ]
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 24, rng_seed: RngSeed::Fixed(31), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn random_moves_are_safe_refusals_change_nothing_and_the_record_plays_back(
        seed: u32,
        acts in vec((0..700u32, act()), 0..80),
    ) {
        for Listing { game, mode, .. } in catalogue().listings() {
            let mut round = mode.latest().deal(seed);
            for &(wait, act) in &acts {
                round.advance(round.now() + wait);
                let before = format!("{round:?}");
                if !round.act(act) {
                    prop_assert_eq!(&format!("{round:?}"), &before);
                }
                round.forget_events();
            }
            let if_stopped = round.outcome();
            round.act(Act::Stop);
            round.forget_events();
            let report = (game.report)(&*round).unwrap();
prop_assert!(round.is_over() && !report.summary(&Tallies::new(), &Default::default()).headline.is_empty());
            prop_assert_eq!(&round.outcome(), &if_stopped);

            let stored: Vec<Step> = serde_json::from_str(&serde_json::to_string(round.steps())?)?;
            let again = mode.latest().play_back(seed, &stored, round.now()).unwrap();
            prop_assert_eq!((again.outcome(), (game.report)(&*again).unwrap().figures(&Default::default())), (if_stopped, report.figures(&Default::default())));
        }
    }
}

#[test]
fn ids_and_codes_are_unique_and_fit_their_places() {
    let (mut ids, mut codes) = (HashSet::new(), HashSet::new());
    for Listing { game, mode, info } in catalogue().listings() {
        assert!(ids.insert(mode.id) && codes.insert(mode.code), "{}", mode.id);
        assert_eq!(mode.id.split_once(':').unwrap().0, game.id);
        assert!(mode.code < 64 && (1..64).contains(&mode.versions.len()) && !info.help.is_empty());
        assert_eq!(
            info.medals.is_some_and(|scores| scores.0.is_sorted() && scores.0[0] > 0),
            mode.ranked
        );
    }
}
