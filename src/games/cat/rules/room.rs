//! The patch as a room of a longer run.

use super::{Event, Kind, Level, Patch};
use crate::round::{
    Live, Millis,
    room::{Attempt, Knob::*, Mark, Modifiers, Room, Rooms, Success, Twist, attempts_in},
};

const SWEETS: i64 = 5;
const GOLDEN_SWEETS: i64 = 25;
const QUICK: Millis = 600;
const GOLDEN_EVERY: u32 = 6;

pub static ROOMS: Rooms = Rooms {
    game: super::GAME,
    since: 1,
    timed: true,
    knobs: &[StayMillis, Cats, GoldenCats, Decoys, SweepRows, Omens, Fog],
    marks: &[Mark::Catch, Mark::Corner, Mark::Quick],
    twists: &[
        Twist::new("patch", &[], 100),
        Twist::new("stampede", &[(StayMillis, -270), (Cats, 8)], 110),
        Twist::new("impostors", &[(Decoys, 1)], 90),
        Twist::new("gold-rush", &[(GoldenCats, 1), (StayMillis, -150)], 140),
    ],
    bosses: &[Twist::new("fog", &[(Fog, 1)], 100), Twist::new("pumpkins", &[(Decoys, 2)], 100)],
    deal: |seed, modifiers| {
        Live::boxed(Patch::new(Level::Room(RoomSettings::new(modifiers)), seed))
    },
    attempts: attempts_in::<Patch>,
};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct RoomSettings {
    pub(super) interval: Millis,
    pub(super) cats: u32,
    /// In every six cats.
    golden: u32,
    /// Beside each cat.
    decoys: usize,
    /// A swipe catches the cat anywhere in its row.
    pub(super) sweeps_rows: bool,
    pub(super) has_omens: bool,
    /// Over the middle row.
    pub has_fog: bool,
}

impl RoomSettings {
    fn new(modifiers: &Modifiers) -> Self {
        Self {
            interval: (1000 + modifiers.by(StayMillis)).clamp(500, 1500).cast_unsigned(),
            cats: (24 + modifiers.by(Cats)).clamp(1, 40).cast_unsigned(),
            golden: modifiers.by(GoldenCats).max(0).cast_unsigned(),
            decoys: modifiers.by(Decoys).clamp(0, 2) as usize,
            sweeps_rows: modifiers.is_on(SweepRows),
            has_omens: modifiers.is_on(Omens),
            has_fog: modifiers.is_on(Fog),
        }
    }

    pub(super) fn wave(self, number: u32) -> Vec<Kind> {
        let is_golden = number % GOLDEN_EVERY + self.golden >= GOLDEN_EVERY;
        let cat = if is_golden { Kind::Golden } else { Kind::Cat };
        [cat].into_iter().chain([Kind::Decoy].repeat(self.decoys)).collect()
    }
}

impl Room for Patch {
    fn attempt(&self, event: &Event) -> Option<Attempt> {
        match *event {
            Event::Caught { hole, kind, .. } => {
                let reaction = self.visitor(hole).map(|cat| self.now() - cat.appeared);
                Some(Attempt::Success(Success {
                    sweets: if kind == Kind::Golden { GOLDEN_SWEETS } else { SWEETS },
                    marks: vec![
                        (Mark::Catch, 1),
                        (Mark::Corner, (hole.row() != 1 && hole.column() != 1).into()),
                        (Mark::Quick, reaction.is_some_and(|reaction| reaction <= QUICK).into()),
                    ],
                }))
            }
            Event::Missed(_) | Event::Escaped(_) | Event::DecoyHit(_) => Some(Attempt::Mistake),
            Event::Appeared { .. } | Event::LifeLost => None,
        }
    }
}
