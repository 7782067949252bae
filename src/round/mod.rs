//! What every game has in common, with no engine in sight: a round is a seed and its timed steps.

mod dice;
mod live;
mod mode;
mod report;
mod step;

pub use dice::Dice;
pub use live::{Live, Round};
pub use mode::{Mode, PlaybackError};
pub use report::{Figure, Mood, Outcome, Summary, Tallies};
pub use step::{Act, Step};

/// Time on the round's own clock, which starts at 0 and stands still during a pause.
pub type Millis = u32;
pub type Seed = u32;

/// Why a move was not taken, in words for the player.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct Refusal(pub String);

/// One game's rules. They use whole numbers and no clock, file or hash order, so the same seed and
/// steps give the same round everywhere. [`Live`] calls none of the changing methods once the round
/// is over.
pub trait Rules: Clone + PartialEq + std::fmt::Debug + Send + Sync + 'static {
    /// A move is stored as its number, so the numbering is permanent.
    type Move: Copy + Into<u16> + TryFrom<u16>;
    type Event: Clone + std::fmt::Debug + Send + Sync + 'static;

    /// Reports the opening position. Called once, when the round begins.
    fn begin(&mut self, events: &mut Vec<Self::Event>);

    /// Moves the clock forward to `now`. One long step must equal many short ones.
    fn advance(&mut self, _now: Millis, _events: &mut Vec<Self::Event>) {}

    /// Takes a move at the current time. A refused move changes nothing.
    fn apply(&mut self, play: Self::Move, events: &mut Vec<Self::Event>) -> Result<(), Refusal>;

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

    /// In a round of several parts, the move that begins the next once one is done.
    fn next_part(&self) -> Option<Self::Move> {
        None
    }

    /// The score shown in play, which may be lower than the one that would be recorded.
    fn score(&self) -> i32;

    /// What is shown in play beside the score, the best and the time.
    fn figures(&self) -> Vec<Figure>;

    /// What is recorded, once the round is over.
    fn outcome(&self) -> Outcome;

    /// What the result says. `usual` holds the player's mean of each tally in earlier rounds.
    fn summary(&self, usual: &Tallies) -> Summary;
}
