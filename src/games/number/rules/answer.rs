//! What the ghost says, and what follows from it.

use std::cmp::Ordering;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Verdict {
    TooLow,
    TooHigh,
    Right,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Answer {
    pub guess: u8,
    pub verdict: Verdict,
}

impl Answer {
    pub(super) fn honest(guess: u8, secret: u8) -> Self {
        let verdict = match guess.cmp(&secret) {
            Ordering::Less => Verdict::TooLow,
            Ordering::Greater => Verdict::TooHigh,
            Ordering::Equal => Verdict::Right,
        };
        Self { guess, verdict }
    }

    /// A right guess is always admitted.
    pub(super) fn falsified(self) -> Self {
        let verdict = match self.verdict {
            Verdict::TooLow => Verdict::TooHigh,
            Verdict::TooHigh => Verdict::TooLow,
            Verdict::Right => Verdict::Right,
        };
        Self { verdict, ..self }
    }

    /// Whether this answer is true if `number` is the secret.
    pub(super) fn fits(self, number: u8) -> bool {
        self == Self::honest(self.guess, number)
    }

    /// Whether this answer excludes `number` even if it is a lie.
    pub(super) fn rules_out(self, number: u8) -> bool {
        !self.fits(number) && !self.falsified().fits(number)
    }
}

/// What the answers so far say of one number.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Candle {
    Lit,
    /// It is the secret only if the ghost has lied.
    Dim,
    Out,
}
