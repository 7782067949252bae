//! What one room has paid so far, and which charm earned what.

use super::{Gain, Hand, Held, charm::When, hand::Carried};
use crate::round::room::Success;

/// No number that a player sees is greater, and a challenge code has room for it.
pub(super) const MOST: i64 = 999_999;

/// What charms can know of the run.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(super) struct Occasion {
    pub is_boss: bool,
    pub has_travelled: bool,
    pub lives_lost: i64,
}

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Purse {
    pub sweets: i64,
    pub successes: i64,
    /// Those that were not forgiven.
    pub mistakes: u32,
    /// What the successes would have paid with no charms.
    pub bare: i64,
    /// By each charm's place in the hand. With `bare`, they add up to `sweets`.
    pub earned: Vec<i64>,
    pub last_payment: Option<Payment>,
    /// Successes in a row. It runs on from the room before.
    pub(super) streak: i64,
    pub(super) marks: Carried,
    occasion: Occasion,
    forgiven: u32,
    follows_mistake: bool,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Payment {
    /// Before any charm.
    pub bare: i64,
    pub sweets: i64,
    pub multiplier: i64,
    /// From left to right.
    pub firings: Vec<Firing>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Firing {
    pub place: usize,
    pub gain: Gain,
}

impl Payment {
    pub fn total(&self) -> i64 {
        (self.sweets * self.multiplier).min(MOST)
    }
}

impl Purse {
    pub(super) fn new(hand: &Hand, occasion: Occasion, streak: i64) -> Self {
        Self { earned: vec![0; hand.0.len()], occasion, streak, ..Self::default() }
    }

    pub(super) fn pay(&mut self, success: &Success, hand: &Hand) -> &Payment {
        self.successes += 1;
        self.streak += 1;
        self.bare += success.sweets;
        let mut payment = Payment {
            bare: success.sweets,
            sweets: success.sweets,
            multiplier: 1,
            firings: Vec::new(),
        };
        for (place, held) in hand.acting() {
            let Some((when, gain)) = held.charm.pays else { continue };
            let before = payment.total();
            let gain = match (gain, self.times(when, held, success, &payment)) {
                (_, 0) => continue,
                (Gain::Sweets(sweets), times) => Gain::Sweets(sweets * times),
                (Gain::Plus(plus), times) => Gain::Plus(plus * times),
                (gain, _) => gain,
            };
            match gain {
                Gain::Sweets(sweets) => payment.sweets = (payment.sweets + sweets).min(MOST),
                Gain::Plus(plus) => payment.multiplier = (payment.multiplier + plus).min(MOST),
                Gain::Times(by) => payment.multiplier = (payment.multiplier * by).min(MOST),
            }
            self.earned[place] += payment.total() - before;
            payment.firings.push(Firing { place, gain });
        }
        for &(mark, amount) in &success.marks {
            *self.marks.entry(mark).or_default() += amount;
        }
        self.sweets += payment.total();
        self.follows_mistake = false;
        self.last_payment.insert(payment)
    }

    /// Returns the place of the charm that forgave it, if one did.
    pub(super) fn slip(&mut self, hand: &Hand) -> Option<usize> {
        let forgiver = hand.forgiver(self.forgiven);
        if forgiver.is_some() {
            self.forgiven += 1;
        } else {
            (self.mistakes, self.streak) = (self.mistakes.saturating_add(1), 0);
        }
        self.follows_mistake = true;
        forgiver
    }

    fn times(&self, when: When, held: Held, success: &Success, so_far: &Payment) -> i64 {
        match when {
            When::Always => 1,
            When::Marked(mark) => success.amount(mark).into(),
            When::Nth(nth) => (self.streak % nth == 0).into(),
            When::Streak { every, most } => (self.streak / every).min(most),
            When::Flawless => (self.mistakes == 0).into(),
            When::AfterMistake => self.follows_mistake.into(),
            When::AgainstBoss => self.occasion.is_boss.into(),
            When::AfterTravel => self.occasion.has_travelled.into(),
            When::Grown(_) => held.grown,
            When::PerLifeLost => self.occasion.lives_lost,
            When::PerFiring => so_far.firings.len() as i64,
        }
    }
}
