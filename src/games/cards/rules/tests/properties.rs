//! What holds in every mode, whatever is pressed and whenever.

use proptest::prelude::*;

use super::*;
use crate::round::{Act, Millis, Tallies};

fn waits_and_moves() -> impl Strategy<Value = Vec<(Millis, u16)>> {
    let wait = prop_oneof![50 => 0..6000_u32, 1 => Just(Millis::MAX)];
    prop::collection::vec((wait, 0..4_u16), 0..120)
}

proptest! {
    #[test]
    fn the_table_stays_sound(mode in 0..MODES.len(), seed: u32, moves in waits_and_moves()) {
        let mut round = MODES[mode].latest().deal(seed);
        let round = round.of_mut::<Table>().unwrap();
        for (wait, number) in moves {
            round.advance(round.now().saturating_add(wait));
            round.forget_events();
            let before = round.rules().clone();
            if !round.act(Act::Play(number)) {
                prop_assert_eq!(round.rules(), &before);
                prop_assert_eq!(round.take_events(), []);
            }
            let mut table = round.rules().clone();
            let mut ranks = [0; 13];
            table.unseen_mut().iter().for_each(|card| ranks[usize::from(card.rank - 1)] += 1);
            prop_assert_eq!(table.ranks_left(), &ranks);
            let can_go_on = table.cards_left() > 0 && table.lives(table.turn()) > 0;
            prop_assert!(can_go_on || round.is_over());
        }
        let summary = round.rules().summary(&Tallies::new(), &Default::default());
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
            let mut round = MODES[mode].latest().deal(seed);
            let round = round.of_mut::<Table>().unwrap();
            for _ in 0..calls {
                round.play(HIGHER).ok();
            }
            for wait in waits {
                round.advance(round.now() + wait);
            }
            (round.rules().clone(), round.take_events())
        });
        prop_assert_eq!(long, short);
    }
}
