//! What all rounds have in common, with no engine in sight. A round is a seed and its timed steps.

mod credits;
mod dice;
mod events;
mod hosted;
mod id;
mod live;
mod mode;
mod outcome;
pub mod party;
pub mod room;
mod rules;
mod step;
#[cfg(test)]
pub mod testing;

use std::{any::Any, fmt::Debug};

pub use credits::Credits;
pub use dice::Dice;
pub use events::{Events, Refusal};
pub use hosted::{HOST_MOVES, HostRules, Hosted, Part};
pub use id::{Board, GameId, ModeId};
pub use live::Live;
pub use mode::{Deal, Mode, PlaybackError, Rulebook, Ruleset};
pub use outcome::{Outcome, Tallies};
pub use rules::Rules;
pub use step::{Act, Step};

/// Time on the round's own clock, which starts at 0 and stands still during a pause.
pub type Millis = u32;
pub type Seed = u32;

/// A round of any game or host. People, resumed rounds, replays and simulated players all change it
/// through [`Round::advance`] and [`Round::act`]. [`Rules`] describes most of the other methods.
pub trait Round: Debug + Send + Sync {
    /// Runs the clock on to `now`. It does nothing if that is not later, or the round is over.
    fn advance(&mut self, now: Millis) -> Events;
    /// Takes a step at the current time, and records it unless the rules refuse it.
    fn act(&mut self, act: Act) -> Result<Events, Refusal>;
    /// Returns what the rules reported as the round was dealt.
    fn opening(&self) -> Events;
    fn now(&self) -> Millis;
    fn steps(&self) -> &[Step];
    /// Returns the board that is in play. A host has none between its parts.
    fn board(&self) -> Option<Board>;
    /// Returns the game's round that is being played inside this one, if there is one.
    fn part(&self) -> Option<&Part>;
    fn is_over(&self) -> bool;
    fn is_ticking(&self) -> bool;
    fn is_race(&self) -> bool;
    fn time_left(&self) -> Option<Millis>;
    fn time_allowed(&self) -> Option<Millis>;
    fn onward_move(&self) -> Option<Act>;
    fn score(&self) -> i32;
    /// Returns what would be recorded if the round were stopped now.
    fn outcome(&self) -> Outcome;
    fn duplicate(&self) -> Box<dyn Round>;
    fn state(&self) -> &dyn Any;
    fn has_same_state(&self, other: &dyn Round) -> bool;
}

impl dyn Round + '_ {
    /// Returns the state of the rules `R`, if this round or its part is played by them.
    pub fn of<R: Any>(&self) -> Option<&R> {
        self.state().downcast_ref().or_else(|| self.part()?.round.of())
    }
}
