//! What an evening, and the parts that all party boards share, can see of any party game.

use super::{Feat, SeatIndex};

pub const MOST_STARS: i32 = 3;

pub trait Contest {
    /// In a game that is played all together, every seat's points are the stars won so far.
    fn points(&self, seat: SeatIndex) -> i32;

    /// Says whether this seat may move now.
    fn waits_for(&self, seat: SeatIndex) -> bool;

    fn feats(&self, seat: SeatIndex) -> Vec<Feat>;

    /// Returns what the seat did that counts toward goals, by the names of the classic's tallies.
    fn tallies(&self, _seat: SeatIndex) -> Vec<(&'static str, i32)> {
        Vec::new()
    }

    fn paw(&self, _seat: SeatIndex) -> Paw {
        Paw::Hidden
    }
}

/// Says where a seat's paw is on the board. A place is the number of the choice that is made there.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Paw {
    /// The seat has nothing to point at, or must keep it a secret.
    Hidden,
    /// The paw sets out from this place, and its owner can move it.
    Free(u16),
    /// The seat has chosen this place.
    Placed(u16),
    Dazed(u16),
}

/// Returns the stars that `score` earns, given the least score for each star.
pub fn stars_for(score: usize, least: [usize; MOST_STARS as usize]) -> i32 {
    least.iter().filter(|&&least| score >= least).count() as i32
}
