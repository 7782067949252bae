//! The nine holes, and who comes out of them.

use crate::round::Millis;

/// The holes are numbered in reading order, from 0 at the top left.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Hole(u8);

impl Hole {
    pub const ALL: [Self; 9] =
        [Self(0), Self(1), Self(2), Self(3), Self(4), Self(5), Self(6), Self(7), Self(8)];

    pub const CENTRE: Self = Self(4);

    pub fn index(self) -> usize {
        self.0.into()
    }

    pub fn row(self) -> usize {
        self.index() / 3
    }

    pub fn column(self) -> usize {
        self.index() % 3
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    Cat,
    Golden,
    Decoy,
}

/// A visitor is a cat or a decoy. It is in its hole from `appeared` until just before `leaves`.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Visitor {
    pub kind: Kind,
    pub hole: Hole,
    pub appeared: Millis,
    pub leaves: Millis,
    /// Holds the time at which it was swiped. It keeps its hole until `leaves`, so that a view can
    /// show its fate.
    pub caught: Option<Millis>,
}

impl Visitor {
    pub fn is_up(&self) -> bool {
        self.caught.is_none()
    }
}
