//! Holds the round in play. Everyone may read it, and only [`Session::change`] changes it.

use std::time::Duration;

use bevy::prelude::*;
use jiff::Timestamp;

use super::ScoreChanged;
use crate::{
    catalogue::{Catalogue, Figure, Listing, Report, SeatNames, Summary},
    input::Device,
    profile::Records,
    round::{Act, Events, Millis, Mode, Refusal, Round, Ruleset, Seed, Tallies, party::SEATS},
    settings::Aids,
    store::{Origin, Player, PlayerId, RoundId, RoundRecord},
};

pub const FULL_SPEED: u8 = 100;
/// A game that is killed loses at most this much of a ticking clock.
const SAVE_EVERY: Millis = 400;

/// What a round is, before anything has happened in it.
#[derive(Debug, Clone, Copy)]
pub struct RoundSetup {
    pub listing: Listing,
    pub rules: Ruleset,
    pub seed: Seed,
    pub origin: Origin,
    /// The clock runs at this percentage of real time.
    pub speed: u8,
    /// In a round for several people, these are the seats that this computer's players have.
    pub seats: [Option<PlayerId>; SEATS],
}

impl RoundSetup {
    pub fn new(listing: Listing, rules: Ruleset, seed: Seed, origin: Origin, speed: u8) -> Self {
        Self { listing, rules, seed, origin, speed, seats: default() }
    }

    /// Only timed modes are slowed.
    pub fn speed_for(mode: &Mode, aids: &Aids) -> u8 {
        if mode.timed { aids.game_speed } else { FULL_SPEED }
    }

    pub fn is_ranked(&self) -> bool {
        self.origin == Origin::Fresh && self.listing.mode.ranked
    }

    /// Says whether the round waits to be continued when the player leaves it.
    pub fn waits(&self) -> bool {
        self.listing.mode.waits || self.origin.is_scored_night()
    }
}

/// There is always a session, so that no system need ask. Between rounds it holds the last one.
#[derive(Resource)]
pub struct Session {
    pub setup: RoundSetup,
    pub seat_names: SeatNames,
    /// The player's best score before this round.
    pub best: Option<i32>,
    /// The player who handed this deal over with Your turn.
    pub handed_by: Option<Player>,
    round: Box<dyn Round>,
    id: RoundId,
    player: PlayerId,
    /// The player's mean of each tally before this round.
    usual: Tallies,
    last_device: Device,
    /// The round's clock when it was last saved, or `None` if it needs saving now.
    saved_at: Option<Millis>,
    pub(super) status: Status,
    pub(super) started_at: Timestamp,
    /// The real time for which the round has been running in front of the player.
    pub(super) played: Duration,
    /// The rules have reported these, and the board has yet to hear of them.
    pub(super) events: Events,
    pub(super) score_changes: Vec<ScoreChanged>,
    pub(super) since_last_event: Duration,
    /// The race that is running has had its "3, 2, 1".
    pub(super) is_counted_in: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Status {
    /// The round is on offer in its lobby, and is not stored.
    Offered,
    InPlay,
    /// The round is finished, discarded, left to wait, or only a replay.
    Closed,
}

pub enum Change {
    /// The clock runs on to this time.
    Clock(Millis),
    /// A person makes a move. Any points that it wins fly from the UI node `source`.
    Move { number: u16, device: Device, source: Option<Entity> },
    /// The arcade takes a step itself: a pause, a stop, a replayed step or an automatic move.
    Step(Act),
}

impl Session {
    pub(super) fn deal(setup: RoundSetup, catalogue: &Catalogue, records: &Records) -> Self {
        let round = catalogue.rulebook().deal(setup.rules, setup.seed);
        Self {
            setup,
            seat_names: SeatNames::new(setup.seats, records),
            best: records.best(setup.rules, setup.speed),
            handed_by: None,
            events: round.opening(),
            round,
            id: RoundId::random(),
            player: records.player(),
            usual: records.usual(setup.listing.mode),
            last_device: default(),
            saved_at: None,
            status: Status::Offered,
            started_at: Timestamp::now(),
            played: Duration::ZERO,
            score_changes: Vec::new(),
            since_last_event: Duration::MAX,
            is_counted_in: false,
        }
    }

