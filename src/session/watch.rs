//! Plays a replay through a session of its own, which is never saved.

use std::path::PathBuf;

use bevy::prelude::*;

use super::{
    Catalogue, RoundControl, RoundSetup, RoundSystems, ScoreChanged, Session, clock::Stepper,
};
use crate::{
    activity::Activity,
    input::{Interrupted, Presence},
    navigation::{History, Screen},
    profile::{DiskThread, Notices, Records, Storage},
    round::{Millis, Mode, Round},
    share::Replay,
    store::Origin,
    text::t,
    ui::{Callback, run_with},
};

/// Thinking time beyond this is skipped.
const LONGEST_WAIT: Millis = 1200;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, play_on.in_set(RoundSystems::Clock).run_if(in_state(Screen::Watch)))
        .add_systems(OnExit(Screen::Watch), hand_back);
}

#[derive(Resource)]
pub struct Watching {
    pub replay: Replay,
    pub paused: bool,
    pub doubled: bool,
    waited: Millis,
    /// The session that was on when the replay began.
    interrupted: Option<Session>,
}

impl Watching {
    pub fn rewind(mut watching: ResMut<Self>, mut session: ResMut<Session>, records: Res<Records>) {
        *session =
            Session { seats: session.seats.clone(), ..Session::new(session.setup, &records) };
        (watching.paused, watching.waited) = (false, 0);
    }

    /// On to the start of a host's next part.
    pub fn skip(
        watching: Res<Self>,
        mut session: ResMut<Session>,
        mut scores: MessageWriter<ScoreChanged>,
    ) {
        let round = &mut session.round;
        let (left, before) = (round.part().map(|part| part.number), round.score());
        for step in watching.replay.steps.iter().skip(round.steps().len()) {
            round.forget_events();
            round.advance(step.at);
            round.act(step.act);
            if round.part().is_some_and(|part| Some(part.number) != left) {
                break;
            }
        }
        scores.write_batch(ScoreChanged::between(before, round.score(), None));
    }
}

/// Shows a replay, or says why there is none.
pub fn watch(replay: Result<Replay, String>, world: &mut World) {
    match replay {
        Ok(replay) => run_with(begin, replay).call(world),
        Err(why) => world.resource_mut::<Notices>().post(t!("replay-refused", cause = why)),
    }
}

/// Shows the replay that `load` finds on the disk, unless the player has moved on by then.
pub fn load_and_watch(
    load: impl Fn(&mut Storage, &[&'static Mode]) -> Result<Replay, String>
    + Clone
    + Send
    + Sync
    + 'static,
) -> Callback {
    Callback::new(move |world| {
        let (load, modes) = (load.clone(), world.resource::<Catalogue>().modes());
        let asked_at = world.resource::<History>().moves;
        world.resource::<DiskThread>().ask(
            move |storage| load(storage, &modes),
            move |replay, world| {
                if replay.is_err() || world.resource::<History>().moves == asked_at {
                    watch(replay, world);
                }
            },
        );
    })
}

pub fn watch_file(path: PathBuf) -> Callback {
    load_and_watch(move |_, modes| Replay::read(&path, modes).map_err(|why| why.to_string()))
}

fn begin(
    In(replay): In<Replay>,
    mut control: RoundControl,
    watching: Option<ResMut<Watching>>,
    mut commands: Commands,
) {
    let Replay { rules, seed, speed, .. } = replay;
    let Some(listing) = control.catalogue.listing(rules.mode.id) else { return };
    control.pause();
    if control.session.open {
        let record = control.session.record();
        control.disk.tell(move |storage| storage.store.save_progress(&record));
    }
    let setup = RoundSetup { listing, rules, seed, origin: Origin::Seeded, speed };
    let replaced = std::mem::replace(&mut *control.session, Session::new(setup, &control.records));
    // A replay names nobody but its player, so only the round just played has its other seats.
    if replaced.round.steps().starts_with(&replay.steps) && replaced.setup.seed == seed {
        control.session.seats = replaced.seats.clone();
    }
    let interrupted = match watching {
        Some(mut watching) => watching.interrupted.take(),
        None => {
            control.navigator.open(Screen::Watch);
            Some(replaced)
        }
    };
    commands.insert_resource(Watching {
        replay,
        paused: false,
        doubled: false,
        waited: 0,
        interrupted,
    });
}

fn hand_back(world: &mut World) {
    if let Some(session) =
        world.remove_resource::<Watching>().and_then(|watching| watching.interrupted)
    {
        *world.resource_mut() = session;
    }
}

fn play_on(
    (mut watching, mut session): (ResMut<Watching>, ResMut<Session>),
    mut activity: ResMut<Activity>,
    mut scores: MessageWriter<ScoreChanged>,
    mut interruptions: MessageReader<Interrupted>,
    presence: Presence,
    time: Res<Time<Real>>,
    mut stepper: Local<Stepper>,
) {
    let Watching { replay, paused, doubled, waited, .. } = &mut *watching;
    let round = &mut session.round;
    *paused |= interruptions.read().count() > 0 && !presence.in_front() && round.now() > 0;
    if *paused || round.is_over() {
        return;
    }
    activity.wake();
    let step = stepper.step(time.delta(), u32::from(replay.speed) * if *doubled { 2 } else { 1 });
    let before = round.score();
    play_steps(&mut **round, replay, step, waited);
    scores.write_batch(ScoreChanged::between(before, round.score(), None));
}

fn play_steps(round: &mut dyn Round, replay: &Replay, step: Millis, waited: &mut Millis) {
    let mut until = round.now().saturating_add(step);
    *waited = if round.is_ticking() { 0 } else { *waited + step };
    while let Some(next) = replay.steps.get(round.steps().len()) {
        if *waited >= LONGEST_WAIT {
            until = until.max(next.at);
        }
        if next.at > until {
            break;
        }
        round.advance(next.at);
        *waited = 0;
        if !round.act(next.act) {
            return;
        }
    }
    round.advance(until);
}
