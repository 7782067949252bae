//! What one success pays, a charm at a time.

use super::Gain;

/// No payment or score is greater, and a challenge code has room for it.
pub(super) const MOST: i64 = 999_999;

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Payment {
    /// The success is worth this many sweets before any charm.
    pub bare: i64,
    pub sweets: i64,
    pub multiplier: i64,
    /// The charms fire from left to right, and a gilded one twice in a row.
    pub firings: Vec<Firing>,
    /// The total is never more than this.
    cap: i64,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Firing {
    pub place: usize,
    pub gain: Gain,
}

impl Payment {
    pub(super) fn new(bare: i64, cap: i64) -> Self {
        Self { bare, sweets: bare, multiplier: 1, firings: Vec::new(), cap }
    }

    pub(super) fn fire(&mut self, firing: Firing) {
        match firing.gain {
            Gain::Sweets(sweets) => self.sweets = (self.sweets + sweets).min(MOST),
            Gain::Plus(plus) => self.multiplier = (self.multiplier + plus).min(MOST),
            Gain::Times(by) => self.multiplier = (self.multiplier * by).min(MOST),
        }
        self.firings.push(firing);
    }

    /// Returns the payment as it stood after so many firings. Its total never falls as `fired`
    /// rises, and ends at what was paid.
    pub fn after(&self, fired: usize) -> Self {
        let mut so_far = Self::new(self.bare, self.cap);
        self.firings.iter().take(fired).for_each(|&firing| so_far.fire(firing));
        so_far
    }

    pub fn total(&self) -> i64 {
        (self.sweets * self.multiplier).min(self.cap)
    }

    /// Says whether a cap has made the total less than the sweets times the multiplier.
    pub fn is_capped(&self) -> bool {
        self.sweets * self.multiplier > self.cap
    }
}
