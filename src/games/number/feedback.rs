//! What the ghost sounds like, and says.

use bevy::prelude::*;

use super::{
    rules::{Event, Seance, Verdict},
    view::GHOST,
};
use crate::{
    audio::Rumble,
    session::{Feedback, Happened, Session},
    ui::Flourish,
};

pub fn riddle(seance: &Seance) -> String {
    let (low, high) = seance.range().into_inner();
    let warning = if seance.may_lie() { " I may lie once!" } else { "" };
    format!("I have a number from {low} to {high}.{warning}")
}

pub fn react(
    mut events: MessageReader<Happened<Seance>>,
    session: Res<Session>,
    mut feedback: Feedback,
) {
    let Some(seance) = session.round.of::<Seance>().map(|live| live.rules()) else { return };
    for event in events.read() {
        match **event {
            Event::Hidden => feedback.say(riddle(seance)),
            Event::Answered(answer) => match answer.verdict {
                Verdict::TooLow => feedback.say(answer).sound("too-low").sound("snuff"),
                Verdict::TooHigh => feedback.say(answer).sound("too-high").sound("snuff"),
                Verdict::Right => feedback
                    .say(answer)
                    .sound("right")
                    .rumble(Rumble::Tap)
                    .show(Flourish::Sparks(18).at(GHOST)),
            },
            Event::OutOfAttempts { secret } => feedback
                .sound("wrong")
                .rumble(Rumble::Thud)
                .say(format!("No attempts left. It was {secret}.")),
        };
    }
}
