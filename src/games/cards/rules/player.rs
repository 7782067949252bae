//! The sides at the table, and how each has done so far.

use super::{Call, Card, Odds};

pub const LIVES: u32 = 3;

/// The first side is the player's, and moves first.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Side {
    First,
    Second,
}

impl Side {
    pub fn other(self) -> Self {
        match self {
            Self::First => Self::Second,
            Self::Second => Self::First,
        }
    }
}

/// A card that beat the likelier call.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Upset {
    pub card: Card,
    pub percent: u32,
}

/// Counts what one side has done. Only a stored move raises a count, so none can outgrow its type.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct SideRecord {
    pub banked: i32,
    pub best_pot: i32,
    pub best_streak: i32,
    pub calls: i32,
    pub right_calls: i32,
    pub likelier_calls: i32,
    pub patterns: i32,
    pub lives_lost: u32,
    pub worst_upset: Option<Upset>,
}

impl SideRecord {
    pub fn lives(&self) -> u32 {
        LIVES - self.lives_lost
    }

    pub fn bank(&mut self, pot: i32) {
        self.banked += pot;
        self.best_pot = self.best_pot.max(pot);
    }

    /// Counts a call. `odds` are those from before `card` was turned.
    pub fn note_call(&mut self, call: Call, odds: Odds, card: Card, right: bool) {
        self.calls += 1;
        self.right_calls += i32::from(right);
        if odds.favour(call) {
            self.likelier_calls += 1;
            let percent = odds.percent(call);
            // Losing a toss-up is not bad luck.
            if !right && percent > self.worst_upset.map_or(50, |upset| upset.percent) {
                self.worst_upset = Some(Upset { card, percent });
            }
        }
    }
}
