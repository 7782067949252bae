//! What a game provides so that Nine Lives can use it for rooms, and charms can act on them.

use std::collections::BTreeMap;

use super::{Act, Dice, Events, GameId, Millis, Round, Rules, Seed};

/// The rooms that one game offers.
#[derive(Debug)]
pub struct Rooms {
    pub game: GameId,
    /// The first version of Nine Lives' rules that uses these rooms. A new game takes the next
    /// version, or old runs would change.
    pub since: u8,
    pub timed: bool,
    pub knobs: &'static [Knob],
    pub marks: &'static [Mark],
    /// A simulated player can change its play to get more of these marks.
    pub chased: &'static [Mark],
    /// The first twist is the plain room.
    pub twists: &'static [Twist],
    pub bosses: &'static [Twist],
    pub deal: fn(Seed, &Modifiers) -> Box<dyn Round>,
    /// This is always [`attempts_in`], for the game's rules.
    pub attempts: fn(&dyn Round, &Events) -> Vec<Attempt>,
    /// This is always [`prospect_in`], for the game's rules.
    pub prospect: fn(&dyn Round) -> Prospect,
    /// This is always [`plan_in`], for the game's rules.
    pub plan: fn(&dyn Round, &Style, &mut Dice) -> Vec<Intent>,
}

impl Rooms {
    /// Plays a simulated player's next turn in the room that `round` is or holds. `watch` is given
    /// the events of each wait and each move.
    pub fn take_turn(
        &self,
        round: &mut dyn Round,
        style: &Style,
        dice: &mut Dice,
        mut watch: impl FnMut(&dyn Round, Events),
    ) {
        let start = round.now();
        for Intent { after, play } in (self.plan)(round, style, dice) {
            let events = round.advance(start + after);
            watch(round, events);
            if let Some(events) = play.and_then(|play| round.act(Act::Play(play)).ok()) {
                watch(round, events);
            }
        }
    }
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
    EscapesAllowed,
    WrongCallCost,
    FadingGuesses,
}

/// A fact about a success that a charm can pay for, such as a cat caught in a corner.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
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
    AfterEscape,
    Late,
    AfterEmptySwipe,
    LongOdds,
    HighersInARow,
    SwitchedCall,
    LastGuess,
    WastedGuesses,
    TooLows,
}

/// A variation on a game's room. A boss is a twist too.
#[derive(Debug, PartialEq, Eq)]
pub struct Twist {
    /// The id is permanent, and unique in the arcade.
    pub id: &'static str,
    /// This is the first version of Nine Lives' rules that deals it.
    pub since: u8,
    pub turns: &'static [(Knob, i32)],
    pub target_percent: i64,
}

impl Twist {
    pub const fn new(id: &'static str, turns: &'static [(Knob, i32)], percent: i64) -> Self {
        Self { id, since: 1, turns, target_percent: percent }
    }

    pub const fn since(self, since: u8) -> Self {
        Self { since, ..self }
    }
}

/// How far each knob is turned by a room's twist and the charms together.
#[derive(Debug, Clone, Default, PartialEq, Eq, PartialOrd, Ord)]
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

/// What is left of a room, judged only from what its player can see.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Prospect {
    /// The room has at most this many successes still to come.
    pub successes: i64,
    /// None of them can have more sweets than this one, or more of any mark.
    pub best: Success,
    /// These marks build up before a success, and stand at these amounts now.
    pub counts: Vec<(Mark, i32)>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Skill {
    Beginner,
    Expert,
}

/// How a simulated player plays a room.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord)]
pub struct Style {
    pub skill: Skill,
    /// The player gives up the obvious move to get more of these marks.
    pub chased: Vec<Mark>,
}

impl Style {
    /// Makes the style of a player who always tries for the obvious move.
    pub fn routine(skill: Skill) -> Self {
        Self { skill, chased: Vec::new() }
    }

    pub fn chases(&self, mark: Mark) -> bool {
        self.chased.contains(&mark)
    }

    /// Returns a turn of one move, made after time to think.
    pub fn considered(&self, play: impl Into<u16>) -> Vec<Intent> {
        let after = if self.skill == Skill::Expert { 1500 } else { 2500 };
        vec![Intent { after, play: Some(play.into()) }]
    }
}

/// A simulated player waits until this long after its turn began, and then makes the move, if any.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Intent {
    pub after: Millis,
    pub play: Option<u16>,
}

/// What a game's rules tell Nine Lives while they are played as a room.
pub trait Room: Rules {
    /// Returns the attempt that an event ends, if any. It is called straight after the event.
    fn attempt(&self, event: &Self::Event) -> Option<Attempt>;

    fn prospect(&self) -> Prospect;

    /// Returns a simulated player's next turn. It uses only what a person can see.
    fn plan(&self, style: &Style, dice: &mut Dice) -> Vec<Intent>;
}

pub fn attempts_in<R: Room>(round: &dyn Round, events: &Events) -> Vec<Attempt> {
    events.of().iter().filter_map(|event| round.of::<R>()?.attempt(event)).collect()
}

pub fn prospect_in<R: Room>(round: &dyn Round) -> Prospect {
    round.of::<R>().expect("the room is this game's").prospect()
}

pub fn plan_in<R: Room>(round: &dyn Round, style: &Style, dice: &mut Dice) -> Vec<Intent> {
    round.of::<R>().expect("the room is this game's").plan(style, dice)
}
