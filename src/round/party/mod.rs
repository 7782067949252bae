//! What a game provides so that Party Night can play it.

mod feat;
mod line_up;
mod rules;

pub use feat::{Claim, Feat};
pub use line_up::{LineUp, SEATS, Seat, SeatIndex, Strength};
pub use rules::{Contest, PartyMove, PartyRules, PartyState};

use super::{Live, ModeId, Round, Seed};

#[derive(Debug)]
pub struct PartyMode {
    pub id: ModeId,
    /// Stands for the mode in an evening's steps. It is permanent, below 64 and unique.
    pub code: u8,
    /// Counts the versions of the rules, as [`super::Mode::versions`] does.
    pub versions: u8,
    /// Deals a round by the given version of the rules.
    pub deal: fn(Seed, LineUp, u8) -> Box<dyn Round>,
    /// Returns the points and turns of a round of this mode.
    pub contest: fn(&dyn Round) -> Option<&dyn Contest>,
}

impl PartyMode {
    pub const fn of<R: PartyRules>(code: u8) -> Self {
        Self {
            id: R::ID,
            code,
            versions: R::VERSIONS,
            deal: |seed, line_up, version| {
                let mut rules = R::deal(seed, line_up);
                rules.party_mut().version = version;
                Live::boxed(rules)
            },
            contest: |round| Some(round.of::<R>()?),
        }
    }
}

impl PartialEq for PartyMode {
    fn eq(&self, other: &Self) -> bool {
        self.code == other.code
    }
}
