//! What a game provides so that Nine Lives can use it for rooms, and charms can act on them.

use std::collections::BTreeMap;

use super::{Events, GameId, Round, Rules, Seed};

#[derive(Debug)]
pub struct Rooms {
    pub game: GameId,
    /// The first version of Nine Lives' rules that uses these rooms. A new game takes the next
    /// version, or old runs would change.
    pub since: u8,
    pub timed: bool,
    pub knobs: &'static [Knob],
    pub marks: &'static [Mark],
    /// The first twist is the plain room.
    pub twists: &'static [Twist],
    pub bosses: &'static [Twist],
    pub deal: fn(Seed, &Modifiers) -> Box<dyn Round>,
    /// This is always [`attempts_in`], for the game's rules.
    pub attempts: fn(&dyn Round, &Events) -> Vec<Attempt>,
}

impl PartialEq for Rooms {
    fn eq(&self, other: &Self) -> bool {
        self.game == other.game
    }
}

/// A rule of a room that a twist or a charm can turn up or down. Each game's `rules/room.rs` says
/// what its knobs do.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Knob {
    StayMillis,
    Cats,
    GoldenCats,
    Decoys,
    SweepRows,
    Omens,
    Fog,
    Calls,
    TiesLose,
    LowestRank,
    HighestRank,
    ShowOdds,
    CallLeeway,
    Foresight,
    Secrets,
    Guesses,
    HighestNumber,
    Parity,
    GuessLeeway,
    Warmth,
    Lies,
}

/// A fact about a success that a charm can pay for, such as a cat caught in a corner.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Mark {
    Catch,
    Corner,
    Quick,
    Call,
    RedCard,
    PictureCard,
    CalledLower,
    FromMiddle,
    Secret,
    SpareGuesses,
    FoundEarly,
}

/// A variation on a game's room. A boss is a twist too.
#[derive(Debug, PartialEq, Eq)]
pub struct Twist {
    /// The id is permanent, and unique in the arcade.
    pub id: &'static str,
    pub turns: &'static [(Knob, i32)],
    pub target_percent: i64,
}

impl Twist {
    pub const fn new(id: &'static str, turns: &'static [(Knob, i32)], percent: i64) -> Self {
        Self { id, turns, target_percent: percent }
    }
}

/// How far each knob is turned by a room's twist and the charms together.
#[derive(Debug, Clone, Default, PartialEq, Eq, Hash)]
pub struct Modifiers(BTreeMap<Knob, i32>);

impl Modifiers {
    pub fn turn(&mut self, turns: &[(Knob, i32)]) {
        turns.iter().for_each(|&(knob, by)| *self.0.entry(knob).or_default() += by);
    }

    pub fn by(&self, knob: Knob) -> i32 {
        self.0.get(&knob).copied().unwrap_or(0)
    }

    pub fn is_on(&self, knob: Knob) -> bool {
        self.by(knob) > 0
    }
}

/// How one cat, card or secret turned out.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Attempt {
    Success(Success),
    Mistake,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Success {
    pub sweets: i64,
    /// A mark that is simply true or false has an amount of 1 or 0.
    pub marks: Vec<(Mark, i32)>,
}

impl Success {
    pub fn amount(&self, mark: Mark) -> i32 {
        self.marks.iter().find(|(known, _)| *known == mark).map_or(0, |&(_, amount)| amount)
    }
}

pub trait Room: Rules {
    /// Returns the attempt that an event ends, if any. It is called straight after the event.
    fn attempt(&self, event: &Self::Event) -> Option<Attempt>;
}

pub fn attempts_in<R: Room>(round: &dyn Round, events: &Events) -> Vec<Attempt> {
    events.of().iter().filter_map(|event| round.of::<R>()?.attempt(event)).collect()
}
