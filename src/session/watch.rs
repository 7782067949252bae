//! Plays a replay through a session of its own, which is never saved.

use bevy::prelude::*;

use super::{Flow, Session, SessionSystems, Ticket, clock::Pace};
use crate::{
    input::{Interrupted, Presence},
    keeper::{Keeper, Notices, Profile},
    navigation::Screen,
    round::Millis,
    share::Replay,
    store::Origin,
    ui::Ambience,
};

/// Thinking time beyond this is skipped.
const LONGEST_WAIT: Millis = 1200;

pub fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        play_on.in_set(SessionSystems::Advance).run_if(in_state(Screen::Watch)),
    )
    .add_systems(Update, watch_dropped_files)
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
    pub fn rewind(mut watching: ResMut<Self>, mut session: ResMut<Session>, profile: Res<Profile>) {
        *session = session_for(&watching.replay, &profile);
        (watching.paused, watching.waited) = (false, 0);
    }
}

fn session_for(replay: &Replay, profile: &Profile) -> Session {
    Session::new(Ticket::new(replay.listing, replay.seed, Origin::Seeded, replay.speed), profile)
}

/// Shows a replay, or says why there is none.
pub fn watch(replay: Result<Replay, String>, world: &mut World) {
    match replay {
        Ok(replay) => {
            world.run_system_cached_with(begin, replay).unwrap_or_else(|error| warn!("{error}"))
        }
        Err(why) => {
            world.resource_mut::<Notices>().post(format!("That replay cannot be shown: {why}."))
        }
    }
}

fn begin(
    In(replay): In<Replay>,
    mut flow: Flow,
    watching: Option<ResMut<Watching>>,
    mut commands: Commands,
) {
    flow.pause();
    if flow.session.open {
        let record = flow.session.record();
        flow.keeper.tell(move |files| files.store.save_progress(&record));
    }
    let replaced = std::mem::replace(&mut *flow.session, session_for(&replay, &flow.profile));
    let interrupted = match watching {
        Some(mut watching) => watching.interrupted.take(),
        None => {
            flow.navigator.open(Screen::Watch);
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

fn watch_dropped_files(mut drops: MessageReader<FileDragAndDrop>, keeper: Res<Keeper>) {
    for drop in drops.read() {
        if let FileDragAndDrop::DroppedFile { path_buf, .. } = drop {
            let path = path_buf.clone();
            keeper.ask(move |_| Replay::read(&path).map_err(|why| why.to_string()), watch);
        }
    }
}

fn play_on(
    mut watching: ResMut<Watching>,
    mut session: ResMut<Session>,
    mut ambience: ResMut<Ambience>,
    mut interruptions: MessageReader<Interrupted>,
    presence: Presence,
    time: Res<Time<Real>>,
    mut pace: Local<Pace>,
) {
    let Watching { replay, paused, doubled, waited, .. } = &mut *watching;
    let round = &mut session.round;
    *paused |= interruptions.read().count() > 0 && !presence.in_front() && round.now() > 0;
    if *paused || round.is_over() {
        return;
    }
    ambience.stir();
    let step = pace.step(time.delta(), u32::from(replay.speed) * if *doubled { 2 } else { 1 });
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
        if round.act(next.act).is_err() {
            return;
        }
    }
    round.advance(until);
}
