//! What a game declares so that a run can use it for rooms, and charms can act on them.

use std::collections::BTreeMap;

use super::{Round, Rules, Seed};

/// Named amounts: the knobs that something turns, or the marks of a success.
pub type Amounts = &'static [(&'static str, i32)];

#[derive(Debug)]
pub struct Rooms {
    /// The game's id.
    pub game: &'static str,
    /// The first version of a run's rules to use it. A new game takes the next, or old runs would change.
    pub since: u8,
    pub timed: bool,
    /// The rules that can be bent.
    pub knobs: &'static [&'static str],
    /// What can be true of a success.
    pub marks: &'static [&'static str],
    /// The plain room first.
    pub twists: &'static [Twist],
    pub bosses: &'static [Twist],
    pub deal: fn(Seed, &Bends) -> Box<dyn Round>,
    /// Always [`beats_of`], for the game's rules.
    pub beats: fn(&dyn Round) -> Vec<Beat>,
}

impl PartialEq for Rooms {
    fn eq(&self, other: &Self) -> bool {
        self.game == other.game
    }
}

#[derive(Debug, PartialEq, Eq)]
pub struct Twist {
    /// Permanent, and unique in the arcade.
    pub id: &'static str,
    pub bends: Amounts,
    /// In percent of the usual target.
    pub target: i64,
}

/// How far each knob is turned, all told.
#[derive(Debug, Clone, Default, PartialEq, Eq, Hash)]
pub struct Bends(BTreeMap<&'static str, i32>);

impl Bends {
    pub fn turn(&mut self, knob: &'static str, by: i32) {
        *self.0.entry(knob).or_default() += by;
    }

    pub fn by(&self, knob: &str) -> i32 {
        self.0.get(knob).copied().unwrap_or(0)
    }

    pub fn is_on(&self, knob: &str) -> bool {
        self.by(knob) > 0
    }
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Beat {
    Success(Success),
    Mistake,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Success {
    pub sweets: i64,
    /// A mark that is simply true or false has an amount of 1 or 0.
    pub marks: Vec<(&'static str, i32)>,
}

impl Success {
    pub fn amount(&self, mark: &str) -> i32 {
        self.marks.iter().find(|(known, _)| *known == mark).map_or(0, |&(_, amount)| amount)
    }
}

pub trait Room: Rules {
    /// What an event comes to. A success is asked about straight after the move that made it.
    fn beat(&self, event: &Self::Event) -> Option<Beat>;
}

/// Of the events that nobody has taken yet.
pub fn beats_of<R: Room>(round: &dyn Round) -> Vec<Beat> {
    let live = round.of::<R>().into_iter();
    live.flat_map(|live| live.events().iter().filter_map(|event| live.rules().beat(event)))
        .collect()
}
