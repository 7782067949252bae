//! Where the cards come from.

use std::ops::RangeInclusive;

use super::odds::Ranks;
use super::{Card, Suit};
use crate::round::{Dice, Seed};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Supply {
    /// Each card is drawn afresh from the aces to the tens.
    Fresh,
    /// A deck of 52 is reshuffled whenever it runs out.
    Endless,
    /// A deck of 52 is played through once.
    OnePass,
    /// A deck of only these ranks is reshuffled whenever it runs out.
    Short { low: u8, high: u8 },
}

impl Supply {
    pub fn ranks(self) -> RangeInclusive<u8> {
        match self {
            Self::Fresh => 1..=10,
            Self::Endless | Self::OnePass => 1..=Card::KING,
            Self::Short { low, high } => low..=high,
        }
    }
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Deck {
    supply: Supply,
    dice: Dice,
    /// Cards are dealt from the end of this list.
    unseen: Vec<Card>,
    ranks: Ranks,
}

impl Deck {
    pub fn new(supply: Supply, seed: Seed) -> Self {
        let mut deck =
            Self { supply, dice: Dice::new(seed), unseen: Vec::new(), ranks: Ranks::default() };
        deck.gather();
        deck
    }

    pub fn ranks(&self) -> &Ranks {
        &self.ranks
    }

    pub fn len(&self) -> usize {
        self.unseen.len()
    }

    pub fn is_empty(&self) -> bool {
        self.unseen.is_empty()
    }

    pub fn top(&self) -> Option<Card> {
        self.unseen.last().copied()
    }

    /// # Panics
    ///
    /// Panics if the deck is empty. The table reshuffles it or ends the round as soon as it is.
    pub fn draw(&mut self) -> Card {
        if self.supply == Supply::Fresh {
            return self.dice.pick(self.unseen.iter().copied());
        }
        let card = self.unseen.pop().expect("a round in play has a card to turn");
        self.ranks[usize::from(card.rank - 1)] -= 1;
        card
    }

    /// Takes back every card but the one face up.
    pub fn reshuffle(&mut self, face: Card) {
        self.gather();
        self.unseen.retain(|&card| card != face);
        self.ranks[usize::from(face.rank - 1)] -= 1;
    }

    fn gather(&mut self) {
        self.unseen = Vec::with_capacity(self.supply.ranks().len() * Suit::ALL.len());
        for rank in self.supply.ranks() {
            self.unseen.extend_from_slice(&Suit::ALL.map(|suit| Card { rank, suit }));
            self.ranks[usize::from(rank - 1)] = Suit::ALL.len() as u8;
        }
        if self.supply != Supply::Fresh {
            self.dice.shuffle(&mut self.unseen);
        }
    }

    #[cfg(test)]
    pub fn unseen_mut(&mut self) -> &mut [Card] {
        &mut self.unseen
    }
}
