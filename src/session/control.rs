//! How a round starts, pauses and ends.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{Catalogue, Guest, Listing, RoundSetup, RoundSystems, ScoreChanged, Session, saving};
use crate::{
    input::Interrupted,
    navigation::{Navigator, Phase, Screen},
    profile::{DiskThread, Records},
    round::{Act, Millis, Ruleset, Seed},
    settings::Aids,
    share::Challenge,
    store::Origin,
    ui::{InputGuard, Respond},
};

pub fn plugin(app: &mut App) {
    app.add_systems(
        PreUpdate,
        pause_when_interrupted.after(crate::input::ReadInput).before(crate::ui::Dispatch),
    )
    .add_systems(Respond, end_when_done.after(RoundSystems::Rules))
    .add_systems(Update, end_when_done.after(RoundSystems::Clock));
}

/// `--seed`, until a round has been started with it.
#[derive(Resource, Default)]
pub struct FirstSeed(pub Option<Seed>);

#[derive(SystemParam)]
pub struct RoundControl<'w> {
    pub session: ResMut<'w, Session>,
    pub navigator: Navigator<'w>,
    pub records: ResMut<'w, Records>,
    pub catalogue: Res<'w, Catalogue>,
    pub disk: Res<'w, DiskThread>,
    pub guest: ResMut<'w, Guest>,
    aids: Res<'w, Aids>,
    first_seed: ResMut<'w, FirstSeed>,
}

impl RoundControl<'_> {
    /// Deals a new round of this mode, and waits on Start.
    pub fn offer(&mut self, listing: Listing) {
        match self.first_seed.0 {
            Some(seed) => self.offer_seeded(listing.mode.latest(), seed, Origin::Seeded),
            None => {
                let host = listing.game.host.as_ref();
                let seed = host.map_or_else(rand::random, |host| (host.fresh_seed)(&self.records));
                self.offer_seeded(listing.mode.latest(), seed, Origin::Fresh)
            }
        }
    }

    pub fn offer_challenge(&mut self, Challenge { rules, seed, to_beat }: Challenge) {
        self.offer_seeded(rules, seed, Origin::Challenge { to_beat });
    }

    pub fn offer_seeded(&mut self, rules: Ruleset, seed: Seed, origin: Origin) {
        let Some(listing) = self.catalogue.listing(rules.mode.id) else { return };
        let speed = RoundSetup::speed_for(rules.mode, &self.aids);
        self.put_away();
        *self.session =
            Session::new(RoundSetup { listing, rules, seed, origin, speed }, &self.records);
        self.session.seat(self.guest.0, &self.records);
        self.navigator.play(Phase::Ready);
    }

    /// Only a timed mode or a host has a reason to wait.
    pub fn start_unless_timed(&mut self) {
        if !self.session.setup.listing.mode.timed && !self.session.is_hosted() {
            self.start();
        }
    }

    pub fn start(&mut self) {
        if self.session.setup.origin == Origin::Seeded {
            self.first_seed.0 = None;
        }
        self.session.started_at = jiff::Timestamp::now();
        self.take_up();
    }

    pub(super) fn take_up(&mut self) {
        saving::begin(&mut self.session, &mut self.records, &self.catalogue, &self.disk);
        self.resume();
    }

    pub fn resume(&mut self) {
        let timed = self.session.is_timed();
        self.session.is_counted_in = timed;
        self.navigator.play(if timed { Phase::CountIn } else { Phase::Running });
    }

    pub fn pause(&mut self) {
        let phase = self.navigator.phase();
        if phase == Some(Phase::Running) && self.session.is_timed() {
            self.session.round.act(Act::Pause);
        }
        if matches!(phase, Some(Phase::CountIn | Phase::Running)) {
            self.navigator.play(Phase::Paused);
        }
    }

    pub fn stop(&mut self) {
        self.session.round.act(Act::Stop);
        self.end();
    }

    /// Runs the clock on, unseen, for as long as the round goes on by itself.
    pub fn skip_ahead(mut control: RoundControl, mut scores: MessageWriter<ScoreChanged>) {
        const STRIDE: Millis = 100;
        let round = &mut control.session.round;
        let before = round.score();
        while round.is_ticking() && round.now() < Millis::MAX {
            round.forget_events();
            round.advance(round.now().saturating_add(STRIDE));
        }
        scores.write_batch(ScoreChanged::between(before, round.score(), None));
    }

    fn end(&mut self) {
        saving::conclude(&mut self.session, &self.catalogue, &self.disk);
        self.navigator.play(Phase::Ending);
    }

    pub fn reset(&mut self) {
        saving::discard(&mut self.session, &self.disk);
        self.deal_again();
        self.start_unless_timed();
    }

    pub fn play_again(&mut self) {
        self.deal_again();
        self.start();
    }

    fn deal_again(&mut self) {
        let RoundSetup { listing, rules, seed, origin, .. } = self.session.setup;
        match origin {
            Origin::Night { date, .. } => {
                self.offer_seeded(rules, seed, Origin::Night { date, scored: false })
            }
            _ => self.offer(listing),
        }
    }

    pub fn leave_for(&mut self, screen: Screen) {
        self.put_away();
        self.navigator.jump(screen);
    }

    fn put_away(&mut self) {
        saving::put_away(&mut self.session, &self.records, &self.disk);
    }
}

pub(super) fn end_when_done(mut control: RoundControl) {
    let Session { round, setup, .. } = &*control.session;
    // A night's round is one part long.
    let is_night_done = matches!(setup.origin, Origin::Night { .. }) && round.next_part().is_some();
    if control.navigator.phase() == Some(Phase::Running) && (round.is_over() || is_night_done) {
        control.stop();
    }
}

fn pause_when_interrupted(
    mut interruptions: MessageReader<Interrupted>,
    mut control: RoundControl,
    mut commands: Commands,
) {
    let playing = matches!(control.navigator.phase(), Some(Phase::CountIn | Phase::Running));
    if interruptions.read().count() > 0 && playing && control.session.is_timed() {
        control.pause();
        commands.run_system_cached(InputGuard::raise);
    }
}
