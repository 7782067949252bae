//! A way to play a game, and playing one back from its record.

use super::{Millis, Refusal, Round, Seed, Step};

#[derive(Debug)]
pub struct Mode {
    /// `GAME:MODE`. Permanent: saved rounds, flags and replay files use it.
    pub id: &'static str,
    /// Stands for the mode in challenge codes. Permanent, below 64, and unique in the arcade.
    pub code: u8,
    /// Raised when the same seed and steps would give another result.
    pub rules_version: u8,
    pub title: &'static str,
    /// What the mode is, in one line.
    pub blurb: &'static str,
    /// The rules page, a short paragraph at a time, each beside the sprite that it names.
    pub rules: &'static [(&'static str, &'static str)],
    /// A timed mode waits on Start, counts in, and hides its board in a pause.
    pub timed: bool,
    pub ranked: bool,
    pub deal: fn(Seed) -> Box<dyn Round>,
}

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum PlaybackError {
    #[error("move {0} is out of order in time")]
    OutOfOrder(usize),
    #[error("move {0} is against the rules: {1}")]
    Refused(usize, Refusal),
}

impl Mode {
    /// Plays `steps` on a fresh deal, then runs the clock on to `clock`.
    pub fn play_back(
        &self,
        seed: Seed,
        steps: &[Step],
        clock: Millis,
    ) -> Result<Box<dyn Round>, PlaybackError> {
        let mut round = (self.deal)(seed);
        for (number, step) in (1..).zip(steps) {
            if step.at < round.now() {
                return Err(PlaybackError::OutOfOrder(number));
            }
            round.advance(step.at);
            round.act(step.act).map_err(|refusal| PlaybackError::Refused(number, refusal))?;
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
