//! Carries a game's moves to its rules, and what the rules report back to its scene.

use bevy::prelude::*;

use super::{Feedback, RoundSystems, ScoreChanged, Session, rumble::LastMover, seats::SeatDevices};
use crate::{
    activity::Activity,
    input::Device,
    navigation::{Phase, Screen},
    round::{Act, Rules},
    text::t,
    ui::{Present, Respond},
};

pub(super) fn connect<R: Rules>(app: &mut App) {
    let is_live =
        in_state(Phase::Running).or_else(in_state(Phase::Ending)).or_else(in_state(Screen::Watch));
    app.add_message::<MakeMove<R>>()
        .add_message::<Refused<R>>()
        .add_message::<Happened<R>>()
        .add_systems(Respond, apply_moves::<R>.in_set(RoundSystems::Rules))
        .add_systems(
            Present,
            (share_state::<R>, relay_events::<R>.run_if(is_live)).in_set(RoundSystems::Relay),
        );
}

/// A game's input system writes these. A move is made at the round time of the last frame drawn.
#[derive(Message)]
pub struct MakeMove<R: Rules> {
    pub play: R::Move,
    pub device: Device,
    /// The UI node from which any points that it wins will fly.
    pub source: Entity,
}

impl<R: Rules> MakeMove<R> {
    /// From a host's page, where it does not matter who pressed what.
    pub fn of_nobody(play: R::Move) -> Self {
        Self { play, device: default(), source: Entity::PLACEHOLDER }
    }
}

#[derive(Message, Deref)]
pub struct Refused<R: Rules>(pub R::Refusal);

/// Something that the rules have reported, in play or in a replay. It should start only what may
/// be lost, such as a sound: a scene follows [`Current`].
#[derive(Message, Deref)]
pub struct Happened<R: Rules>(pub R::Event);

/// The state of the rules as of this frame, for a game's scene to read.
#[derive(Resource, Deref, PartialEq)]
pub struct Current<R: Rules>(R);

fn apply_moves<R: Rules>(
    mut moves: MessageReader<MakeMove<R>>,
    (mut session, mut mover): (ResMut<Session>, ResMut<LastMover>),
    phase: Option<Res<State<Phase>>>,
    mut refusals: MessageWriter<Refused<R>>,
    mut scores: MessageWriter<ScoreChanged>,
    (mut seats, mut feedback): (SeatDevices, Feedback),
) {
    let is_running = phase.is_some_and(|phase| *phase == Phase::Running);
    for &MakeMove { play, device, source } in moves.read().filter(|_| is_running) {
        if !seats.admit(device, &session) {
            feedback.sound("refuse").say(t!("not-your-turn"));
            continue;
        }
        let round = &mut session.round;
        let (Some(live), before) = (round.of::<R>(), round.score()) else { continue };
        // A part's moves go through its host, which records them.
        match live.refusal(play) {
            Some(refusal) => _ = refusals.write(Refused(refusal)),
            None if round.act(Act::Play(play.into())) => mover.0 = device,
            None => {}
        }
        scores.write_batch(ScoreChanged::between(before, round.score(), Some(source)));
    }
}

fn share_state<R: Rules>(
    session: Res<Session>,
    current: Option<Res<Current<R>>>,
    mut commands: Commands,
) {
    if let Some(round) = session.round.of::<R>()
        && current.is_none_or(|current| current.0 != *round.rules())
    {
        commands.insert_resource(Current(round.rules().clone()));
    }
}

fn relay_events<R: Rules>(
    mut session: ResMut<Session>,
    mut messages: MessageWriter<Happened<R>>,
    mut activity: ResMut<Activity>,
) {
    let events = session.round.of_mut::<R>().map(|live| live.take_events()).unwrap_or_default();
    if !events.is_empty() {
        session.quiet_for = 0.;
        activity.wake();
        messages.write_batch(events.into_iter().map(Happened));
    }
}
