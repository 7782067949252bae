//! What the ghost sounds like, and says.

use bevy::prelude::*;

use super::{
    report,
    rules::{Event, Seance, Verdict},
};
use crate::{
    session::{Current, Feedback, Happened, Rumble, ScoreChanged},
    text::t,
};

pub fn answer_guesses(
    mut events: MessageReader<Happened<Seance>>,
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
                        feedback.sound("too-low").sound("snuff")
                    }
                    Verdict::Right => continue,
                    _ => feedback.sound("too-high").sound("snuff"),
                }
            }
            Event::OutOfAttempts { secret } => feedback
                .sound("wrong")
                .rumble(Rumble::Thud)
                .say(t!("number-no-attempts", secret = secret)),
        };
    }
}

pub fn ring_up_win(mut changes: MessageReader<ScoreChanged>, mut feedback: Feedback) {
    if changes.read().count() > 0 {
        feedback.sound("right").rumble(Rumble::Tap);
    }
}
