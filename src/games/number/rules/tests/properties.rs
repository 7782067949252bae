//! What holds in every mode, whatever is guessed or typed.

use proptest::prelude::*;
use proptest::sample::select;

use super::*;

fn moves() -> impl Strategy<Value = Vec<Move>> {
    let play = prop_oneof![4 => (0..=21_u8).prop_map(Move::Guess), 1 => Just(Move::Next)];
    prop::collection::vec(play, 0..60)
}

proptest! {
    #![proptest_config(crate::round::testing::seeded(256))]

    #[test]
    fn the_ghost_plays_fair(level in select(&[CLASSIC, HARD, LIAR]), seed: u32, moves in moves()) {
        let mut round = Live::new(Seance::new(level, seed));
        for play in moves {
            let before = round.rules().clone();
            if round.play(play).is_err() {
                prop_assert_eq!(round.rules(), &before);
            }
            let (seance, number) = (round.rules(), round.rules().current.number);
            let lies = seance.answers().iter().filter(|answer| !answer.fits(number)).count();
            prop_assert!(lies <= usize::from(level.may_lie));
            prop_assert_ne!(seance.candle(number), Candle::Out);
        }
        let Summary { headline, insights, .. } = summary(&round);
        prop_assert!(headline.len() <= 24);
        prop_assert!(insights.iter().all(|it| !it.contains("too low") && !it.contains("too high")));
        let secret = &round.rules().current;
        prop_assert!(level.may_lie || !secret.is_lost() || secret.gamble().is_some());
    }

    #[test]
    fn any_text_is_a_guess_that_is_taken_or_is_told_the_range(
        text in prop_oneof![any::<String>(), "[ +.0-9\u{FF10}-\u{FF19}-]{0,4}"],
    ) {
        let mut round = hiding(CLASSIC, 1, None);
        match round.rules().read_guess(&text) {
            Ok(play) => prop_assert!(round.play(play).is_ok()),
            Err(refusal) => prop_assert!(report::refusal(refusal, round.rules()).ends_with("from 1 to 20.")),
        }
    }
}
