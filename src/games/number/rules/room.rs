//! The séance as a room of a longer run.

use super::{Event, Seance, Verdict, secret::Level};
use crate::round::{
    Live,
    room::{Beat, Bends, Room, Rooms, Success, Twist, beats_of},
};

const SWEETS: i64 = 30;
const EARLY: usize = 3;

pub static ROOMS: Rooms = Rooms {
    game: "number",
    since: 1,
    timed: false,
    knobs: &["secrets", "guesses", "top", "parity", "near-guesses", "warmth", "lies"],
    marks: &["secret", "spare", "early"],
    twists: &[
        Twist { id: "seance", bends: &[], target: 100 },
        Twist { id: "stingy", bends: &[("guesses", -1)], target: 70 },
        Twist {
            id: "whispers",
            bends: &[("top", -13), ("guesses", -2), ("secrets", 2)],
            target: 135,
        },
        Twist { id: "patient", bends: &[("guesses", 2), ("secrets", -1)], target: 85 },
    ],
    bosses: &[
        Twist { id: "frost", bends: &[("warmth", 1), ("guesses", 2), ("secrets", -1)], target: 70 },
        Twist { id: "jester", bends: &[("lies", 1), ("guesses", 2), ("secrets", -1)], target: 70 },
    ],
    deal: |seed, bends| Live::boxed(Seance::new(level(bends), seed)),
    beats: beats_of::<Seance>,
};

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Bent {
    pub(super) secrets: usize,
    /// How far out a guess may be, and still be right.
    pub(super) leeway: u8,
    pub(super) tells_parity: bool,
    /// Warmer or colder, in place of too low or too high.
    pub(super) tells_warmth: bool,
}

fn level(bends: &Bends) -> Level {
    Level {
        top: (20 + bends.by("top")).clamp(2, 20) as u8,
        attempts: (5 + bends.by("guesses")).clamp(1, 9) as u8,
        may_lie: bends.is_on("lies"),
        room: Some(Bent {
            secrets: (4 + bends.by("secrets")).clamp(1, 8) as usize,
            leeway: bends.by("near-guesses").clamp(0, 2) as u8,
            tells_parity: bends.is_on("parity"),
            tells_warmth: bends.is_on("warmth"),
        }),
    }
}

impl Room for Seance {
    fn beat(&self, event: &Event) -> Option<Beat> {
        match event {
            Event::Answered(answer) if answer.verdict == Verdict::Right => {
                Some(Beat::Success(Success {
                    sweets: SWEETS,
                    marks: vec![
                        ("secret", 1),
                        ("spare", self.attempts_left().into()),
                        ("early", (self.answers().len() <= EARLY).into()),
                    ],
                }))
            }
            Event::OutOfAttempts { .. } => Some(Beat::Mistake),
            Event::Answered(_) | Event::Hidden => None,
        }
    }
}
