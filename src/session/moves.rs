//! Carries a game's moves to its rules, and what the rules report back to its scene.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{Change, RoundSystems, Session};
use crate::{
    activity::Activity,
    catalogue::{Catalogue, Game, Host},
    navigation::{Phase, Screen},
    round::{Events, Rules},
    ui::{Callback, LastPresser, Present, Pressed},
};

pub fn plugin(app: &mut App) {
    app.init_resource::<Reported>().add_systems(Present, take_events.in_set(RoundSystems::Relay));
}

pub trait Register {
    /// Lists a game in the [`Catalogue`], and connects its rules `R` to the session.
    fn register_game<R: Rules>(&mut self, game: &'static Game) -> &mut Self;

    fn register_host(&mut self, host: &'static Host) -> &mut Self;

    /// Provides [`Current`], [`Happened`] and [`Refused`] for further rules, such as a party mode's.
    fn register_rules<R: Rules>(&mut self) -> &mut Self;

    /// Provides [`Happened`] for a host's own events.
    fn register_event<E: Clone + Send + Sync + 'static>(&mut self) -> &mut Self;
}

impl Register for App {
    fn register_game<R: Rules>(&mut self, game: &'static Game) -> &mut Self {
        self.world_mut().get_resource_or_init::<Catalogue>().games.push(game);
        self.register_rules::<R>()
    }

    fn register_host(&mut self, host: &'static Host) -> &mut Self {
        self.world_mut().get_resource_or_init::<Catalogue>().hosts.push(host);
        self
    }

    fn register_rules<R: Rules>(&mut self) -> &mut Self {
        self.add_message::<Refused<R::Refusal>>()
            .add_systems(Present, share_state::<R>.in_set(RoundSystems::Relay))
            .register_event::<R::Event>()
    }

    fn register_event<E: Clone + Send + Sync + 'static>(&mut self) -> &mut Self {
        self.add_message::<Happened<E>>()
            .add_systems(Present, relay::<E>.in_set(RoundSystems::Relay).after(take_events))
    }
}

/// A game's input system makes its moves with this. A move is made at the round time of the last
/// frame that was drawn.
#[derive(SystemParam)]
pub struct Moves<'w, R: Rules> {
    session: ResMut<'w, Session>,
    phase: Option<Res<'w, State<Phase>>>,
    refusals: MessageWriter<'w, Refused<<R as Rules>::Refusal>>,
}

impl<R: Rules> Moves<'_, R> {
    /// Makes a move. Any points that it wins fly from the entity of `press`.
    pub fn make(&mut self, play: R::Move, press: Pressed) {
        let is_running = self.phase.as_ref().is_some_and(|phase| ***phase == Phase::Running);
        let (number, device, source) = (play.into(), press.device, Some(press.entity));
        if is_running
            && let Err(refusal) = self.session.change(Change::Move { number, device, source })
            && let Some(reason) = refusal.reason()
        {
            self.refuse(reason);
        }
    }

    /// Reports a press that does not even make a move, such as a guess that is no number.
    pub fn refuse(&mut self, reason: R::Refusal) {
        self.refusals.write(Refused(reason));
    }
}

/// Makes a host's own move when a button on one of its pages is pressed.
pub fn host_move(play: impl Into<u16>) -> Callback {
    let number = play.into();
    Callback::new(move |world| {
        let device = **world.resource::<LastPresser>();
        world.resource_mut::<Session>().change(Change::Move { number, device, source: None }).ok();
    })
}

/// The rules did not take a move, for this reason.
#[derive(Message, Deref)]
pub struct Refused<Reason: Send + Sync + 'static>(pub Reason);

/// The rules have reported an event, in play or in a replay. It should start only what may be
/// lost, such as a sound, because a scene follows [`Current`].
#[derive(Message, Deref)]
pub struct Happened<E: Send + Sync + 'static>(pub E);

/// The state of the rules in this frame, for a game's scene to read.
#[derive(Resource, Deref, PartialEq)]
pub struct Current<R: Rules>(R);

/// These events are being handed out to the games and hosts that they belong to.
#[derive(Resource, Default)]
struct Reported(Events);

/// Events wait through a count-in or a pause, until the board is there to show them.
fn take_events(
    (mut session, mut reported): (ResMut<Session>, ResMut<Reported>),
    (screen, phase): (Res<State<Screen>>, Option<Res<State<Phase>>>),
    mut activity: ResMut<Activity>,
) {
    let is_live = *screen == Screen::Watch
        || phase.is_some_and(|phase| matches!(**phase, Phase::Running | Phase::Ending));
    reported.0 = if is_live { std::mem::take(&mut session.events) } else { default() };
    if !reported.0.is_empty() {
        session.since_last_event = default();
        activity.wake();
    }
}

fn relay<E: Clone + Send + Sync + 'static>(
    reported: Res<Reported>,
    mut messages: MessageWriter<Happened<E>>,
) {
    messages.write_batch(reported.0.of().into_iter().map(Happened));
}

fn share_state<R: Rules>(
    session: Res<Session>,
    current: Option<Res<Current<R>>>,
    mut commands: Commands,
) {
    if let Some(rules) = session.round().of::<R>()
        && current.is_none_or(|current| current.0 != *rules)
    {
        commands.insert_resource(Current(rules.clone()));
    }
}
