//! The rules of Catch the Black Cat.

mod hole;
pub mod modes;
mod moves;
mod outcome;
mod patch;
mod record;
pub mod room;
mod room_player;
mod schedule;
mod spawn_timer;
#[cfg(test)]
mod tests;

pub use hole::{Hole, Kind, Visitor};
pub use moves::Move;
pub use outcome::MEDIAN_REACTION;
pub use patch::{LIVES, Patch};
pub use schedule::{Level, free_hole};

pub const GAME: crate::round::GameId = crate::round::GameId::new("cat");

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Event {
    /// A visitor has come up. One that a pause has moved is reported again once the clock runs.
    Appeared {
        hole: Hole,
        kind: Kind,
    },
    Caught {
        hole: Hole,
        kind: Kind,
        points: i32,
    },
    /// The player has swiped at an empty hole.
    Missed(Hole),
    Escaped(Hole),
    DecoyHit(Hole),
    LifeLost,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Refusal {
    Dazed,
    CaughtAlready,
}
