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
    /// A gilded charm fires twice, but the drawback of a cursed one still counts once.
    pub is_gilded: bool,
    /// A charm sleeps only in a room's own copy of the hand.
    pub is_asleep: bool,
}

impl Held {
    pub fn new(charm: &'static Charm) -> Self {
        Self { charm, grown: 0, is_gilded: false, is_asleep: false }
    }

    pub(super) fn echoes(&self) -> bool {
        self.charm.effect == Some(Effect::Echoes)
    }
}

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Hand(pub Vec<Held>);

impl Hand {
    /// Returns the charm that this place acts as: its own, or the one that it echoes. There is none
    /// if either is asleep, or if an echo has nothing on its left.
    pub(super) fn acts_as(&self, place: usize) -> Option<Held> {
        let source = self.0[..=place].iter().rfind(|held| !held.echoes())?;
        (!source.is_asleep && !self.0[place].is_asleep).then_some(*source)
    }

    /// Lists each place once, with the charm that it acts as.
    fn awake(&self) -> impl Iterator<Item = (usize, Held)> {
        (0..self.0.len()).filter_map(|place| Some((place, self.acts_as(place)?)))
    }

    /// Lists each place with the charm that it acts as, and a gilded place twice.
    pub(super) fn acting(&self) -> impl Iterator<Item = (usize, Held)> {
        self.awake().flat_map(|it| std::iter::repeat_n(it, 1 + usize::from(self.0[it.0].is_gilded)))
    }

    /// Puts a charm before those that should fire after it, but never between a charm and its echo.
    /// An echo goes at the end.
    pub(super) fn insert_sensibly(&mut self, new: Held) {
        let fires_later = |held: &Held| !new.echoes() && held.charm.rank() > new.charm.rank();
        self.0.insert(self.0.iter().position(fires_later).unwrap_or(self.0.len()), new);
    }

    /// Turns a room's knobs as the charms ask. A cursed charm turns them once, even if it is gilded.
    pub(super) fn modify(&self, modifiers: &mut Modifiers, carried: &Carried) {
        let curses = self.awake().filter(|(_, held)| held.charm.is_cursed());
        let others = self.acting().filter(|(_, held)| !held.charm.is_cursed());
        for (_, Held { charm, .. }) in others.chain(curses) {
            modifiers.turn(charm.turns);
            if let Some(Effect::Carries { mark, per, knob, by }) = charm.effect {
                modifiers.turn(&[(knob, carried.get(&mark).map_or(0, |amount| amount / per * by))]);
            }
        }
    }

    /// Lists the place of the charm that forgives each of a room's first mistakes.
    pub(super) fn pardons(&self) -> impl Iterator<Item = usize> {
        self.acting().flat_map(|(place, held)| match held.charm.effect {
            Some(Effect::Forgives(count)) => std::iter::repeat_n(place, count as usize),
            _ => std::iter::repeat_n(place, 0),
        })
    }

    /// Lists the place of a charm for each fish that it earns when the target is met.
    pub(super) fn anglers(&self) -> impl Iterator<Item = usize> {
        let earns = |held: Held| held.charm.effect == Some(Effect::EarnsFish);
        self.acting().filter_map(move |(place, held)| earns(held).then_some(place))
    }

    pub(super) fn eats_fish(&self) -> bool {
        self.awake().any(|(_, held)| held.charm.when() == Some(When::Fed))
    }

    pub(super) fn multiply_loss(&self, lives: u32) -> u32 {
        self.awake().fold(lives, |lives, (_, held)| match held.charm.effect {
            Some(Effect::MultipliesLosses(by)) => lives.saturating_mul(by),
            _ => lives,
        })
    }

    pub(super) fn grow(&mut self, by: Growth) {
        for held in &mut self.0 {
            held.grown += i64::from(held.charm.when() == Some(When::Grown(by)));
        }
    }
}
