//! What every game has in common, with no engine in sight: a round is a seed and its timed steps.

mod dice;
mod live;
mod mode;
mod outcome;
mod part;
pub mod party;
pub mod room;
#[cfg(test)]
pub mod sparring;
mod step;

pub use dice::Dice;
pub use live::{Live, Round};
pub use mode::{Deal, Mode, PlaybackError, Ruleset};
pub use outcome::{Outcome, Tallies};
pub use part::{HOST_MOVES, Part};
pub use step::{Act, Step};

/// Time on the round's own clock, which starts at 0 and stands still during a pause.
pub type Millis = u32;
pub type Seed = u32;

/// One game's rules. They use whole numbers and no clock, file or hash order, so the same seed and
/// steps give the same round everywhere. [`Live`] calls none of the changing methods once the round
/// is over.
pub trait Rules: Clone + PartialEq + std::fmt::Debug + Send + Sync + 'static {
    /// A move is stored as its number, so the numbering is permanent.
    type Move: Copy + Into<u16> + TryFrom<u16> + Send + Sync;
    /// Why a move is not taken.
    type Refusal: std::fmt::Debug + Send + Sync;
    type Event: Clone + std::fmt::Debug + Send + Sync + 'static;

    /// Reports the opening position. Called once, when the round begins.
    fn begin(&mut self, events: &mut Vec<Self::Event>);

    /// Moves the clock forward to `now`. One long step must equal many short ones.
    fn advance(&mut self, _now: Millis, _events: &mut Vec<Self::Event>) {}

    /// Takes a move at the current time. A refused move changes nothing.
    fn apply(
        &mut self,
        play: Self::Move,
        events: &mut Vec<Self::Event>,
    ) -> Result<(), Self::Refusal>;

    /// Takes away whatever a player could gain by pausing.
    fn pause(&mut self, _events: &mut Vec<Self::Event>) {}

    /// Ends the round now, keeping what has been earned.
    fn stop(&mut self, events: &mut Vec<Self::Event>);

    fn is_over(&self) -> bool;

    /// Whether anything will happen if the player does nothing.
    fn is_ticking(&self) -> bool {
        false
    }

    fn time_left(&self) -> Option<Millis> {
        None
    }

    /// What `time_left` counts down from.
    fn time_allowed(&self) -> Option<Millis> {
        None
    }

    /// In a round of several parts, the move that begins the next once one is done.
    fn next_part(&self) -> Option<Self::Move> {
        None
    }

    /// In rules that host other games' rounds, the one that is on.
    fn part(&self) -> Option<&Part> {
        None
    }

    fn part_mut(&mut self) -> Option<&mut Part> {
        None
    }

    /// The score shown in play, which may be lower than the one that would be recorded.
    fn score(&self) -> i32;

    /// What is recorded, once the round is over.
    fn outcome(&self) -> Outcome;
}
