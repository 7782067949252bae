//! The one way to ask for a round. `start.rs` answers it.

use bevy::prelude::*;

use crate::{
    catalogue::Listing,
    round::{Mode, Ruleset, Seed, party::SEATS},
    share::Challenge,
    store::{Origin, Player, PlayerId, RoundId},
    ui::Callback,
};

/// The menu, a lobby's Start, Play again, a code, a flag, Your turn and Continue all trigger this.
/// The round is shown in its lobby, unless it is to be [`started`](Self::started) at once.
#[derive(Event, Clone)]
pub struct RoundRequest {
    pub(super) round: Wanted,
    pub(super) starts: bool,
    pub(super) seats: Option<[Option<PlayerId>; SEATS]>,
    pub(super) opening_moves: Vec<u16>,
    pub(super) handed_by: Option<Player>,
    /// The player has agreed to end this waiting round.
    pub(super) replaces: Option<RoundId>,
}

#[derive(Clone, Copy)]
pub(super) enum Wanted {
    Fresh(Listing),
    Dealt(Ruleset, Seed, Origin),
    Offered,
    Again,
    Waiting(RoundId),
}

impl RoundRequest {
    fn new(round: Wanted) -> Self {
        let (seats, opening_moves, handed_by, replaces) = default();
        Self { round, starts: false, seats, opening_moves, handed_by, replaces }
    }

    /// Asks for a new deal of a mode.
    pub fn fresh(listing: Listing) -> Self {
        Self::new(Wanted::Fresh(listing))
    }

    /// Asks for one particular deal.
    pub fn dealt(rules: Ruleset, seed: Seed, origin: Origin) -> Self {
        Self::new(Wanted::Dealt(rules, seed, origin))
    }

    pub fn challenge(Challenge { rules, seed, to_beat }: Challenge) -> Self {
        Self::dealt(rules, seed, Origin::Challenge { to_beat })
    }

    /// Asks for the round that the lobby is showing.
    pub fn offered() -> Self {
        Self::new(Wanted::Offered)
    }

    /// Asks for a new deal of the mode just played. A night's round is played again as practice.
    pub fn again() -> Self {
        Self::new(Wanted::Again)
    }

    /// Asks to continue a stored round.
    pub fn waiting(id: RoundId) -> Self {
        Self::new(Wanted::Waiting(id))
    }

    pub fn started(self) -> Self {
        Self { starts: true, ..self }
    }

    /// Starts at once, unless the player needs the lobby to get ready or to make choices.
    pub fn started_if_quick(self, mode: &Mode) -> Self {
        Self { starts: !mode.timed && !mode.waits, ..self }
    }

    /// Seats these players, and makes these moves as the round starts.
    pub fn seating(self, seats: [Option<PlayerId>; SEATS], opening_moves: Vec<u16>) -> Self {
        Self { seats: Some(seats), opening_moves, ..self }
    }

    pub fn handed_by(self, player: Player) -> Self {
        Self { handed_by: Some(player), ..self }
    }

    pub fn on_press(self) -> Callback {
        Callback::new(move |world| {
            world.trigger(self.clone());
            world.flush();
        })
    }
}
