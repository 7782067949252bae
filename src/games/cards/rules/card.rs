//! Playing cards.

use std::fmt;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Suit {
    Clubs,
    Diamonds,
    Hearts,
    Spades,
}

impl Suit {
    pub const ALL: [Self; 4] = [Self::Clubs, Self::Diamonds, Self::Hearts, Self::Spades];

    fn name(self) -> &'static str {
        match self {
            Self::Clubs => "clubs",
            Self::Diamonds => "diamonds",
            Self::Hearts => "hearts",
            Self::Spades => "spades",
        }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Card {
    /// From 1, the ace, to 13, the king.
    pub rank: u8,
    pub suit: Suit,
}

impl Card {
    pub const KING: u8 = 13;
}

impl fmt::Display for Card {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let suit = self.suit.name();
        match self.rank {
            1 => write!(f, "ace of {suit}"),
            11 => write!(f, "jack of {suit}"),
            12 => write!(f, "queen of {suit}"),
            13 => write!(f, "king of {suit}"),
            pips => write!(f, "{pips} of {suit}"),
        }
    }
}
