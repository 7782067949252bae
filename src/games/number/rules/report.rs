//! What is recorded of a run, and what is said after each secret.

use super::Seance;
use super::secret::{Gamble, Secret};
use crate::round::{Figure, Mood, Outcome, Rules, Summary};

pub fn outcome(seance: &Seance) -> Outcome {
    let found = seance.secrets().filter(|secret| secret.is_found());
    let count = |counts: fn(&Secret) -> bool| found.clone().filter(|it| counts(it)).count() as i32;
    let tallies = [
        ("wins", Some(seance.score())),
        ("guesses", Some(guesses(seance))),
        ("spare", Some(found.clone().map(|secret| i32::from(secret.attempts_left())).sum())),
        ("sure_wins", (!seance.may_lie()).then(|| count(|secret| secret.gamble().is_none()))),
        ("lies_beaten", seance.may_lie().then(|| count(|secret| secret.lie().is_some()))),
    ];
    let tallies = tallies
        .into_iter()
        .filter_map(|(name, count)| Some((name.into(), count?.into())))
        .collect();
    Outcome { score: seance.score(), tie_breaks: [guesses(seance), 0], tallies }
}

pub fn summary(seance: &Seance) -> Summary {
    let secret = &seance.current;
    let (headline, mood) = match seance.secret() {
        None => ("Still a secret".into(), Mood::Even),
        Some(_) if seance.wins() == Seance::SECRETS => ("Well done! All five!".into(), Mood::Won),
        Some(number) if secret.is_found() => (format!("Well done! It was {number}"), Mood::Won),
        Some(number) => (
            format!("The number was {number}"),
            if secret.is_lost() { Mood::Lost } else { Mood::Even },
        ),
    };
    let figures = vec![
        Figure::new("Secrets found", format!("{} of {}", seance.wins(), Seance::SECRETS)),
        Figure::new("Guesses in all", guesses(seance)),
    ];
    let insight = (seance.secret().is_some() && secret.guesses() > 0)
        .then(|| if seance.may_lie() { tell_lie(secret) } else { tell_gamble(secret) });
    Summary { headline, mood, figures, insights: insight.into_iter().collect() }
}

fn guesses(seance: &Seance) -> i32 {
    seance.secrets().map(|secret| i32::from(secret.guesses())).sum()
}

fn tell_lie(secret: &Secret) -> String {
    match secret.lie() {
        Some(place) => {
            let guess = secret.answers()[place].guess;
            format!("The lie was answer {}, when you guessed {guess}.", place + 1)
        }
        None => "The ghost told no lie this time.".into(),
    }
}

fn tell_gamble(secret: &Secret) -> String {
    match secret.gamble() {
        Some(Gamble { guess, .. }) if secret.is_found() => {
            format!("Guessing {guess} gave up a sure win, but you were lucky!")
        }
        Some(Gamble { guess, safe_guess }) => {
            format!("Guessing {guess} gave up a sure win. {safe_guess} was safe.")
        }
        None => "Every guess kept your win certain. That is skill!".into(),
    }
}
