//! Runs the round's clock from the frame's.

use std::time::Duration;

use bevy::prelude::*;

use super::{Session, SessionSystems};
use crate::{
    audio::Sound,
    navigation::{Phase, Screen},
    round::Millis,
    ui::{Ambience, Announce},
};

/// However long a frame stalls, the player loses no more than this.
const LONGEST_FRAME: Duration = Duration::from_millis(100);
const COUNT_IN_BEAT: Duration = Duration::from_millis(500);
const COUNT_IN_FROM: u32 = 3;

pub fn plugin(app: &mut App) {
    let in_play = in_state(Screen::Play).or_else(in_state(Screen::Watch));
    app.init_resource::<Countdown>()
        .add_message::<ScoreChanged>()
        .add_systems(OnEnter(Phase::CountIn), |mut countdown: ResMut<Countdown>| {
            countdown.count_in = COUNT_IN_BEAT * COUNT_IN_FROM;
        })
        .add_systems(
            Update,
            (
                count_in.run_if(in_state(Phase::CountIn)),
                advance.run_if(in_state(Phase::Running)),
                keep_awake.run_if(in_state(Screen::Play)),
            )
                .in_set(SessionSystems::Advance),
        )
        .add_systems(Update, publish.in_set(SessionSystems::Relay).run_if(in_play));
}

/// The two things that count down: the "3, 2, 1", and the round.
#[derive(Resource, Default)]
pub struct Countdown {
    count_in: Duration,
    pub time_left: Option<Millis>,
}

impl Countdown {
    /// 3, 2 or 1.
    pub fn beat(&self) -> u128 {
        self.count_in.as_nanos().div_ceil(COUNT_IN_BEAT.as_nanos()).max(1)
    }

    pub fn seconds_left(&self) -> Option<Millis> {
        self.time_left.map(|left| left.div_ceil(1000))
    }
}

#[derive(Message)]
pub struct ScoreChanged {
    pub by: i32,
}

/// Turns frames into whole milliseconds, carrying the remainder so that the clock cannot drift.
#[derive(Default)]
pub(super) struct Pace(Duration);

impl Pace {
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
    let opening = countdown.count_in == COUNT_IN_BEAT * COUNT_IN_FROM;
    let before = countdown.beat();
    let frame = time.delta().clamp(Duration::from_nanos(1), LONGEST_FRAME);
    countdown.count_in = countdown.count_in.saturating_sub(frame);
    if countdown.count_in.is_zero() {
        sounds.write(Sound::new("go"));
        phase.set(Phase::Running);
    } else if opening || countdown.beat() != before {
        sounds.write(Sound::new("count"));
        announcements.write(Announce(countdown.beat().to_string()));
    }
}

fn advance(
    mut session: ResMut<Session>,
    ambience: Res<Ambience>,
    time: Res<Time<Real>>,
    mut pace: Local<Pace>,
) {
    // An idle clock would only stretch the replay.
    if session.round.is_ticking() || !ambience.has_settled() {
        let now = session
            .round
            .now()
            .saturating_add(pace.step(time.delta(), session.ticket.speed.into()));
        session.round.advance(now);
    }
}

/// Nothing settles while a clock runs, or while a result is on its way.
fn keep_awake(session: Res<Session>, phase: Res<State<Phase>>, mut ambience: ResMut<Ambience>) {
    let ticking = *phase == Phase::Running && session.round.is_ticking();
    if ticking || matches!(**phase, Phase::CountIn | Phase::Ending) {
        ambience.stir();
    }
}

fn publish(
    session: Res<Session>,
    mut countdown: ResMut<Countdown>,
    mut changes: MessageWriter<ScoreChanged>,
    mut known: Local<Option<(crate::store::RoundId, i32)>>,
) {
    countdown.time_left = session.round.time_left();
    let score = session.round.score();
    if let Some((id, before)) = known.replace((session.id, score))
        && id == session.id
        && before != score
    {
        changes.write(ScoreChanged { by: score - before });
    }
}
