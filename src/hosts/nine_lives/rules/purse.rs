//! What one room has paid so far, and which charm earned what.

use super::{Gain, Hand, Held, charm::When, hand::Carried};
use crate::round::room::Success;

/// No number that a player sees is greater, and a challenge code has room for it.
pub(super) const MOST: i64 = 999_999;

/// These are the facts about the run that charms can depend on.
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
    /// Counts only the mistakes that were not forgiven.
    pub mistakes: u32,
    /// The successes would have paid this much with no charms.
    pub bare: i64,
    /// Each charm has earned this much, by its place in the hand. With `bare`, they add up to `sweets`.
    pub earned: Vec<i64>,
    pub last_payment: Option<Payment>,
    /// Counts the successes in a row. It runs on from the room before.
    pub(super) streak: i64,
    pub(super) marks: Carried,
    occasion: Occasion,
    forgiven: u32,
    follows_mistake: bool,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Payment {
    /// The success is worth this many sweets before any charm.
    pub bare: i64,
    pub sweets: i64,
    pub multiplier: i64,
    /// The charms fire from left to right.
    pub firings: Vec<Firing>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Firing {
    pub place: usize,
    pub gain: Gain,
}

impl Payment {
    fn new(bare: i64) -> Self {
        Self { bare, sweets: bare, multiplier: 1, firings: Vec::new() }
    }

    fn fire(&mut self, firing: Firing) {
        match firing.gain {
            Gain::Sweets(sweets) => self.sweets = (self.sweets + sweets).min(MOST),
            Gain::Plus(plus) => self.multiplier = (self.multiplier + plus).min(MOST),
            Gain::Times(by) => self.multiplier = (self.multiplier * by).min(MOST),
        }
        self.firings.push(firing);
    }

    /// Returns the payment as it stood when only so many charms had fired.
    pub fn after(&self, fired: usize) -> Self {
        let mut so_far = Self::new(self.bare);
        self.firings.iter().take(fired).for_each(|&firing| so_far.fire(firing));
        so_far
    }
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
        let mut payment = Payment::new(success.sweets);
        for (place, held) in hand.acting() {
            let Some((when, gain)) = held.charm.pays else { continue };
            let before = payment.total();
            let gain = match (gain, self.times(when, held, success, &payment)) {
                (_, 0) => continue,
                (Gain::Sweets(sweets), times) => Gain::Sweets(sweets * times),
                (Gain::Plus(plus), times) => Gain::Plus(plus * times),
                (gain, _) => gain,
            };
            payment.fire(Firing { place, gain });
            self.earned[place] += payment.total() - before;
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
