//! Puts a round of What Number? into words. The terminal game prints these too, and programs may
//! read that.

use super::rules::{Answer, Gamble, Refusal, Seance, Verdict};
use crate::{
    catalogue::{Figure, Mood, Report, SeatNames, Summary},
    round::Tallies,
    text::{Phrase, t},
};

pub fn riddle(seance: &Seance) -> Phrase {
    let (low, high) = seance.range().into_inner();
    let riddle = match seance.may_lie() {
        false => t!("number-riddle", low = low, high = high),
        true => t!("number-riddle-liar", low = low, high = high),
    };
    match seance.is_odd() {
        Some(true) => t!("number-riddle-odd", riddle = riddle.text),
        Some(false) => t!("number-riddle-even", riddle = riddle.text),
        None => riddle,
    }
}

pub fn progress(seance: &Seance) -> Phrase {
    let (place, all) = seance.progress();
    t!("number-progress", place = place, all = all)
}

pub fn answer(Answer { guess, verdict, .. }: Answer) -> Phrase {
    match verdict {
        Verdict::TooLow => t!("number-too-low", guess = guess),
        Verdict::TooHigh => t!("number-too-high", guess = guess),
        Verdict::Right => t!("number-right", guess = guess),
        Verdict::Wrong => t!("number-wrong", guess = guess),
        Verdict::Warmer { .. } => t!("number-warmer", guess = guess),
        Verdict::Colder { .. } => t!("number-colder", guess = guess),
    }
}

pub fn refusal(refusal: Refusal, seance: &Seance) -> Phrase {
    let cause = match refusal {
        Refusal::SecretIsOut => return t!("number-secret-out"),
        Refusal::SecretIsStillHidden => return t!("number-secret-hidden"),
        Refusal::Empty => t!("number-empty"),
        Refusal::NotANumber => t!("number-not-a-number"),
        Refusal::NotWhole => t!("number-not-whole"),
        Refusal::OutOfRange => t!("number-out-of-range"),
        Refusal::Tried(guess) => t!("number-tried", guess = guess),
    };
    t!("number-refused", cause = cause.text, top = *seance.range().end())
}

impl Report for Seance {
    fn figures(&self, _: &SeatNames) -> Vec<Figure> {
        vec![Figure::new(t!("number-attempts"), self.attempts_left())]
    }

    fn summary(&self, _usual: &Tallies, _: &SeatNames) -> Summary {
        let (headline, mood) = match self.secret() {
            None => (t!("number-result-secret"), Mood::Even),
            Some(_) if self.wins() == Self::SECRETS => (t!("number-result-all"), Mood::Won),
            Some(secret) if self.is_found() => {
                (t!("number-result-found", secret = secret), Mood::Won)
            }
            Some(secret) => {
                let mood = if self.attempts_left() == 0 { Mood::Lost } else { Mood::Even };
                (t!("number-result-missed", secret = secret), mood)
            }
        };

        let figures = vec![
            Figure::new(t!("number-found"), self.wins()),
            Figure::new(t!("number-guesses"), self.guesses()),
        ];
        let insight = (self.secret().is_some() && !self.answers().is_empty())
            .then(|| if self.may_lie() { tell_lie(self) } else { tell_gamble(self) });
        Summary {
            headline: headline.into(),
            mood,
            sides: None,
            figures,
            insights: insight.into_iter().map(Into::into).collect(),
        }
    }
}

fn tell_lie(seance: &Seance) -> Phrase {
    match seance.revealed_lie() {
        Some(place) => t!("number-lie", place = place + 1, guess = seance.answers()[place].guess),
        None => t!("number-no-lie"),
    }
}

fn tell_gamble(seance: &Seance) -> Phrase {
    match seance.gamble() {
        Some(Gamble { guess, .. }) if seance.is_found() => t!("number-lucky", guess = guess),
        Some(Gamble { guess, safe_guess }) => t!("number-gamble", guess = guess, safe = safe_guess),
        None => t!("number-skill"),
    }
}