    /// Returns `None` if this version of the game cannot play the record back.
    pub(super) fn restore(
        record: &RoundRecord,
        catalogue: &Catalogue,
        records: &Records,
    ) -> Option<Self> {
        let &RoundRecord { id, seed, origin, speed, seats, clock, started_at, .. } = record;
        let listing = catalogue.listing(record.mode)?;
        let rules = listing.mode.version(record.rules_version)?;
        let round = catalogue.rulebook().play_back(rules, seed, &record.steps, clock).ok()?;
        let setup = RoundSetup { listing, rules, seed, origin, speed, seats };
        let (played, events) = (Duration::from_millis(record.played.into()), default());
        Some(Self {
            round,
            id,
            started_at,
            played,
            events,
            player: record.player,
            ..Self::deal(setup, catalogue, records)
        })
    }

    /// Changes the round, keeps what it reports for the board, and decides when to save it.
    pub fn change(&mut self, change: Change) -> Result<(), Refusal> {
        let (score, steps) = (self.round.score(), self.round.steps().len());
        let (events, source) = match change {
            Change::Clock(now) => (self.round.advance(now), None),
            Change::Step(act) => (self.round.act(act)?, None),
            Change::Move { number, device, source } => {
                let events = self.round.act(Act::Play(number))?;
                self.last_device = device;
                (events, source)
            }
        };
        let by = self.round.score() - score;
        self.score_changes.extend((by != 0).then_some(ScoreChanged { by, source }));
        let is_stale = |saved_at: &mut Millis| {
            let is_overdue = self.round.is_ticking() && self.round.now() - *saved_at >= SAVE_EVERY;
            is_overdue || !events.is_empty() || self.round.steps().len() > steps
        };
        self.saved_at.take_if(is_stale);
        self.events.append(events);
        Ok(())
    }

    /// Returns whether the round needs saving, and counts it as saved.
    pub(super) fn take_need_to_save(&mut self) -> bool {
        let is_needed = self.saved_at.is_none();
        self.saved_at.get_or_insert(self.round.now());
        is_needed
    }

    pub fn round(&self) -> &dyn Round {
        &*self.round
    }

    pub fn id(&self) -> RoundId {
        self.id
    }

    /// Returns the device that made the last move.
    pub fn last_device(&self) -> Device {
        self.last_device
    }

    pub fn since_last_event(&self) -> Duration {
        self.since_last_event
    }

    pub fn figures(&self) -> Vec<Figure> {
        self.report().map(|report| report.figures(&self.seat_names)).unwrap_or_default()
    }

    pub fn summary(&self) -> Summary {
        self.report().map(|it| it.summary(&self.usual, &self.seat_names)).unwrap_or_default()
    }

    pub fn is_for_two(&self) -> bool {
        self.report().is_some_and(Report::is_for_two)
    }

    fn report(&self) -> Option<&dyn Report> {
        (self.setup.listing.cabinet.report)(self.round())
    }

    /// Returns the best score to show. A ranked round takes it over as soon as it has earned that.
    pub fn live_best(&self) -> i32 {
        let own = self.setup.is_ranked().then(|| self.round.outcome().score);
        self.best.max(own).unwrap_or(0)
    }

    pub fn is_new_best(&self) -> bool {
        self.live_best() > self.best.unwrap_or(0)
    }

    pub fn record(&self) -> RoundRecord {
        let RoundSetup { listing, rules, seed, origin, speed, seats } = self.setup;
        RoundRecord {
            id: self.id,
            player: self.player,
            seats,
            mode: listing.mode.id,
            rules_version: rules.version(),
            seed,
            steps: self.round.steps().to_vec(),
            clock: self.round.now(),
            played: self.played.as_millis().try_into().unwrap_or(Millis::MAX),
            speed,
            origin,
            ranked: self.setup.is_ranked(),
            outcome: self.round.outcome(),
            points: None,
            started_at: self.started_at,
            finished_at: None,
        }
    }

    /// Returns the record that ending the round now would leave.
    pub fn final_record(&self) -> RoundRecord {
        if self.round.is_over() { self.record() } else { self.record().stopped() }
    }
}
