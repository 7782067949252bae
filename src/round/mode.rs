//! A way to play a game, each version of its rules, and playing one back from its record.

use super::{Millis, Round, Seed, Step};

pub type Deal = dyn Fn(Seed) -> Box<dyn Round> + Sync;

pub struct Mode {
    /// `GAME:MODE`. Permanent: saved rounds, flags and replay files use it.
    pub id: &'static str,
    /// Stands for the mode in challenge codes. Permanent, below 64, and unique in the arcade.
    pub code: u8,
    /// A timed mode waits on Start, counts in, and hides its board in a pause.
    pub timed: bool,
    pub ranked: bool,
    /// How each version of the rules deals a round, from version 1. When the same seed and steps
    /// would give another result, add one at the end: saved rounds and codes need the others.
    pub versions: &'static [&'static Deal],
}

/// One version of one mode's rules.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Ruleset {
    pub mode: &'static Mode,
    version: u8,
}

/// Each holds the number of the step, from 1.
#[derive(Debug, PartialEq, Eq)]
pub enum PlaybackError {
    OutOfOrder(usize),
    Refused(usize),
}

impl Mode {
    /// What a new round is played by.
    pub fn latest(&'static self) -> Ruleset {
        Ruleset { mode: self, version: self.versions.len() as u8 }
    }

    pub fn first(&'static self) -> Ruleset {
        Ruleset { mode: self, version: 1 }
    }

    pub fn version(&'static self, version: u8) -> Option<Ruleset> {
        (1..=self.latest().version).contains(&version).then_some(Ruleset { mode: self, version })
    }
}

impl Ruleset {
    pub fn version(self) -> u8 {
        self.version
    }

    pub fn deal(self, seed: Seed) -> Box<dyn Round> {
        self.mode.versions[usize::from(self.version) - 1](seed)
    }

    /// Plays `steps` on a fresh deal, then runs the clock on to `clock`.
    pub fn play_back(
        self,
        seed: Seed,
        steps: &[Step],
        clock: Millis,
    ) -> Result<Box<dyn Round>, PlaybackError> {
        let mut round = self.deal(seed);
        for (number, step) in (1..).zip(steps) {
            if step.at < round.now() {
                return Err(PlaybackError::OutOfOrder(number));
            }
            round.advance(step.at);
            if !round.act(step.act) {
                return Err(PlaybackError::Refused(number));
            }
            round.forget_events();
        }
        round.advance(clock);
        round.forget_events();
        Ok(round)
    }
}

impl PartialEq for Mode {
    fn eq(&self, other: &Self) -> bool {
        self.id == other.id
    }
}

impl std::fmt::Debug for Mode {
    fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        formatter.write_str(self.id)
    }
}
