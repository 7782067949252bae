//! What holds in every mode, whatever is pressed and whenever.

use proptest::prelude::*;
use proptest::sample::select;

use super::*;

fn waits_and_acts() -> impl Strategy<Value = Vec<(Millis, Act)>> {
    let wait = prop_oneof![100 => 0..400_u32, 1 => Just(Millis::MAX)];
    let act = prop_oneof![9 => (0..10_u16).prop_map(Act::Play), 1 => Just(Act::Pause)];
    prop::collection::vec((wait, act), 0..150)
}

proptest! {
    #![proptest_config(crate::round::testing::seeded(256))]

    #[test]
    fn the_patch_stays_sound(level in select(&LEVELS), seed: u32, acts in waits_and_acts()) {
        let mut round = start(level, seed);
        for (wait, act) in acts {
            round.advance(round.now().saturating_add(wait));
            let before = round.rules().clone();
            if round.act(act).is_err() {
                prop_assert_eq!(round.rules(), &before);
            }
            let is_due = |it: &Visitor| (it.appeared..it.leaves).contains(&round.now());
            prop_assert!(round.is_over() || visitors(&round).iter().all(is_due));
        }
        let summary = round.rules().summary(&Tallies::new(), &Default::default());
        prop_assert!(summary.headline.len() <= 24 && summary.figures.len() <= 5);
    }

    #[test]
    fn one_long_step_equals_many_short_ones(
        level in select(&LEVELS),
        seed: u32,
        waits in prop::collection::vec(1..2000_u32, 1..40),
    ) {
        let [long, short] = [vec![waits.iter().sum()], waits].map(|waits| {
            let mut round = start(level, seed);
            round.act(Act::Pause).unwrap();
            let events: Vec<Event> = waits.iter().flat_map(|wait| round.advance(round.now() + wait).of()).collect();
            (round.rules().clone(), events)
        });
        prop_assert_eq!(long, short);
    }

    #[test]
    fn pauses_change_no_later_cat_and_no_hole_is_used_twice_running(
        level in select(&LEVELS),
        seed: u32,
        pauses in prop::collection::vec(0..3, 80),
    ) {
        let mut round = start(level, seed);
        let mut just_used = Vec::new();
        for (wave, pauses) in waves(level, seed).zip(pauses) {
            prop_assert_eq!(&visitors(&round), &wave);
            for _ in 0..=pauses {
                let up = visitors(&round);
                prop_assert_eq!(up.len(), wave.len());
                prop_assert!(up.iter().all(|visitor| !just_used.contains(&visitor.hole)));
                just_used = up.iter().map(|visitor| visitor.hole).collect();
                round.act(Act::Pause).unwrap();
            }
            just_used = visitors(&round).iter().map(|visitor| visitor.hole).collect();
            clear_wave(&mut round, 0);
        }
    }
}
