//! Catch the Black Cat as a room of Nine Lives: its twists, its bosses and what charms can pay for.

use super::{Event, Kind, Level, Patch, room_player};
use crate::round::{
    Dice, Live, Millis,
    room::{
        Attempt, Intent, Knob::*, Mark, Modifiers, Prospect, Room, Rooms, Style, Success, Twist,
        attempts_in, plan_in, prospect_in,
    },
};

const SWEETS: i64 = 5;
const GOLDEN_SWEETS: i64 = 25;
const QUICK: Millis = 600;
/// A catch is late if the cat had no longer than this to stay.
pub(super) const LATE: Millis = 300;
const GOLDEN_EVERY: u32 = 6;

pub static ROOMS: Rooms = Rooms {
    game: super::GAME,
    since: 1,
    timed: true,
    knobs: &[StayMillis, Cats, GoldenCats, Decoys, SweepRows, Omens, Fog, EscapesAllowed],
    marks: &[
        Mark::Catch,
        Mark::Corner,
        Mark::Quick,
        Mark::AfterEscape,
        Mark::Late,
        Mark::AfterEmptySwipe,
    ],
    chased: &[Mark::AfterEscape, Mark::Late, Mark::AfterEmptySwipe],
    twists: &[
        Twist::new("patch", &[], 100),
        Twist::new("stampede", &[(StayMillis, -270), (Cats, 8)], 110),
        Twist::new("impostors", &[(Decoys, 1)], 90),
        Twist::new("gold-rush", &[(GoldenCats, 1), (StayMillis, -150)], 140),
    ],
    bosses: &[
        Twist::new("fog", &[(Fog, 1)], 100),
        Twist::new("pumpkins", &[(Decoys, 2)], 100),
        Twist::new("owl", &[(EscapesAllowed, 3)], 100).since(2),
    ],
    deal: |seed, modifiers| {
        Live::boxed(Patch::new(Level::Room(RoomSettings::new(modifiers)), seed))
    },
    attempts: attempts_in::<Patch>,
    prospect: prospect_in::<Patch>,
    plan: plan_in::<Patch>,
};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct RoomSettings {
    pub(super) interval: Millis,
    pub(super) cats: u32,
    /// This many cats in every six are golden.
    golden: u32,
    /// This many decoys come beside each cat.
    decoys: usize,
    /// A swipe catches the cat anywhere in its row.
    pub(super) sweeps_rows: bool,
    pub(super) has_omens: bool,
    /// The fog lies over the middle row.
    pub has_fog: bool,
    /// The room ends early once this many cats have got away.
    pub escapes_allowed: Option<u32>,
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
            escapes_allowed: modifiers
                .is_on(EscapesAllowed)
                .then(|| modifiers.by(EscapesAllowed).cast_unsigned()),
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
                let cat = self.visitor(hole)?;
                Some(Attempt::Success(Success {
                    sweets: if kind == Kind::Golden { GOLDEN_SWEETS } else { SWEETS },
                    marks: vec![
                        (Mark::Catch, 1),
                        (Mark::Corner, (hole.row() != 1 && hole.column() != 1).into()),
                        (Mark::Quick, (self.now() - cat.appeared <= QUICK).into()),
                        (Mark::AfterEscape, self.follows_escape().into()),
                        (Mark::Late, (cat.leaves - self.now() <= LATE).into()),
                        (Mark::AfterEmptySwipe, self.has_swiped_empty_since(cat.appeared).into()),
                    ],
                }))
            }
            Event::Missed(_) | Event::Escaped(_) | Event::DecoyHit(_) => Some(Attempt::Mistake),
            Event::Appeared { .. } | Event::LifeLost => None,
        }
    }

    fn prospect(&self) -> Prospect {
        let room = self.level().room();
        let settled = self.record().caught() + self.record().escaped();
        let has_golden = room.is_some_and(|room| room.golden > 0);
        Prospect {
            successes: room.map_or(0, |room| room.cats - settled).into(),
            best: Success {
                sweets: if has_golden { GOLDEN_SWEETS } else { SWEETS },
                marks: ROOMS.marks.iter().map(|&mark| (mark, 1)).collect(),
            },
            counts: Vec::new(),
        }
    }

    fn plan(&self, style: &Style, dice: &mut Dice) -> Vec<Intent> {
        room_player::plan(self, style, dice)
    }
}
