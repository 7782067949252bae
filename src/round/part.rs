//! One game's round inside a longer one, such as an evening of several games.

use super::{Millis, Round};

/// A host's own moves are numbered from here. Those below go to its part.
pub const HOST_MOVES: u16 = 0x1000;

#[derive(Debug)]
pub struct Part {
    /// Counts the parts of its host, from 0.
    pub number: usize,
    /// Whose board it is played on: a game's id, or a party mode's.
    pub board: &'static str,
    pub round: Box<dyn Round>,
    is_timed: bool,
    /// On the host's clock.
    began: Millis,
}

impl Part {
    pub fn new(
        number: usize,
        board: &'static str,
        round: Box<dyn Round>,
        is_timed: bool,
        began: Millis,
    ) -> Self {
        Self { number, board, round, is_timed, began }
    }

    /// `now` is on the host's clock.
    pub fn advance(&mut self, now: Millis) {
        self.round.advance(now - self.began);
    }

    /// Whether the players are up against its clock now.
    pub fn is_racing(&self) -> bool {
        self.is_timed && self.round.is_ticking()
    }
}

impl Clone for Part {
    fn clone(&self) -> Self {
        Self { round: self.round.duplicate(), ..*self }
    }
}

impl PartialEq for Part {
    fn eq(&self, other: &Self) -> bool {
        self.number == other.number && self.round.stands_as(&*other.round)
    }
}
