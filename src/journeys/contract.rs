//! What every mode in the catalogue owes the shell.

use std::collections::HashSet;

use proptest::{collection::vec, prelude::*, test_runner::RngSeed};

use crate::{
    catalogue::Listing,
    round::{Act, Step, Tallies},
};

fn act() -> impl Strategy<Value = Act> {
    prop_oneof![
        40 => (0..22u16).prop_map(Act::Play),
        20 => (0..3u16).prop_map(Act::Play),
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
        for Listing { mode, .. } in Listing::all() {
            let mut round = (mode.deal)(seed);
            for &(wait, act) in &acts {
                round.advance(round.now() + wait);
                let before = format!("{round:?}");
                if round.act(act).is_err() {
                    prop_assert_eq!(&format!("{round:?}"), &before);
                }
                round.forget_events();
            }
            let if_stopped = round.outcome();
            round.act(Act::Stop).ok();
            round.forget_events();
            prop_assert!(round.is_over() && !round.summary(&Tallies::new()).headline.is_empty());
            prop_assert_eq!(&round.outcome(), &if_stopped);

            let stored: Vec<Step> = serde_json::from_str(&serde_json::to_string(round.steps())?)?;
            let again = mode.play_back(seed, &stored, round.now())?;
            prop_assert_eq!((again.outcome(), again.figures()), (if_stopped, round.figures()));
        }
    }
}

#[test]
fn ids_and_codes_are_unique_and_fit_their_places() {
    let (mut ids, mut codes) = (HashSet::new(), HashSet::new());
    for Listing { game, mode } in Listing::all() {
        assert!(ids.insert(mode.id) && codes.insert(mode.code), "{}", mode.id);
        assert_eq!(mode.id.split_once(':').unwrap().0, game.id);
        assert!(mode.code < 64 && mode.rules_version < 64 && !mode.rules.is_empty());
    }
}
