//! How the round in play pauses, resumes and ends.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{Change, RoundRequest, RoundSystems, Session, round::Status, saving};
use crate::{
    input::{Interrupted, ReadInput},
    navigation::{Navigator, Phase, Screen},
    profile::{DiskThread, Records},
    round::{Act, Millis},
    store::Origin,
    ui::{Dispatch, InputGuard, Respond},
};

pub fn plugin(app: &mut App) {
    app.add_systems(PreUpdate, pause_when_interrupted.after(ReadInput).before(Dispatch))
        .add_systems(Respond, end_when_done.after(RoundSystems::Input))
        .add_systems(Update, end_when_done.after(RoundSystems::Clock));
}

#[derive(SystemParam)]
pub struct RoundControl<'w, 's> {
    pub session: ResMut<'w, Session>,
    pub navigator: Navigator<'w>,
    pub(super) records: ResMut<'w, Records>,
    pub(super) disk: Res<'w, DiskThread>,
    pub(super) commands: Commands<'w, 's>,
}

impl RoundControl<'_, '_> {
    /// Puts a new or restored round in play.
    pub(super) fn begin(&mut self) {
        self.session.status = Status::InPlay;
        self.records.stop_waiting(self.session.id());
        saving::begin(&self.session, &self.disk);
        self.records.refresh(&self.disk);
        self.resume();
    }

    pub fn resume(&mut self) {
        let is_race = self.session.round().is_race();
        self.session.is_counted_in = is_race;
        self.navigator.play(if is_race { Phase::CountIn } else { Phase::Running });
    }

    pub fn pause(&mut self) {
        let phase = self.navigator.phase();
        if phase == Some(Phase::Running) {
            self.cancel_gain_from_pause();
        }
        if matches!(phase, Some(Phase::CountIn | Phase::Running)) {
            self.navigator.play(Phase::Paused);
        }
    }

    /// Pauses without being asked to, and ignores the presses that were meant for the board.
    pub fn interrupt(&mut self) {
        if matches!(self.navigator.phase(), Some(Phase::CountIn | Phase::Running)) {
            self.pause();
            self.commands.run_system_cached(InputGuard::raise);
        }
    }

    /// Lets the rules of a race take away whatever a break would give the player.
    pub(super) fn cancel_gain_from_pause(&mut self) {
        if self.session.round().is_race() {
            self.session.change(Change::Step(Act::Pause)).ok();
        }
    }

    pub fn stop(&mut self) {
        if self.close() {
            self.session.change(Change::Step(Act::Stop)).ok();
            saving::finish(self.session.record(), &self.disk);
            self.navigator.play(Phase::Ending);
        }
    }

    /// Runs the clock on, unseen, for as long as the round goes on by itself.
    pub fn skip_ahead(&mut self) {
        const STRIDE: Millis = 100;
        let session = &mut *self.session;
        while session.round().is_ticking() && session.round().now() < Millis::MAX {
            session.events = default();
            session.change(Change::Clock(session.round().now().saturating_add(STRIDE))).ok();
        }
    }

    /// Throws the round away, and deals another.
    pub fn reset(&mut self) {
        let (id, mode) = (self.session.id(), self.session.setup.listing.mode);
        if self.close() {
            self.disk.tell(move |storage| storage.store.discard(id));
            self.commands.trigger(RoundRequest::again().started_if_quick(mode));
        }
    }

    pub fn leave_for(&mut self, screen: Screen) {
        self.put_away();
        self.navigator.jump(screen);
    }

    /// Ends the round in play, or leaves it to be continued if it is one that waits.
    pub(super) fn put_away(&mut self) {
        if self.close() {
            saving::put_away(&self.session, &self.disk);
            self.records.refresh(&self.disk);
        }
    }

    /// Returns whether the round was in play.
    fn close(&mut self) -> bool {
        std::mem::replace(&mut self.session.status, Status::Closed) == Status::InPlay
    }
}

pub(super) fn end_when_done(mut control: RoundControl) {
    let (round, origin) = (control.session.round(), control.session.setup.origin);
    // A night's round ends at its first break, such as the first secret found.
    let is_night_done = matches!(origin, Origin::Night { .. }) && round.onward_move().is_some();
    if control.navigator.phase() == Some(Phase::Running) && (round.is_over() || is_night_done) {
        control.stop();
    }
}

fn pause_when_interrupted(
    mut interruptions: MessageReader<Interrupted>,
    mut control: RoundControl,
) {
    if interruptions.read().count() > 0 && control.session.round().is_race() {
        control.interrupt();
    }
}
