//! What Number? as a room of Nine Lives: its twists, its bosses and what charms can pay for.

use super::{Event, Move, Seance, Verdict, room_player, secret::Level};
use crate::round::{
    Dice, Live, Rules,
    room::{
        Attempt, Intent, Knob::*, Mark, Modifiers, Prospect, Room, Rooms, Style, Success, Twist,
        attempts_in, plan_in, prospect_in,
    },
};

const SWEETS: i64 = 30;
const EARLY: usize = 3;

pub static ROOMS: Rooms = Rooms {
    game: super::GAME,
    since: 1,
    timed: false,
    knobs: &[Secrets, Guesses, HighestNumber, Parity, GuessLeeway, Warmth, Lies, FadingGuesses],
    marks: &[
        Mark::Secret,
        Mark::SpareGuesses,
        Mark::FoundEarly,
        Mark::LastGuess,
        Mark::WastedGuesses,
        Mark::TooLows,
    ],
    chased: &[Mark::LastGuess, Mark::WastedGuesses, Mark::TooLows],
    twists: &[
        Twist::new("seance", &[], 100),
        Twist::new("stingy", &[(Guesses, -1)], 70),
        Twist::new("whispers", &[(HighestNumber, -13), (Guesses, -2), (Secrets, 2)], 135),
        Twist::new("patient", &[(Guesses, 2), (Secrets, -1)], 85),
    ],
    bosses: &[
        Twist::new("frost", &[(Warmth, 1), (Guesses, 2), (Secrets, -1)], 70),
        Twist::new("jester", &[(Lies, 1), (Guesses, 2), (Secrets, -1)], 70),
        Twist::new("mummy", &[(FadingGuesses, 1), (Guesses, 1)], 75).since(2),
    ],
    deal: |seed, modifiers| Live::boxed(Seance::new(level(modifiers), seed)),
    attempts: attempts_in::<Seance>,
    prospect: prospect_in::<Seance>,
    plan: plan_in::<Seance>,
};

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct RoomSettings {
    pub(super) secrets: usize,
    /// A guess may be this far out, and still be right.
    pub(super) leeway: u8,
    pub(super) tells_parity: bool,
    /// The ghost says warmer or colder, in place of too low or too high.
    pub(super) tells_warmth: bool,
    /// Each secret allows this many guesses fewer than the one before.
    pub(super) fading: u8,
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
            fading: modifiers.by(FadingGuesses).clamp(0, 2) as u8,
        }),
    }
}

fn too_lows(seance: &Seance) -> i32 {
    seance.answers().iter().filter(|answer| answer.verdict == Verdict::TooLow).count() as i32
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
                        (Mark::LastGuess, (self.attempts_left() == 0).into()),
                        (Mark::WastedGuesses, self.current.wasted_guesses().into()),
                        (Mark::TooLows, too_lows(self)),
                    ],
                }))
            }
            Event::OutOfAttempts { .. } => Some(Attempt::Mistake),
            Event::Answered(_) | Event::Hidden => None,
        }
    }

    fn prospect(&self) -> Prospect {
        let ((place, all), attempts) = (self.progress(), i32::from(self.attempts()));
        let marks = vec![
            (Mark::Secret, 1),
            (Mark::SpareGuesses, attempts - 1),
            (Mark::FoundEarly, 1),
            (Mark::LastGuess, 1),
            (Mark::WastedGuesses, attempts),
            (Mark::TooLows, attempts - 1),
        ];
        Prospect {
            successes: (all - place) as i64 + i64::from(self.secret().is_none()),
            best: Success { sweets: SWEETS, marks },
            counts: vec![
                (Mark::WastedGuesses, self.current.wasted_guesses().into()),
                (Mark::TooLows, too_lows(self)),
            ],
        }
    }

    fn plan(&self, style: &Style, dice: &mut Dice) -> Vec<Intent> {
        let guess = || Move::Guess(room_player::guess(self, style, dice));
        style.considered(self.onward_move().unwrap_or_else(guess))
    }
}
