//! The trait that a game's rules implement.

use std::fmt::Debug;

use super::{Board, Millis, Outcome};

/// One game's rules. They use whole numbers and no clock, file or hash order, so the same seed and
/// steps give the same round everywhere. Nothing changes them once the round is over.
///
/// Each method that changes them reports what happened by adding to `events`.
pub trait Rules: Clone + PartialEq + Debug + Send + Sync + 'static {
    /// A move is stored as its number, so the numbering is permanent.
    type Move: Copy + Into<u16> + TryFrom<u16> + Send + Sync;
    /// The reason why a move is not taken.
    type Refusal: Debug + Send + Sync + 'static;
    type Event: Clone + Debug + Send + Sync + 'static;

    const BOARD: Board;

    /// Reports the opening position. It is called once, as the round is dealt.
    fn begin(&mut self, _events: &mut Vec<Self::Event>) {}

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

    /// Says whether anything will happen if the player does nothing.
    fn is_ticking(&self) -> bool {
        false
    }

    /// Says whether the player is up against the clock now. A race is counted in, and pauses when
    /// the player is interrupted.
    fn is_race(&self) -> bool {
        false
    }

    fn time_left(&self) -> Option<Millis> {
        None
    }

    /// Returns the time that `time_left` counts down from.
    fn time_allowed(&self) -> Option<Millis> {
        None
    }

    /// Returns the move that goes on from a natural break, such as a secret that has been found.
    fn onward_move(&self) -> Option<Self::Move> {
        None
    }

    /// Returns the score shown in play, which may be lower than the one that would be recorded.
    fn score(&self) -> i32;

    /// Returns what is recorded once the round is over.
    fn outcome(&self) -> Outcome;
}
