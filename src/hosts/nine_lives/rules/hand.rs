//! The charms that are held, in their order.

use std::collections::BTreeMap;

use super::charm::{Charm, Effect, Growth, When};
use crate::round::room::{Mark, Modifiers};

/// Holds the amount of each mark in the last room that had any.
pub(super) type Carried = BTreeMap<Mark, i32>;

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
    /// Lists each place with the charm that it acts as. An echo with nothing on its left is left out.
    pub(super) fn acting(&self) -> impl Iterator<Item = (usize, Held)> {
        (0..self.0.len()).filter_map(|place| {
            let acts = |held: &&Held| held.charm.effect != Some(Effect::Echoes);
            Some((place, *self.0[..=place].iter().rfind(acts)?))
        })
    }

    pub(super) fn modify(&self, modifiers: &mut Modifiers, carried: &Carried) {
        for (_, Held { charm, .. }) in self.acting() {
            modifiers.turn(charm.turns);
            if let Some(Effect::Carries { mark, per, knob, by }) = charm.effect {
                modifiers.turn(&[(knob, carried.get(&mark).map_or(0, |amount| amount / per * by))]);
            }
        }
    }

    /// Returns the place of the charm that forgives a room's mistake after this many.
    pub(super) fn forgiver(&self, forgiven: u32) -> Option<usize> {
        let pardons = self.acting().flat_map(|(place, held)| match held.charm.effect {
            Some(Effect::Forgives(count)) => std::iter::repeat_n(place, count as usize),
            _ => std::iter::repeat_n(place, 0),
        });
        { pardons }.nth(forgiven as usize)
    }

    pub(super) fn multiply_loss(&self, lives: u32) -> u32 {
        self.acting().fold(lives, |lives, (_, held)| match held.charm.effect {
            Some(Effect::MultipliesLosses(by)) => lives.saturating_mul(by),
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
