//! Typed guesses.

use super::*;

#[test]
fn a_number_may_be_typed_in_many_ways() {
    let round = hiding(CLASSIC, 1, None);
    for text in ["7", " 7 ", "07", "+7", "\u{FF17}", "\u{3000}\u{FF0B}\u{FF10}\u{FF17}\n"] {
        assert_eq!(round.rules().read_guess(text), Ok(Move::Guess(7)), "{text:?}");
    }
}

#[test]
fn a_refusal_names_the_cause_and_the_range() {
    let mut round = hiding(CLASSIC, 1, None);
    guess(&mut round, &[9]);
    for (texts, cause) in [
        (&["", "  "][..], "Nothing was typed."),
        (&["abc", "+", "-", ".", "1 2", "++7", "1e1", "\u{B2}"], "That is not a number."),
        (&["7.5", "7,5", "-.5"], "Whole numbers only."),
        (&["0", "21", "-3", "256", "263", &"9".repeat(30)], "That is out of range."),
        (&["9", "09"], "You already tried 9."),
    ] {
        for text in texts {
            let refusal = round.rules().read_guess(text).unwrap_err();
            assert_eq!(
                report::refusal(refusal, round.rules()).text,
                format!("{cause} Pick a number from 1 to 20."),
                "{text:?}"
            );
        }
    }
}

#[test]
fn a_refused_guess_costs_no_attempt() {
    let mut round = hiding(HARD, 1, None);
    guess(&mut round, &[100]);
    for refused in [0, 100, 101] {
        let refusal = round.play(Move::Guess(refused)).unwrap_err().unwrap();
        assert!(report::refusal(refusal, round.rules()).ends_with("from 1 to 100."));
    }
    assert_eq!((round.rules().attempts(), round.rules().attempts_left()), (7, 6));
}
