//! The rules of Catch the Black Cat.

mod hole;
mod modes;
mod patch;
mod record;
mod report;
mod schedule;
#[cfg(test)]
mod tests;

pub use hole::{Hole, Kind, Move, Visitor};
pub use modes::MODES;
pub use patch::{LIVES, Patch};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Event {
    /// Also sent, once the clock runs again, for a visitor that a pause has moved.
    Appeared {
        hole: Hole,
        kind: Kind,
    },
    Caught {
        hole: Hole,
        kind: Kind,
        points: i32,
    },
    /// A swipe at an empty hole.
    Missed(Hole),
    Escaped(Hole),
    DecoyHit(Hole),
    LifeLost,
}
