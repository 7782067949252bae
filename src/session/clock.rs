//! Runs the round's clock from the frame's.

use std::time::Duration;

use bevy::prelude::*;

use super::{Change, RoundSystems, Session};
use crate::{
    activity::{Activity, Pace},
    audio::{Sound, sounds},
    input::Presence,
    navigation::{Phase, Screen},
    round::Millis,
    ui::{Announce, Present},
};

/// However long a frame stalls, the player loses no more than this.
const LONGEST_FRAME: Duration = Duration::from_millis(100);
const COUNT_IN_STEP: Duration = Duration::from_millis(500);
const COUNT_IN_FROM: u32 = 3;
const LAST_SECONDS: Millis = 5;

pub fn plugin(app: &mut App) {
    app.init_resource::<Countdown>()
        .add_systems(OnEnter(Phase::CountIn), |mut countdown: ResMut<Countdown>| {
            countdown.count_in = COUNT_IN_STEP * COUNT_IN_FROM;
        })
        .add_systems(
            Update,
            (
                count_in.run_if(in_state(Phase::CountIn)),
                advance.run_if(in_state(Phase::Running)),
                keep_awake.run_if(in_state(Screen::Play)),
                time_play,
            )
                .in_set(RoundSystems::Clock),
        )
        .add_systems(Present, count_down.in_set(RoundSystems::Relay));
}

/// The two things that count down: the "3, 2, 1", and the round.
#[derive(Resource, Default)]
pub struct Countdown {
    count_in: Duration,
    time_left: Option<Millis>,
    time_allowed: Option<Millis>,
}

impl Countdown {
    /// Returns the number that the count-in is showing: 3, 2 or 1.
    pub fn number(&self) -> u128 {
        self.count_in.as_nanos().div_ceil(COUNT_IN_STEP.as_nanos()).max(1)
    }

    pub fn seconds_left(&self) -> Option<Millis> {
        self.time_left.map(|left| left.div_ceil(1000))
    }

    /// Returns the share of the time that is left, from 1 down to 0.
    pub fn part_left(&self) -> f32 {
        self.time_left
            .zip(self.time_allowed)
            .map_or(0., |(left, allowed)| left as f32 / allowed as f32)
    }

    pub fn is_in_last_seconds(&self) -> bool {
        self.seconds_left().is_some_and(|left| left <= LAST_SECONDS)
    }

    /// Says whether time is nearly out: in the last seconds, but only in the last third of a short
    /// time.
    pub fn is_nearly_out(&self) -> bool {
        self.is_in_last_seconds() && self.part_left() < 1. / 3.
    }

    /// Says whether it is the first moment of one of the last seconds.
    pub fn is_pulsing(&self) -> bool {
        self.is_in_last_seconds() && self.time_left.is_some_and(|left| left % 1000 > 750)
    }
}

/// Turns frames into whole milliseconds, carrying the remainder so that the clock cannot drift.
#[derive(Default)]
pub(super) struct Stepper(Duration);

impl Stepper {
    pub fn step(&mut self, frame: Duration, percent: u32) -> Millis {
        self.0 += frame.min(LONGEST_FRAME) * percent / 100;
        let whole = self.0.as_millis() as Millis;
        self.0 -= Duration::from_millis(whole.into());
        whole
    }
}

fn count_in(
    mut countdown: ResMut<Countdown>,
    mut phase: ResMut<NextState<Phase>>,
    mut sounds: MessageWriter<Sound>,
    mut announcements: MessageWriter<Announce>,
    time: Res<Time<Real>>,
) {
    let opening = countdown.count_in == COUNT_IN_STEP * COUNT_IN_FROM;
    let before = countdown.number();
    let frame = time.delta().clamp(Duration::from_nanos(1), LONGEST_FRAME);
    countdown.count_in = countdown.count_in.saturating_sub(frame);
    if countdown.count_in.is_zero() {
        sounds.write(Sound::new(sounds::GO));
        phase.set(Phase::Running);
    } else if opening || countdown.number() != before {
        sounds.write(Sound::new(sounds::COUNT));
        announcements.write(Announce::urgent(countdown.number().to_string()));
    }
}

fn advance(
    mut session: ResMut<Session>,
    activity: Res<Activity>,

    time: Res<Time<Real>>,
    mut stepper: Local<Stepper>,
) {
    // An idle clock would only stretch the replay.
    if session.round().is_ticking() || activity.pace() != Pace::Resting {
        let step = stepper.step(time.delta(), session.setup.speed.into());
        let now = session.round().now().saturating_add(step);
        session.change(Change::Clock(now)).ok();
    }
}

/// Nothing rests while a clock runs, or while a result is on its way.
fn keep_awake(session: Res<Session>, phase: Res<State<Phase>>, mut activity: ResMut<Activity>) {
    let ticking = *phase == Phase::Running && session.round().is_ticking();
    if ticking || matches!(**phase, Phase::CountIn | Phase::Ending) {
        activity.wake();
    }
}

/// Frames stop while the arcade rests, so a long one counts as play only if it began in play.
fn time_play(
    mut session: ResMut<Session>,
    (phase, presence): (Option<Res<State<Phase>>>, Presence),
    time: Res<Time<Real>>,
    mut was_in_play: Local<bool>,
) {
    session.since_last_event = session.since_last_event.saturating_add(time.delta());
    let is_in_play = presence.in_front() && phase.is_some_and(|phase| *phase == Phase::Running);
    if std::mem::replace(&mut *was_in_play, is_in_play) && is_in_play {
        session.played += time.delta();
    }
}

fn count_down(session: Res<Session>, mut countdown: ResMut<Countdown>) {
    countdown.time_left = session.round().time_left();
    countdown.time_allowed = session.round().time_allowed();
}
