//! Answers a [`RoundRequest`]: deals the round, refuses a locked mode, and asks before it ends a
//! stored, unfinished round of the same game.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{
    Change, RoundControl, RoundRequest, RoundSetup, Session, request::Wanted, round::Status, saving,
};
use crate::{
    catalogue::{Cabinet, Catalogue, Listing},
    navigation::{Phase, Question, Screen},
    profile::{DiskThread, Notices, Preferences, Records, SecondPlayer},
    round::{Act, Dice, Ruleset, Seed},
    settings::Aids,
    store::{Fault, Origin, RoundId, RoundRecord},
    text::t,
    ui::run_with,
};

pub fn plugin(app: &mut App) {
    app.add_observer(answer);
}

/// Supplies the seeds of new rounds.
#[derive(Resource)]
pub struct Seeds {
    /// Holds the value of `--seed` until a round has been started with it.
    pub first: Option<Seed>,
    pub dice: Dice,
}

/// Returns this cabinet's unfinished round, if one is stored. A scored round of the nightly
/// challenge belongs to no cabinet.
pub fn waiting_in<'a>(cabinet: &Cabinet, records: &'a Records) -> Option<&'a RoundRecord> {
    let is_for_household = cabinet.modes.iter().any(|info| info.mode.is_for_household);
    let others = records.others_unfinished.iter().filter(|_| is_for_household);
    let mut rounds = records.unfinished.iter().chain(others);
    rounds.find(|round| round.mode.game() == cabinet.id && !round.origin.is_scored_night())
}

#[derive(SystemParam)]
struct Dealer<'w, 's> {
    control: RoundControl<'w, 's>,
    catalogue: Res<'w, Catalogue>,
    seeds: ResMut<'w, Seeds>,
    aids: Res<'w, Aids>,
    preferences: Res<'w, Preferences>,
    second_player: Res<'w, SecondPlayer>,
}

fn answer(request: On<RoundRequest>, mut dealer: Dealer) {
    let last = dealer.control.session.setup;
    let setup = match (request.round, last.origin) {
        (Wanted::Waiting(id), _) => return claim(id, &dealer.control.disk),
        (Wanted::Fresh(listing), _) => dealer.fresh(listing),
        (Wanted::Dealt(rules, seed, origin), _) => dealer.setup(rules, seed, origin),
        (Wanted::Offered, _) => (dealer.control.session.status == Status::Offered).then_some(last),
        (Wanted::Again, Origin::Night { date, .. }) => {
            dealer.setup(last.rules, last.seed, Origin::Night { date, scored: false })
        }
        (Wanted::Again, _) => dealer.fresh(last.listing),
    };
    let Some(setup) = setup else { return };
    dealer.offer(setup, &request);

    let records = &dealer.control.records;
    // A code or a seed opens a locked mode, for that one round.
    let lock = dealer.catalogue.lock(setup.listing, records);
    if !request.starts || (lock.is_some() && setup.origin == Origin::Fresh) {
        return;
    }
    // A night's round is played beside whatever waits in its game's cabinet.
    let is_night = matches!(setup.origin, Origin::Night { .. });
    match waiting_in(setup.listing.cabinet, records).filter(|_| !is_night) {
        Some(waiting) if request.replaces != Some(waiting.id) => {
            let ask = question(waiting, &request, &dealer.catalogue).ask();
            dealer.control.commands.queue(move |world: &mut World| ask.call(world));
        }
        _ => dealer.start(&request),
    }
}

fn question(waiting: &RoundRecord, request: &RoundRequest, catalogue: &Catalogue) -> Question {
    let round = catalogue.title_of(waiting.mode);
    let text = t!("replace-question", round = round, score = waiting.outcome.score);
    let agreed =
        RoundRequest { round: Wanted::Offered, replaces: Some(waiting.id), ..request.clone() };
    let question = Question::new(t!("replace-title"), text, t!("replace-yes"), agreed.on_press());
    Question { no: t!("replace-no"), ..question }
}

impl Dealer<'_, '_> {
    fn fresh(&mut self, listing: Listing) -> Option<RoundSetup> {
        let Seeds { first, dice } = &mut *self.seeds;
        let (seed, origin) = match *first {
            Some(seed) => (seed, Origin::Seeded),
            None => {
                let (records, preferences) = (&self.control.records, &self.preferences);
                (self.catalogue.fresh_seed(listing, records, preferences, dice), Origin::Fresh)
            }
        };
        self.setup(listing.mode.latest(), seed, origin)
    }

    fn setup(&self, rules: Ruleset, seed: Seed, origin: Origin) -> Option<RoundSetup> {
        let speed = RoundSetup::speed_for(rules.mode, &self.aids);
        Some(RoundSetup::new(self.catalogue.listing(rules.mode.id)?, rules, seed, origin, speed))
    }

    /// Deals the round in place of the last one, and shows its lobby.
    fn offer(&mut self, mut setup: RoundSetup, request: &RoundRequest) {
        self.control.put_away();
        let RoundControl { session, records, navigator, .. } = &mut self.control;
        if Session::deal(setup, &self.catalogue, records).is_for_two() {
            let second = self.second_player.0.filter(|&second| second != records.player());
            setup.seats[..2].copy_from_slice(&[Some(records.player()), second]);
        }
        setup.seats = request.seats.unwrap_or(setup.seats);
        let kept = session.handed_by.take().filter(|_| matches!(request.round, Wanted::Offered));
        **session = Session::deal(setup, &self.catalogue, records);
        session.handed_by = request.handed_by.clone().or(kept);
        navigator.play(Phase::Ready);
    }

    fn start(&mut self, request: &RoundRequest) {
        let session = &mut self.control.session;
        self.seeds.first.take_if(|_| session.setup.origin == Origin::Seeded);
        for &number in &request.opening_moves {
            session.change(Change::Step(Act::Play(number))).ok();
        }
        if let Some(waiting) = request.replaces {
            saving::end_waiting(waiting, self.catalogue.rulebook(), &self.control.disk);
            self.control.records.stop_waiting(waiting);
        }
        self.control.begin();
    }
}

/// Continues a stored round, unless another copy of the game has got to it first.
fn claim(id: RoundId, disk: &DiskThread) {
    disk.ask(
        move |storage| storage.store.claim(id),
        |claimed, world| run_with(restore, claimed).call(world),
    );
}

fn restore(
    In(claimed): In<Result<Option<RoundRecord>, Fault>>,
    mut control: RoundControl,
    catalogue: Res<Catalogue>,
    mut notices: ResMut<Notices>,
) {
    let is_still_wanted = match control.navigator.phase() {
        None => matches!(control.navigator.screen(), Screen::Menu | Screen::Night),
        Some(phase) => phase == Phase::Ready,
    };
    let record = match claimed {
        Ok(Some(record)) => record,
        Err(fault) => return notices.post_unreadable(&fault),
        Ok(None) => {
            if is_still_wanted {
                notices.post(t!("round-taken"));
            }
            return control.records.refresh(&control.disk);
        }
    };
    let is_for_household =
        catalogue.listing(record.mode).is_some_and(|it| it.mode.is_for_household);
    let may_continue = is_for_household || record.player == control.records.player();
    match Session::restore(&record, &catalogue, &control.records) {
        Some(session) if is_still_wanted && may_continue => {
            *control.session = session;
            control.cancel_gain_from_pause();
            control.begin();
        }
        Some(_) => control.disk.tell(move |storage| storage.store.release(record.id)),
        None => {
            notices.post(t!("round-unplayable"));
            saving::finish(record.stopped(), &control.disk);
        }
    }
}
