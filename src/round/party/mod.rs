//! What a game provides so that Party Night can play it.

mod contest;
mod feat;
mod line_up;
mod moves;
mod picks;
mod rules;

pub use contest::{Contest, MOST_STARS, Paw, stars_for};
pub use feat::{Claim, Feat};
pub use line_up::{LineUp, SEATS, Seat, SeatIndex, Side, Strength};
pub use moves::PartyMove;
pub use picks::Picks;
pub use rules::{PartyRules, PartyState, median};

use super::{Live, ModeId, Round, Seed};

/// Says who plays against whom in a party game.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum PartyKind {
    /// Everyone plays for themselves.
    Alone,
    /// The seats take sides, which the game changes from turn to turn.
    OneAgainstTheRest,
    /// The seats take the two sides that [`LineUp::sides`] gives them.
    Teams,
    /// Everyone plays together, for stars.
    Together,
}

#[derive(Debug)]
pub struct PartyMode {
    pub id: ModeId,
    /// Stands for the mode in an evening's steps. It is permanent, below 64 and unique.
    pub code: u8,
    /// Counts the versions of the rules, as [`super::Mode::versions`] does.
    pub versions: u8,
    pub kind: PartyKind,
    pub is_luck: bool,
    pub needs_own_devices: bool,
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
            kind: R::KIND,
            is_luck: R::IS_LUCK,
            needs_own_devices: R::NEEDS_OWN_DEVICES,
            deal: |seed, line_up, version| {
                Live::boxed(R::deal(seed, PartyState { line_up, version, ..PartyState::default() }))
            },
            contest: |round| Some(round.of::<R>()?),
        }
    }

    pub fn suits(&self, line_up: LineUp) -> bool {
        !(self.needs_own_devices && line_up.shares_device)
    }
}

impl PartialEq for PartyMode {
    fn eq(&self, other: &Self) -> bool {
        self.code == other.code
    }
}
