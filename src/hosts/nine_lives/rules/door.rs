//! A door, and all that is known of the room behind it.

use super::Attack;
use crate::round::room::{Rooms, Twist};

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Door {
    /// For a boss with phases, this is the game of the first phase, or of the one in play.
    pub rooms: &'static Rooms,
    pub twist: &'static Twist,
    pub target: i64,
    pub is_boss: bool,
    /// A boss that belongs to no game is this attack. It has one phase for each game.
    pub attacker: Option<Attack>,
    /// On the higher moons a boss also has the rule of this other boss.
    pub second_rule: Option<Attack>,
    /// Meeting the target wins this.
    pub prize: Option<Prize>,
    /// A haunted door has twice the target, and meeting it makes the next offer gilded.
    pub is_haunted: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Prize {
    Fish,
    Life,
    /// The next offer has one more charm.
    ExtraCharm,
}

impl Door {
    pub(super) fn new(rooms: &'static Rooms, twist: &'static Twist, target: i64) -> Self {
        Self {
            rooms,
            twist,
            target,
            is_boss: false,
            attacker: None,
            second_rule: None,
            prize: None,
            is_haunted: false,
        }
    }

    /// Returns the permanent id of the boss or the twist.
    pub fn id(&self) -> &'static str {
        self.attacker.map_or(self.twist.id, Attack::id)
    }

    pub fn has_phases(&self) -> bool {
        self.attacker.is_some()
    }

    pub fn has_attack(&self, attack: Attack) -> bool {
        [self.attacker, self.second_rule].contains(&Some(attack))
    }
}
