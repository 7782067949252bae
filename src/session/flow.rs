//! How a round starts, pauses and ends.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{Session, SessionSystems, Ticket, saving};
use crate::{
    catalogue::Listing,
    input::Interrupted,
    keeper::{Keeper, Preferences, Profile},
    navigation::{Navigator, Phase, Screen},
    round::{Act, Refusal, Seed},
    share::Challenge,
    store::Origin,
    ui::Guard,
};

pub fn plugin(app: &mut App) {
    app.init_resource::<FirstSeed>()
        .add_systems(
            PreUpdate,
            pause_when_interrupted.after(crate::input::ReadInput).before(crate::ui::Dispatch),
        )
        .add_systems(
            Update,
            end_when_done.in_set(SessionSystems::Relay).run_if(in_state(Phase::Running)),
        );
}

/// `--seed`, until a round has been started with it.
#[derive(Resource, Default)]
pub struct FirstSeed(pub Option<Seed>);

#[derive(SystemParam)]
pub struct Flow<'w> {
    pub session: ResMut<'w, Session>,
    pub navigator: Navigator<'w>,
    pub profile: ResMut<'w, Profile>,
    pub keeper: Res<'w, Keeper>,
    settings: Res<'w, Preferences>,
    first_seed: ResMut<'w, FirstSeed>,
}

impl Flow<'_> {
    /// Deals a new round of this mode, and waits on Start.
    pub fn offer(&mut self, listing: Listing) {
        match self.first_seed.0 {
            Some(seed) => self.offer_seeded(listing, seed, Origin::Seeded),
            None => self.offer_seeded(listing, rand::random(), Origin::Fresh),
        }
    }

    pub fn offer_challenge(&mut self, Challenge { listing, seed, to_beat }: Challenge) {
        self.offer_seeded(listing, seed, Origin::Challenge { to_beat });
    }

    pub fn offer_seeded(&mut self, listing: Listing, seed: Seed, origin: Origin) {
        let ticket = Ticket::new(listing, seed, origin, Ticket::speed_for(listing, &self.settings));
        self.put_away();
        *self.session = Session::new(ticket, &self.profile);
        self.navigator.play(Phase::Ready);
    }

    /// Only a timed mode has a reason to wait.
    pub fn start_unless_timed(&mut self) {
        if !self.session.ticket.listing.mode.timed {
            self.start();
        }
    }

    pub fn start(&mut self) {
        if self.session.ticket.origin == Origin::Seeded {
            self.first_seed.0 = None;
        }
        self.session.started_at = jiff::Timestamp::now();
        self.take_up();
    }

    pub(super) fn take_up(&mut self) {
        saving::begin(&mut self.session, &mut self.profile, &self.keeper);
        self.resume();
    }

    pub fn resume(&mut self) {
        let timed = self.session.ticket.listing.mode.timed;
        self.navigator.play(if timed { Phase::CountIn } else { Phase::Running });
    }

    pub fn pause(&mut self) {
        let phase = self.navigator.phase();
        if phase == Some(Phase::Running) && self.session.ticket.listing.mode.timed {
            self.session.round.act(Act::Pause).ok();
        }
        if matches!(phase, Some(Phase::CountIn | Phase::Running)) {
            self.navigator.play(Phase::Paused);
        }
    }

    pub fn stop(&mut self) {
        self.session.round.act(Act::Stop).ok();
        self.end();
    }

    fn end(&mut self) {
        saving::conclude(&mut self.session, &self.keeper);
        self.navigator.play(Phase::Ending);
    }

    fn end_if_done(&mut self) {
        let between_parts = self.session.round.next_part().is_some();
        match self.session.ticket.origin {
            // A night's round is one part long.
            Origin::Night { .. } if between_parts => self.stop(),
            _ if between_parts || self.session.round.is_over() => self.end(),
            _ => {}
        }
    }

    pub fn reset(&mut self) {
        saving::discard(&mut self.session, &self.keeper);
        self.deal_again();
        self.start_unless_timed();
    }

    pub fn play_again(&mut self) {
        if let Some(next) = self.session.round.next_part().filter(|_| !self.session.round.is_over())
        {
            self.session.round.act(next).ok();
            self.resume();
        } else {
            self.deal_again();
            self.start();
        }
    }

    fn deal_again(&mut self) {
        let Ticket { listing, seed, origin, .. } = self.session.ticket;
        match origin {
            Origin::Night { date, .. } => {
                self.offer_seeded(listing, seed, Origin::Night { date, scored: false })
            }
            _ => self.offer(listing),
        }
    }

    pub fn leave_for(&mut self, screen: Screen) {
        self.put_away();
        self.navigator.jump(screen);
    }

    fn put_away(&mut self) {
        saving::put_away(&mut self.session, &self.profile, &self.keeper);
    }
}

/// Makes a move at the round time of the last frame drawn. `None` if no move can be made now.
pub fn play_move(world: &mut World, play: impl Into<u16>) -> Option<Result<(), Refusal>> {
    let make = |In(number): In<u16>, mut flow: Flow| {
        (flow.navigator.phase() == Some(Phase::Running)).then(|| {
            flow.session.round.act(Act::Play(number))?;
            flow.end_if_done();
            Ok(())
        })
    };
    world.run_system_cached_with(make, play.into()).ok().flatten()
}

fn end_when_done(mut flow: Flow) {
    flow.end_if_done();
}

fn pause_when_interrupted(
    mut interruptions: MessageReader<Interrupted>,
    mut flow: Flow,
    mut commands: Commands,
) {
    let playing = matches!(flow.navigator.phase(), Some(Phase::CountIn | Phase::Running));
    if interruptions.read().count() > 0 && playing && flow.session.ticket.listing.mode.timed {
        flow.pause();
        commands.run_system_cached(Guard::raise);
    }
}
