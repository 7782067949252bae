//! The few ways in which modes differ.

use std::ops::RangeInclusive;

use super::{Witch, deck::Supply, room::RoomSettings};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Variant {
    pub(super) supply: Supply,
    pub ties_win: bool,
    pub shows_odds: bool,
    /// Each call has a time limit.
    pub(super) hurried: bool,
    pub rival: Option<Rival>,
    /// This is set when the round is a room of a Nine Lives run.
    pub room: Option<RoomSettings>,
}

/// Says who plays the second side.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Rival {
    Witch(Witch),
    Friend,
}

impl Variant {
    pub(super) const CLASSIC: Self = Self {
        supply: Supply::Endless,
        ties_win: true,
        shows_odds: false,
        hurried: false,
        rival: None,
        room: None,
    };
    pub(super) const EASY: Self = Self { supply: Supply::Fresh, shows_odds: true, ..Self::CLASSIC };
    pub(super) const HARD: Self = Self { ties_win: false, hurried: true, ..Self::CLASSIC };
    pub(super) const STAKES: Self = Self { supply: Supply::OnePass, ..Self::CLASSIC };

    pub(super) const fn versus(rival: Rival) -> Self {
        Self { rival: Some(rival), ..Self::STAKES }
    }

    /// Says whether there are lives, a pot to bank, patterns and a tracker of the ranks left.
    pub fn has_stakes(self) -> bool {
        self.supply == Supply::OnePass
    }

    pub fn ranks(self) -> RangeInclusive<u8> {
        self.supply.ranks()
    }
}
