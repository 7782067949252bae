//! The simulated people whose figures are in `docs/developing/balance.md`.

use crate::round::{
    Dice, Millis,
    party::{Seat, Strength},
    testing::{HELPED, PERSON, computer},
};

/// Says how much thought a person gives to a choice.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Wits {
    /// Presses any button, as fast as it can.
    Mashing,
    Naive,
    Plain,
    Careful,
}

#[derive(Debug, Clone, Copy)]
pub struct Person {
    pub seat: Seat,
    pub wits: Wits,
    /// A swipe takes this long on average.
    pub reaction: Millis,
    pub slips_once_in: usize,
    /// It misses a bat, or counts a ghost, this often.
    pub miscounts_once_in: usize,
    /// A move that is no race takes this long.
    pub pace: Millis,
}

pub const ADULT: Person = Person {
    seat: PERSON,
    wits: Wits::Plain,
    reaction: 600,
    slips_once_in: 12,
    miscounts_once_in: 12,
    pace: 2000,
};
pub const QUICK: Person = Person { reaction: 480, slips_once_in: 20, ..CAREFUL };
pub const SLOW: Person = Person { reaction: 750, slips_once_in: 8, miscounts_once_in: 8, ..ADULT };
pub const CAREFUL: Person =
    Person { wits: Wits::Careful, slips_once_in: 30, miscounts_once_in: 18, ..ADULT };
pub const CHILD: Person =
    Person { wits: Wits::Naive, reaction: 1200, slips_once_in: 5, miscounts_once_in: 4, ..ADULT };
pub const HELPED_CHILD: Person = Person { seat: HELPED, ..CHILD };
pub const MASHER: Person = Person { wits: Wits::Mashing, reaction: 150, ..CHILD };

pub fn toy(strength: Strength) -> Person {
    Person { seat: computer(strength), ..ADULT }
}

impl Person {
    /// Returns from 0.7 to 1.6 times the usual reaction. As with real people, slow ones are rarer.
    pub fn react(self, dice: &mut Dice) -> Millis {
        let thousandths = 700 + dice.below(300) + dice.below(600) * dice.below(1000) / 1000;
        self.reaction * thousandths as Millis / 1000
    }

    pub fn slips(self, dice: &mut Dice) -> bool {
        dice.one_in(self.slips_once_in)
    }
}
