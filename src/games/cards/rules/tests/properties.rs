//! What holds in every mode, whatever is pressed and whenever.

use proptest::prelude::*;

use super::*;
use crate::round::{Act, Millis, Tallies};

fn waits_and_moves() -> impl Strategy<Value = Vec<(Millis, u16)>> {
    let wait = prop_oneof![50 => 0..6000_u32, 1 => Just(Millis::MAX)];
    prop::collection::vec((wait, 0..4_u16), 0..120)
}

proptest! {
    #![proptest_config(crate::round::testing::seeded(256))]

    #[test]
    fn the_table_stays_sound(mode in 0..MODES.len(), seed: u32, moves in waits_and_moves()) {
        let mut round = MODES[mode].dealt(seed);

        for (wait, number) in moves {
            round.advance(round.now().saturating_add(wait));
            let before = round.of::<Table>().unwrap().clone();
            if round.act(Act::Play(number)).is_err() {
                prop_assert_eq!(round.of::<Table>().unwrap(), &before);
            }
            let mut table = round.of::<Table>().unwrap().clone();
            let mut ranks = [0; 13];
            table.unseen_mut().iter().for_each(|card| ranks[usize::from(card.rank - 1)] += 1);
            prop_assert_eq!(table.ranks_left(), &ranks);
            let can_go_on = table.cards_left() > 0 && table.lives(table.turn()) > 0;
            prop_assert!(can_go_on || round.is_over());
        }
        let summary = round.of::<Table>().unwrap().summary(&Tallies::new(), &Default::default());
        prop_assert!(summary.headline.len() <= 24 && summary.figures.len() <= 5);
    }

    #[test]
    fn one_long_step_equals_many_short_ones(
        mode in 0..MODES.len(),
        seed: u32,
        calls in 0..8,
        waits in prop::collection::vec(1..2000_u32, 1..30),
    ) {
        let [long, short] = [vec![waits.iter().sum()], waits].map(|waits| {
            let mut round = MODES[mode].dealt(seed);

            (0..calls).for_each(|_| _ = round.act(Act::Play(HIGHER.into())));
            let events: Vec<Event> = waits.iter().flat_map(|wait| round.advance(round.now() + wait).of()).collect();
            (round.of::<Table>().unwrap().clone(), events)
        });
        prop_assert_eq!(long, short);
    }
}
