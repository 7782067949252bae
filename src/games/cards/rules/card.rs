//! Playing cards.

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Suit {
    Clubs,
    Diamonds,
    Hearts,
    Spades,
}

impl Suit {
    pub const ALL: [Self; 4] = [Self::Clubs, Self::Diamonds, Self::Hearts, Self::Spades];
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Card {
    /// Ranks run from 1, the ace, to 13, the king.
    pub rank: u8,
    pub suit: Suit,
}

impl Card {
    pub const KING: u8 = 13;
}
