//! Plays the ghost's sounds, and tells a screen reader its answers.

use super::{
    report,
    rules::{Event, Seance, Verdict},
};
use crate::{board::Rumble, prelude::*, session::ScoreChanged};

pub fn answer_guesses(
    mut events: MessageReader<Happened<Event>>,
    seance: Res<Current<Seance>>,
    mut feedback: Feedback,
) {
    for event in events.read() {
        match **event {
            Event::Hidden => feedback.say(report::riddle(&seance)),
            Event::Answered(answer) => {
                feedback.say(report::answer(answer));
                match answer.verdict {
                    Verdict::TooLow | Verdict::Warmer { .. } => {
                        feedback.sound(sounds::TOO_LOW).sound(sounds::SNUFF)
                    }
                    Verdict::Right => continue,
                    _ => feedback.sound(sounds::TOO_HIGH).sound(sounds::SNUFF),
                }
            }
            Event::OutOfAttempts { secret } => feedback
                .sound(sounds::WRONG)
                .rumble(Rumble::Thud)
                .say(t!("number-no-attempts", secret = secret)),
        };
    }
}

pub fn ring_up_win(mut changes: MessageReader<ScoreChanged>, mut feedback: Feedback) {
    if changes.read().count() > 0 {
        feedback.sound(sounds::RIGHT).rumble(Rumble::Tap);
    }
}
