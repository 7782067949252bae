//! What the ghost says, and what follows from it.

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Verdict {
    TooLow,
    TooHigh,
    Right,
    /// The guess is wrong. A ghost that only compares each guess with the one before says this
    /// first.
    Wrong,
    Warmer {
        than: u8,
    },
    /// The guess is no nearer to the secret than the one before.
    Colder {
        than: u8,
    },
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Answer {
    pub guess: u8,
    pub verdict: Verdict,
    /// A guess may be this far out, and still be right.
    pub(super) leeway: u8,
}

impl Answer {
    /// Returns the lie that swaps too low and too high. The ghost never denies a right guess.
    pub(super) fn falsified(self) -> Self {
        let verdict = match self.verdict {
            Verdict::TooLow => Verdict::TooHigh,
            Verdict::TooHigh => Verdict::TooLow,
            other => other,
        };
        Self { verdict, ..self }
    }

    /// Says whether this answer is true if `number` is the secret.
    pub(super) fn fits(self, number: u8) -> bool {
        let distance = self.guess.abs_diff(number);
        match self.verdict {
            verdict if distance <= self.leeway => verdict == Verdict::Right,
            Verdict::Right => false,
            Verdict::TooLow => self.guess < number,
            Verdict::TooHigh => self.guess > number,
            Verdict::Wrong => true,
            Verdict::Warmer { than } => distance < than.abs_diff(number),
            Verdict::Colder { than } => distance >= than.abs_diff(number),
        }
    }

    /// Says whether this answer excludes `number` even if it is a lie.
    pub(super) fn rules_out(self, number: u8) -> bool {
        !self.fits(number) && !self.falsified().fits(number)
    }
}

/// What the answers so far say of one number.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Candle {
    Lit,
    /// The number is the secret only if the ghost has lied.
    Dim,
    Out,
}
