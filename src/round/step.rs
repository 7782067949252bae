//! One entry in the record of a round.

use serde::{Deserialize, Serialize};

use super::{HOST_MOVES, Millis};

/// A step is stored as `[1200, 4]`, `[1500, "pause"]` or `[1500, "stop"]`.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "(Millis, Act)", into = "(Millis, Act)")]
pub struct Step {
    pub at: Millis,
    pub act: Act,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Act {
    Pause,
    Stop,
    /// Makes one of the game's own moves, which is given by its number.
    #[serde(untagged)]
    Play(u16),
}

impl Step {
    /// Says whether this is one of a host's own moves, which come between its parts.
    pub fn is_between_parts(self) -> bool {
        matches!(self.act, Act::Play(HOST_MOVES..))
    }
}

impl From<(Millis, Act)> for Step {
    fn from((at, act): (Millis, Act)) -> Self {
        Self { at, act }
    }
}

impl From<Step> for (Millis, Act) {
    fn from(step: Step) -> Self {
        (step.at, step.act)
    }
}
