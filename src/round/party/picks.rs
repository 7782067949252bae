//! Gathers one choice from each of several seats: all at once, or in turn if they share a device.

use super::{LineUp, SEATS, SeatIndex};

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Picks<C> {
    /// These seats have yet to choose, in the order in which they would take turns.
    awaited: Vec<SeatIndex>,
    made: [Option<C>; SEATS],
    are_in_turn: bool,
}

impl<C: Copy> Picks<C> {
    /// Makes picks that wait for nobody.
    pub fn none() -> Self {
        Self::of([], LineUp::default())
    }

    pub fn of(seats: impl IntoIterator<Item = SeatIndex>, line_up: LineUp) -> Self {
        let awaited = seats.into_iter().collect();
        Self { awaited, made: [None; SEATS], are_in_turn: line_up.shares_device }
    }

    pub fn waits_for(&self, seat: SeatIndex) -> bool {
        self.awaited.iter().take(if self.are_in_turn { 1 } else { SEATS }).any(|&it| it == seat)
    }

    pub fn are_complete(&self) -> bool {
        self.awaited.is_empty()
    }

    pub fn get(&self, seat: SeatIndex) -> Option<C> {
        self.made[seat]
    }

    pub fn made(&self) -> impl Iterator<Item = (SeatIndex, C)> + Clone + use<C> {
        self.made.into_iter().enumerate().filter_map(|(seat, pick)| Some((seat, pick?)))
    }

    pub fn make(&mut self, seat: SeatIndex, pick: C) {
        self.forget(seat);
        self.made[seat] = Some(pick);
    }

    pub fn forget(&mut self, seat: SeatIndex) {
        self.awaited.retain(|&other| other != seat);
        self.made[seat] = None;
    }
}
