//! The charms that are held, in their order.

use std::collections::BTreeMap;

use super::charm::{Charm, Growth, Quirk, When};
use crate::round::room::Bends;

/// The amounts of each mark in the last room that had any.
pub(super) type Carried = BTreeMap<&'static str, i32>;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Held {
    pub charm: &'static Charm,
    pub grown: i64,
}

impl Held {
    pub fn new(charm: &'static Charm) -> Self {
        Self { charm, grown: 0 }
    }
}

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Hand(pub Vec<Held>);

impl Hand {
    /// What each place acts as, by its number. An echo with nothing on its left is left out.
    pub(super) fn acting(&self) -> impl Iterator<Item = (usize, Held)> {
        (0..self.0.len()).filter_map(|place| {
            let acts = |held: &&Held| held.charm.quirk != Some(Quirk::Echoes);
            Some((place, *self.0[..=place].iter().rfind(acts)?))
        })
    }

    pub(super) fn bend(&self, bends: &mut Bends, carried: &Carried) {
        for (_, Held { charm, .. }) in self.acting() {
            charm.bends.iter().for_each(|&(knob, by)| bends.turn(knob, by));
            if let Some(Quirk::Carries { mark, per, knob, by }) = charm.quirk {
                bends.turn(knob, carried.get(mark).map_or(0, |amount| amount / per * by));
            }
        }
    }

    /// The place of the charm that forgives a room's mistake after this many.
    pub(super) fn forgiver(&self, forgiven: u32) -> Option<usize> {
        let pardons = self.acting().flat_map(|(place, held)| match held.charm.quirk {
            Some(Quirk::Forgives(count)) => std::iter::repeat_n(place, count as usize),
            _ => std::iter::repeat_n(place, 0),
        });
        { pardons }.nth(forgiven as usize)
    }

    pub(super) fn multiply_loss(&self, lives: u32) -> u32 {
        self.acting().fold(lives, |lives, (_, held)| match held.charm.quirk {
            Some(Quirk::MultipliesLosses(by)) => lives.saturating_mul(by),
            _ => lives,
        })
    }

    pub(super) fn grow(&mut self, by: Growth) {
        for held in &mut self.0 {
            let grows = held.charm.pays.is_some_and(|(when, _)| when == When::Grown(by));
            held.grown += i64::from(grows);
        }
    }
}
