//! The séance as a room of a longer run.

use super::{Event, Seance, Verdict, secret::Level};
use crate::round::{
    Live,
    room::{Attempt, Knob::*, Mark, Modifiers, Room, Rooms, Success, Twist, attempts_in},
};

const SWEETS: i64 = 30;
const EARLY: usize = 3;

pub static ROOMS: Rooms = Rooms {
    game: super::GAME,
    since: 1,
    timed: false,
    knobs: &[Secrets, Guesses, HighestNumber, Parity, GuessLeeway, Warmth, Lies],
    marks: &[Mark::Secret, Mark::SpareGuesses, Mark::FoundEarly],
    twists: &[
        Twist::new("seance", &[], 100),
        Twist::new("stingy", &[(Guesses, -1)], 70),
        Twist::new("whispers", &[(HighestNumber, -13), (Guesses, -2), (Secrets, 2)], 135),
        Twist::new("patient", &[(Guesses, 2), (Secrets, -1)], 85),
    ],
    bosses: &[
        Twist::new("frost", &[(Warmth, 1), (Guesses, 2), (Secrets, -1)], 70),
        Twist::new("jester", &[(Lies, 1), (Guesses, 2), (Secrets, -1)], 70),
    ],
    deal: |seed, modifiers| Live::boxed(Seance::new(level(modifiers), seed)),
    attempts: attempts_in::<Seance>,
};

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct RoomSettings {
    pub(super) secrets: usize,
    /// How far out a guess may be, and still be right.
    pub(super) leeway: u8,
    pub(super) tells_parity: bool,
    /// Warmer or colder, in place of too low or too high.
    pub(super) tells_warmth: bool,
}

fn level(modifiers: &Modifiers) -> Level {
    Level {
        top: (20 + modifiers.by(HighestNumber)).clamp(2, 20) as u8,
        attempts: (5 + modifiers.by(Guesses)).clamp(1, 9) as u8,
        may_lie: modifiers.is_on(Lies),
        room: Some(RoomSettings {
            secrets: (4 + modifiers.by(Secrets)).clamp(1, 8) as usize,
            leeway: modifiers.by(GuessLeeway).clamp(0, 2) as u8,
            tells_parity: modifiers.is_on(Parity),
            tells_warmth: modifiers.is_on(Warmth),
        }),
    }
}

impl Room for Seance {
    fn attempt(&self, event: &Event) -> Option<Attempt> {
        match event {
            Event::Answered(answer) if answer.verdict == Verdict::Right => {
                Some(Attempt::Success(Success {
                    sweets: SWEETS,
                    marks: vec![
                        (Mark::Secret, 1),
                        (Mark::SpareGuesses, self.attempts_left().into()),
                        (Mark::FoundEarly, (self.answers().len() <= EARLY).into()),
                    ],
                }))
            }
            Event::OutOfAttempts { .. } => Some(Attempt::Mistake),
            Event::Answered(_) | Event::Hidden => None,
        }
    }
}
