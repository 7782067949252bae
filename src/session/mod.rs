//! The round in play: its clock, its phases and its way to the store.

mod clock;
mod flow;
mod resume;
mod saving;
mod stage;
mod watch;

use bevy::prelude::*;
use jiff::Timestamp;

pub use clock::{Countdown, ScoreChanged};
pub use flow::{FirstSeed, Flow, play_move};
pub use resume::continue_round;
pub use saving::Standing;
pub use stage::{AddBoard, Board, Feedback, Happened, Stage};
pub use watch::{Watching, watch};

use crate::{
    catalogue::Listing,
    keeper::Profile,
    round::{Act, Round, Seed, Step, Tallies},
    store::{Origin, PlayerId, RoundId, RoundRecord, Settings},
};

pub const FULL_SPEED: u8 = 100;

pub fn plugin(app: &mut App) {
    let profile = app.world().resource::<Profile>();
    let session =
        Session::new(Ticket::new(Listing::default(), 0, Origin::Seeded, FULL_SPEED), profile);
    app.insert_resource(session)
        .configure_sets(
            Update,
            (SessionSystems::Advance, SessionSystems::Relay, SessionSystems::React).chain(),
        )
        .add_plugins((clock::plugin, flow::plugin, saving::plugin, stage::plugin, watch::plugin));
}

#[derive(SystemSet, Debug, Clone, PartialEq, Eq, Hash)]
pub enum SessionSystems {
    Advance,
    Relay,
    /// Where a game turns what has happened into sound, speech and effects.
    React,
}

/// What a round is, before anything has happened in it.
#[derive(Debug, Clone, Copy)]
pub struct Ticket {
    pub listing: Listing,
    pub seed: Seed,
    pub origin: Origin,
    /// In percent.
    pub speed: u8,
}

impl Ticket {
    pub fn new(listing: Listing, seed: Seed, origin: Origin, speed: u8) -> Self {
        Self { listing, seed, origin, speed }
    }

    /// Only timed modes are slowed.
    pub fn speed_for(listing: Listing, settings: &Settings) -> u8 {
        if listing.mode.timed { settings.game_speed } else { FULL_SPEED }
    }

    pub fn is_ranked(&self) -> bool {
        self.origin == Origin::Fresh && self.listing.mode.ranked
    }

    pub fn is_scored_night(&self) -> bool {
        matches!(self.origin, Origin::Night { scored: true, .. })
    }
}

/// There is always one, so that no system need ask. Between rounds it is the last one played.
#[derive(Resource)]
pub struct Session {
    pub ticket: Ticket,
    pub round: Box<dyn Round>,
    /// The player's best and usual before this round.
    pub best: Option<i32>,
    pub usual: Tallies,
    id: RoundId,
    player: PlayerId,
    started_at: Timestamp,
    /// Begun and not yet recorded, discarded or set aside.
    open: bool,
    /// Seconds since the rules last reported anything, which is what animations run on.
    quiet_for: f32,
}

impl Session {
    fn new(ticket: Ticket, profile: &Profile) -> Self {
        Self {
            ticket,
            round: (ticket.listing.mode.deal)(ticket.seed),
            best: profile.records.best(ticket.listing, ticket.speed),
            usual: profile.records.usual(ticket.listing),
            id: RoundId::random(),
            player: profile.player.id,
            started_at: Timestamp::now(),
            open: false,
            quiet_for: f32::INFINITY,
        }
    }

    /// The best score to show: a ranked round takes it over as soon as it has earned that.
    pub fn live_best(&self) -> i32 {
        let own = self.ticket.is_ranked().then(|| self.round.outcome().score);
        self.best.max(own).unwrap_or(0)
    }

    pub fn is_new_best(&self) -> bool {
        self.live_best() > self.best.unwrap_or(0)
    }

    pub fn record(&self) -> RoundRecord {
        let Ticket { listing, seed, origin, speed } = self.ticket;
        RoundRecord {
            id: self.id,
            player: self.player,
            mode: listing.mode.id.into(),
            rules_version: listing.mode.rules_version,
            seed,
            steps: self.round.steps().to_vec(),
            clock: self.round.now(),
            speed,
            origin,
            ranked: self.ticket.is_ranked(),
            outcome: self.round.outcome(),
            started_at: self.started_at,
            finished_at: None,
        }
    }

    /// The record that ending the round now would leave.
    pub fn final_record(&self) -> RoundRecord {
        if self.round.is_over() { self.record() } else { stopped(self.record()) }
    }
}

fn stopped(mut record: RoundRecord) -> RoundRecord {
    record.steps.push(Step { at: record.clock, act: Act::Stop });
    record
}
