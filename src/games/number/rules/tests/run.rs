//! Secrets, candles and results.

use super::*;
use crate::catalogue::Mood;

fn candles(round: &Live<Seance>) -> String {
    let seance = round.rules();
    let draw = |number| match seance.candle(number) {
        Candle::Lit => '!',
        Candle::Dim => 'i',
        Candle::Out => '.',
    };
    seance.range().map(draw).collect()
}

#[test]
fn answers_put_out_the_candles_they_exclude() {
    let mut round = hiding(CLASSIC, 9, None);
    guess(&mut round, &[7, 12]);
    assert_eq!(candles(&round), ".......!!!!.........");
    assert_eq!((round.rules().possible(), round.rules().secret()), (8..=11, None));
    guess(&mut round, &[9]);
    let said: Vec<_> = round.rules().answers().iter().map(|&it| report::answer(it).text).collect();
    assert_eq!(said, ["7 is too low.", "12 is too high.", "9 is right!"]);
}

#[test]
fn a_win_is_congratulated_and_waits_for_the_next_secret() {
    let mut round = hiding(CLASSIC, 10, None);
    assert!(round.play(Move::Next).is_err());
    guess(&mut round, &[10]);
    assert_eq!(summary(&round).headline, "Well done! It was 10");
    assert_eq!(summary(&round).insights, ["Every guess kept your win certain. That is skill!"]);
    assert!(round.play(Move::Guess(3)).is_err());
    round.act(round.onward_move().unwrap()).unwrap();
    assert_eq!((round.score(), round.rules().attempts_left(), round.onward_move()), (1, 5, None));
}

#[test]
fn the_fifth_win_ends_the_run() {
    let mut round = Live::new(Seance::new(CLASSIC, 1));
    solve(&mut round, halve);
    while let Some(next) = round.onward_move() {
        round.act(next).unwrap();
        solve(&mut round, halve);
    }
    let (outcome, guesses) = (round.outcome(), round.steps().len() as i32 - 4);
    assert_eq!((round.is_over(), outcome.score, outcome.tie_breaks), (true, 5, [guesses, 0]));
    assert_eq!(outcome.tallies["spare"], i64::from(25 - guesses));
}

#[test]
fn a_loss_shows_the_secret_and_the_guess_that_gave_up_the_win() {
    let mut round = hiding(CLASSIC, 20, None);
    guess(&mut round, &[10, 11, 12, 13]);
    let events = round.play(Move::Guess(14)).unwrap();
    assert!(round.is_over());
    assert_eq!(events.last(), Some(&Event::OutOfAttempts { secret: 20 }));
    let Summary { headline, mood, insights, .. } = summary(&round);
    assert_eq!((&*headline, mood), ("The number was 20", Mood::Lost));
    assert_eq!(insights, ["Guessing 11 gave up a sure win. 15 was safe."]);
}

#[test]
fn a_gamble_that_pays_is_called_luck() {
    let mut round = hiding(CLASSIC, 4, None);
    guess(&mut round, &[4]);
    assert_eq!(summary(&round).insights, ["Guessing 4 gave up a sure win, but you were lucky!"]);

    let mut round = hiding(CLASSIC, 5, None);
    guess(&mut round, &[5]);
    assert_eq!(round.outcome().tallies["sure_wins"], 1, "15 numbers fit in four attempts");
}

#[test]
fn the_liars_candles_dim_before_they_go_out_and_the_lie_is_told_at_the_end() {
    let mut round = hiding(LIAR, 15, Some(0));
    guess(&mut round, &[10]);
    assert_eq!(candles(&round), "!!!!!!!!!.iiiiiiiiii");
    guess(&mut round, &[5, 17]);
    assert_eq!(candles(&round), "iiii.!!!!.iiiiii....");
    assert_eq!((round.rules().revealed_lie(), summary(&round).insights.len()), (None, 0));
    guess(&mut round, &[15]);
    assert_eq!(
        (round.rules().revealed_lie(), round.outcome().tallies["lies_beaten"]),
        (Some(0), 1)
    );
    assert_eq!(summary(&round).insights, ["The lie was answer 1, when you guessed 10."]);
}

#[test]
fn the_liar_admits_a_right_guess() {
    let mut round = hiding(LIAR, 15, Some(0));
    guess(&mut round, &[15]);
    assert_eq!((round.score(), round.outcome().tallies["lies_beaten"]), (1, 0));
    assert_eq!(summary(&round).insights, ["The ghost told no lie this time."]);
}
