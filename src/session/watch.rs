//! Plays a replay through a session of its own, which is never saved.

use std::path::PathBuf;

use bevy::prelude::*;

use super::{
    Change, RoundControl, RoundSetup, RoundSystems, Session, clock::Stepper, round::Status, saving,
};
use crate::{
    activity::Activity,
    catalogue::Catalogue,
    input::{Interrupted, Presence},
    navigation::{History, Screen},
    profile::{DiskThread, Notices, Records, Storage},
    round::{Millis, Rulebook},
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
    /// This session was on when the replay began, and comes back when it ends.
    interrupted: Option<Session>,
}

impl Watching {
    pub fn rewind(
        (mut watching, mut session): (ResMut<Self>, ResMut<Session>),
        (catalogue, records): (Res<Catalogue>, Res<Records>),
    ) {
        *session = deal(session.setup, &catalogue, &records);
        (watching.paused, watching.waited) = (false, 0);
    }

    /// Jumps to the start of a host's next part.
    pub fn skip(watching: Res<Self>, mut session: ResMut<Session>) {
        let part = |session: &Session| session.round().part().map(|part| part.number);
        let left = part(&session);
        for step in watching.replay.steps.iter().skip(session.round().steps().len()) {
            session.events = default();
            session.change(Change::Clock(step.at)).ok();
            session.change(Change::Step(step.act)).ok();
            if ![None, left].contains(&part(&session)) {
                break;
            }
        }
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
    load: impl Fn(&mut Storage, &Rulebook) -> Result<Replay, String> + Clone + Send + Sync + 'static,
) -> Callback {
    Callback::new(move |world| {
        let (load, rulebook) = (load.clone(), world.resource::<Catalogue>().rulebook());
        let asked_at = world.resource::<History>().moves;
        world.resource::<DiskThread>().ask(
            move |storage| load(storage, &rulebook),
            move |replay, world| {
                if replay.is_err() || world.resource::<History>().moves == asked_at {
                    watch(replay, world);
                }
            },
        );
    })
}

pub fn watch_file(path: PathBuf) -> Callback {
    load_and_watch(move |_, rulebook| Replay::read(&path, rulebook))
}

fn deal(setup: RoundSetup, catalogue: &Catalogue, records: &Records) -> Session {
    let mut session = Session::deal(setup, catalogue, records);
    session.status = Status::Closed;
    session
}

fn begin(
    In(replay): In<Replay>,
    mut control: RoundControl,
    (catalogue, watching): (Res<Catalogue>, Option<ResMut<Watching>>),
) {
    let Replay { rules, seed, speed, .. } = replay;
    let Some(listing) = catalogue.listing(rules.mode.id) else { return };
    control.pause();
    let RoundControl { session, navigator, records, disk, commands } = &mut control;
    if session.status == Status::InPlay {
        saving::save_progress(session, disk);
    }
    let mut setup = RoundSetup::new(listing, rules, seed, Origin::Seeded, speed);
    // A replay names nobody but its player, so only the round just played has its other seats.
    if session.round().steps().starts_with(&replay.steps) && session.setup.seed == seed {
        setup.seats = session.setup.seats;
    }
    let replaced = std::mem::replace(&mut **session, deal(setup, &catalogue, records));
    let interrupted = watching.and_then(|mut it| it.interrupted.take()).or(Some(replaced));
    navigator.open_or_return_to(Screen::Watch);
    let (paused, doubled, waited) = default();
    commands.insert_resource(Watching { replay, paused, doubled, waited, interrupted });
}

/// A replay that is only covered, such as by a question, is kept for when the player comes back.
fn hand_back(world: &mut World) {
    if world.resource::<History>().times_beneath(Screen::Watch) == 0
        && let Some(session) = world.remove_resource::<Watching>().and_then(|it| it.interrupted)
    {
        *world.resource_mut() = session;
    }
}

fn play_on(
    (mut watching, mut session): (ResMut<Watching>, ResMut<Session>),
    mut activity: ResMut<Activity>,
    mut interruptions: MessageReader<Interrupted>,
    (presence, time): (Presence, Res<Time<Real>>),
    mut stepper: Local<Stepper>,
) {
    let Watching { replay, paused, doubled, waited, .. } = &mut *watching;
    let round = session.round();
    *paused |= interruptions.read().count() > 0 && !presence.in_front() && round.now() > 0;
    if *paused || round.is_over() {
        return;
    }
    activity.wake();
    let step = stepper.step(time.delta(), u32::from(replay.speed) * if *doubled { 2 } else { 1 });
    let mut until = round.now().saturating_add(step);
    *waited = if round.is_ticking() { 0 } else { *waited + step };
    while let Some(next) = replay.steps.get(session.round().steps().len()) {
        if *waited >= LONGEST_WAIT {
            until = until.max(next.at);
        }
        if next.at > until {
            break;
        }
        *waited = 0;
        session.change(Change::Clock(next.at)).ok();
        if session.change(Change::Step(next.act)).is_err() {
            return;
        }
    }
    session.change(Change::Clock(until)).ok();
}
