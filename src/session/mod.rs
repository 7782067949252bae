//! The round in play: its clock, its score, its phases and its way to the store. Games register here.

mod board;
mod catalogue;
mod clock;
mod coach;
mod control;
mod feedback;
mod medal;
mod moves;
mod parts;
mod report;
mod resume;
mod rumble;
mod saving;
mod score;
mod seats;
mod sofa;
pub mod tickets;
mod watch;

use bevy::prelude::*;
use jiff::Timestamp;

pub use board::{
    AddBoard, BoardSlot, BoardSpawner, Meter, Playing, Veil, display, finish_button, meter,
    time_bar,
};
pub use catalogue::{
    Catalogue, Game, Host, Listing, ModeGroup, ModeInfo, Paragraph, PartyInfo, RegisterGame,
};
pub use clock::Countdown;
pub use coach::{Coach, needs_coaching};
pub use control::{FirstSeed, RoundControl};
pub use feedback::Feedback;
pub use medal::{Medal, MedalScores};
pub use moves::{Current, Happened, MakeMove, Refused};
pub use report::{Figure, Mood, Report, Summary, report_on};
pub use resume::continue_round;
pub use rumble::Rumble;
pub use saving::SavedResult;
pub use score::{Score, ScoreChanged, ScoreDisplay};
pub use seats::{Guest, SeatNames};
pub use sofa::{Occupant, Sofa, badge, seat_card};
pub use watch::{Watching, load_and_watch, watch, watch_file};

use crate::{
    profile::Records,
    round::{Act, Mode, Round, Ruleset, Seed, Step, Tallies, party::SEATS},
    settings::Aids,
    store::{Origin, Player, PlayerId, RoundId, RoundRecord},
    ui::{Present, PresentSystems, Respond},
};

pub const FULL_SPEED: u8 = 100;

/// The games must have registered, and a player have signed in.
pub fn plugin(app: &mut App) {
    let listing = app.world().resource::<Catalogue>().games()[0].default_listing();
    let setup = RoundSetup {
        listing,
        rules: listing.mode.latest(),
        seed: 0,
        origin: Origin::Seeded,
        speed: FULL_SPEED,
    };
    app.insert_resource(Session::new(setup, app.world().resource()))
        .init_resource::<Sofa>()
        .configure_sets(Respond, (RoundSystems::Input, RoundSystems::Rules).chain())
        .configure_sets(Present, RoundSystems::Relay.in_set(PresentSystems::Prepare))
        .configure_sets(
            Present,
            (RoundSystems::Spawn, RoundSystems::Show).chain().in_set(PresentSystems::Scenes),
        )
        .add_plugins((
            board::plugin,
            clock::plugin,
            coach::plugin,
            control::plugin,
            parts::plugin,
            rumble::plugin,
            saving::plugin,
            score::plugin,
            seats::plugin,
            watch::plugin,
        ));
}

/// In the order in which a press passes through them.
#[derive(SystemSet, Debug, Clone, PartialEq, Eq, Hash)]
pub enum RoundSystems {
    /// In `Respond`: a game turns `Pressed` into [`MakeMove`].
    Input,
    /// In `Respond`: the rules take the moves.
    Rules,
    /// In `Update`: the round's clock runs on.
    Clock,
    /// In `Present`: [`Current`], [`Happened`], [`Countdown`] and [`Score`] catch up.
    Relay,
    /// In `Present`: a game spawns and despawns what comes and goes.
    Spawn,
    /// In `Present`: a game's animation, sound and speech.
    Show,
}

/// What a round is, before anything has happened in it.
#[derive(Debug, Clone, Copy)]
pub struct RoundSetup {
    pub listing: Listing,
    pub rules: Ruleset,
    pub seed: Seed,
    pub origin: Origin,
    /// In percent.
    pub speed: u8,
}

impl RoundSetup {
    /// Only timed modes are slowed.
    pub fn speed_for(mode: &Mode, aids: &Aids) -> u8 {
        if mode.timed { aids.game_speed } else { FULL_SPEED }
    }

    pub fn is_ranked(&self) -> bool {
        self.origin == Origin::Fresh && self.listing.mode.ranked
    }
}

/// There is always one, so that no system need ask. Between rounds it is the last one played.
#[derive(Resource)]
pub struct Session {
    pub setup: RoundSetup,
    pub round: Box<dyn Round>,
    /// The player's best and usual before this round.
    pub best: Option<i32>,
    pub usual: Tallies,
    /// In a round for several people, those who are players here.
    pub seats: [Option<Player>; SEATS],
    /// Who handed this deal over with Your turn, and what they scored on it.
    pub handed_by: Option<(Player, i32)>,
    id: RoundId,
    player: PlayerId,
    started_at: Timestamp,
    /// Begun and not yet recorded, discarded or set aside.
    open: bool,
    /// Seconds since the rules last reported anything.
    quiet_for: f32,
    /// The clock that is running has had its "3, 2, 1".
    is_counted_in: bool,
}

impl Session {
    fn new(setup: RoundSetup, records: &Records) -> Self {
        Self {
            setup,
            round: setup.rules.deal(setup.seed),
            best: records.best(setup.listing.mode, setup.speed),
            usual: records.usual(setup.listing.mode),
            seats: default(),
            handed_by: None,
            id: RoundId::random(),
            player: records.player(),
            started_at: Timestamp::now(),
            open: false,
            quiet_for: f32::INFINITY,
            is_counted_in: false,
        }
    }

    pub fn id(&self) -> RoundId {
        self.id
    }

    pub fn is_hosted(&self) -> bool {
        self.setup.listing.game.host.is_some()
    }

    /// A host's round, with no game's board on show.
    pub fn is_between_parts(&self) -> bool {
        self.is_hosted() && self.round.part().is_none()
    }

    /// Whether the players are up against a clock now.
    pub fn is_timed(&self) -> bool {
        match self.is_hosted() {
            true => self.round.part().is_some_and(|part| part.is_racing()),
            false => self.setup.listing.mode.timed,
        }
    }

    pub fn figures(&self) -> Vec<Figure> {
        self.report().map(|report| report.figures(&self.seat_names())).unwrap_or_default()
    }

    pub fn summary(&self) -> Summary {
        self.report()
            .map(|report| report.summary(&self.usual, &self.seat_names()))
            .unwrap_or_default()
    }

    fn report(&self) -> Option<&dyn Report> {
        (self.setup.listing.game.report)(&*self.round)
    }

    /// The best score to show: a ranked round takes it over as soon as it has earned that.
    pub fn live_best(&self) -> i32 {
        let own = self.setup.is_ranked().then(|| self.round.outcome().score);
        self.best.max(own).unwrap_or(0)
    }

    pub fn is_new_best(&self) -> bool {
        self.live_best() > self.best.unwrap_or(0)
    }

    pub fn record(&self) -> RoundRecord {
        let RoundSetup { listing, rules, seed, origin, speed } = self.setup;
        RoundRecord {
            id: self.id,
            player: self.player,
            seats: self.seats.each_ref().map(|sitter| Some(sitter.as_ref()?.id)),
            mode: listing.mode.id.into(),
            rules_version: rules.version(),
            seed,
            steps: self.round.steps().to_vec(),
            clock: self.round.now(),
            speed,
            origin,
            ranked: self.setup.is_ranked(),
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
