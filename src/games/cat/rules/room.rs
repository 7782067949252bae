//! The patch as a room of a longer run.

use super::{Event, Kind, Level, Patch};
use crate::round::{
    Live, Millis,
    room::{Beat, Bends, Room, Rooms, Success, Twist, beats_of},
};

const SWEETS: i64 = 5;
const GOLDEN_SWEETS: i64 = 25;
const QUICK: Millis = 600;
const GOLDEN_EVERY: u32 = 6;

pub static ROOMS: Rooms = Rooms {
    game: "cat",
    since: 1,
    timed: true,
    knobs: &["stay", "cats", "golden", "decoys", "sweep", "omens", "fog"],
    marks: &["catch", "corner", "quick"],
    twists: &[
        Twist { id: "patch", bends: &[], target: 100 },
        Twist { id: "stampede", bends: &[("stay", -270), ("cats", 8)], target: 110 },
        Twist { id: "impostors", bends: &[("decoys", 1)], target: 90 },
        Twist { id: "gold-rush", bends: &[("golden", 1), ("stay", -150)], target: 140 },
    ],
    bosses: &[
        Twist { id: "fog", bends: &[("fog", 1)], target: 100 },
        Twist { id: "pumpkins", bends: &[("decoys", 2)], target: 100 },
    ],
    deal: |seed, bends| Live::boxed(Patch::new(Level::Room(Bent::by(bends)), seed)),
    beats: beats_of::<Patch>,
};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Bent {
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

impl Bent {
    fn by(bends: &Bends) -> Self {
        Self {
            interval: (1000 + bends.by("stay")).clamp(500, 1500).cast_unsigned(),
            cats: (24 + bends.by("cats")).clamp(1, 40).cast_unsigned(),
            golden: bends.by("golden").max(0).cast_unsigned(),
            decoys: bends.by("decoys").clamp(0, 2) as usize,
            sweeps_rows: bends.is_on("sweep"),
            has_omens: bends.is_on("omens"),
            has_fog: bends.is_on("fog"),
        }
    }

    pub(super) fn wave(self, number: u32) -> Vec<Kind> {
        let is_golden = number % GOLDEN_EVERY + self.golden >= GOLDEN_EVERY;
        let cat = if is_golden { Kind::Golden } else { Kind::Cat };
        [cat].into_iter().chain([Kind::Decoy].repeat(self.decoys)).collect()
    }
}

impl Room for Patch {
    fn beat(&self, event: &Event) -> Option<Beat> {
        match *event {
            Event::Caught { hole, kind, .. } => {
                let reaction = self.visitor(hole).map(|cat| self.now() - cat.appeared);
                Some(Beat::Success(Success {
                    sweets: if kind == Kind::Golden { GOLDEN_SWEETS } else { SWEETS },
                    marks: vec![
                        ("catch", 1),
                        ("corner", (hole.row() != 1 && hole.column() != 1).into()),
                        ("quick", reaction.is_some_and(|reaction| reaction <= QUICK).into()),
                    ],
                }))
            }
            Event::Missed(_) | Event::Escaped(_) | Event::DecoyHit(_) => Some(Beat::Mistake),
            Event::Appeared { .. } | Event::LifeLost => None,
        }
    }
}
