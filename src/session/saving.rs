//! Keeps the store up with the round in play.

use bevy::prelude::*;

use super::{Catalogue, RoundSystems, Session, stopped, tickets};
use crate::{
    navigation::Phase,
    profile::{
        DiskThread, Notices, Records,
        wardrobe::{self, Goal},
    },
    round::{Act, Millis},
    store::{Fault, LeaderboardKey, Origin, Placing, Player, RoundId, RoundRecord, Store},
    text::t,
    ui::InputGuard,
};

/// How much of a ticking clock a killed game may lose.
const SAVE_EVERY: Millis = 400;
/// Seconds for which the last move stays on show.
const LAST_LOOK: f32 = 0.9;

pub fn plugin(app: &mut App) {
    app.init_resource::<SavedResult>()
        .add_systems(Update, show_result.after(RoundSystems::Clock).run_if(in_state(Phase::Ending)))
        .add_systems(Last, save_progress.after(bevy::window::ExitSystems));
}

/// What the store had to say once the round was written.
#[derive(Resource, Default)]
pub struct SavedResult {
    of: Option<RoundId>,
    pub placing: Option<Placing>,
    pub goals_reached: Vec<&'static Goal>,
    pub tickets: i64,
    /// Who held the household's record until this round.
    pub record_taken_from: Option<Player>,
}

pub(super) fn begin(
    session: &mut Session,
    records: &mut Records,
    catalogue: &Catalogue,
    disk: &DiskThread,
) {
    session.open = true;
    let (record, catalogue) = (session.record(), catalogue.clone());
    let id = record.id;
    records.unfinished.retain(|other| other.id != id && outlasts(other, &record, &catalogue));
    disk.ask(
        move |storage| {
            storage.store.save_progress(&record);
            abandon_others(&mut storage.store, &record, &catalogue)?;
            Ok(storage.store.round(id)?.map(|stored| stored.origin))
        },
        move |stored: Result<_, Fault>, world| match stored {
            Ok(origin) => follow_stored_origin(id, origin, world),
            Err(fault) => world.resource_mut::<Notices>().post_unreadable(&fault),
        },
    );
    records.refresh(disk);
}

/// The store makes a night's try into practice if another copy of the game has begun one.
fn follow_stored_origin(id: RoundId, stored: Option<Origin>, world: &mut World) {
    let mut session = world.resource_mut::<Session>();
    if let Some(origin) =
        stored.filter(|&origin| session.id == id && session.setup.origin != origin)
    {
        session.setup.origin = origin;
        world.resource_mut::<Notices>().post(t!("night-tried-elsewhere"));
    }
}

/// A night's one try waits to be continued, and so does a host's round until another of its own.
fn outlasts(other: &RoundRecord, begun: &RoundRecord, catalogue: &Catalogue) -> bool {
    let host = catalogue.host_of(&other.mode);
    other.origin.is_scored_night() || (host.is_some() && host != catalogue.host_of(&begun.mode))
}

/// Starting a round ends those that were left unfinished.
fn abandon_others(
    store: &mut Store,
    begun: &RoundRecord,
    catalogue: &Catalogue,
) -> Result<(), Fault> {
    for other in
        store.unfinished(begun.player)?.into_iter().filter(|it| !outlasts(it, begun, catalogue))
    {
        if let Some(other) = store.claim(other.id)? {
            let timed = catalogue.listing(&other.mode).is_none_or(|listing| listing.mode.timed);
            abandon(store, &stopped(other), timed);
        }
    }
    Ok(())
}

/// Someone who looked at a deal and left has not played a round.
fn abandon(store: &mut Store, record: &RoundRecord, timed: bool) {
    let moved = record.steps.iter().any(|step| matches!(step.act, Act::Play(_)));
    if moved || timed || matches!(record.origin, Origin::Night { .. }) {
        store.finish(record);
    } else {
        store.discard(record.id);
    }
}

pub(super) fn conclude(session: &mut Session, catalogue: &Catalogue, disk: &DiskThread) {
    let (record, catalogue) = (session.record(), catalogue.clone());
    let of = Some(record.id);
    session.open = false;
    disk.ask(
        move |storage| {
            let store = &mut storage.store;
            let key = LeaderboardKey { mode: record.mode.clone(), speed: record.speed };
            let before = Records::load(store, record.player);
            let board = store.leaderboard(&key, record.player);
            store.finish(&record);
            let (before, records) = (before?, Records::load(store, record.player)?);
            let placing = store.placing(record.id)?;
            let is_first = placing.is_some_and(|it| it.rank == 1) && record.outcome.score > 0;
            let holder = board?.top.into_iter().next().filter(|row| row.player != record.player);
            let saved = SavedResult {
                of,
                placing,
                goals_reached: wardrobe::newly_reached(&before.totals, &records.totals),
                tickets: tickets::earned(&records, &catalogue)
                    - tickets::earned(&before, &catalogue),
                record_taken_from: holder
                    .filter(|row| is_first && row.score > 0)
                    .map(|row| Player { id: row.player, name: row.name }),
            };
            Ok((saved, records))
        },
        move |answer: Result<_, Fault>, world| {
            let (saved, records) = match answer {
                Ok((saved, records)) => (saved, Ok(records)),
                Err(fault) => (SavedResult { of, ..default() }, Err(fault)),
            };
            world.insert_resource(saved);
            Records::accept(records, world);
        },
    );
}

pub(super) fn discard(session: &mut Session, disk: &DiskThread) {
    let id = session.id;
    session.open = false;
    disk.tell(move |storage| storage.store.discard(id));
}

/// Leaving ends a round, except the night's one try and a host's, which wait to be continued.
pub(super) fn put_away(session: &mut Session, records: &Records, disk: &DiskThread) {
    if !std::mem::take(&mut session.open) {
        return;
    }
    if session.setup.origin.is_scored_night() || session.is_hosted() {
        let record = session.record();
        disk.tell(move |storage| {
            storage.store.save_progress(&record);
            storage.store.release(record.id);
        });
    } else {
        let (record, timed) = (session.final_record(), session.setup.listing.mode.timed);
        disk.tell(move |storage| abandon(&mut storage.store, &record, timed));
    }
    records.refresh(disk);
}

fn save_progress(
    session: Res<Session>,
    disk: Res<DiskThread>,
    exits: MessageReader<AppExit>,
    mut saved: Local<(Option<RoundId>, usize, Millis)>,
) {
    let round = &session.round;
    let (id, steps, clock) = *saved;
    let stale = (id, steps) != (Some(session.id), round.steps().len())
        || (round.is_ticking() && round.now().abs_diff(clock) >= SAVE_EVERY)
        // What the rules did by themselves, such as an opponent's move.
        || (session.quiet_for == 0. && clock != round.now());
    if session.open && (stale || !exits.is_empty()) {
        *saved = (Some(session.id), round.steps().len(), round.now());
        let record = session.record();
        disk.tell(move |storage| storage.store.save_progress(&record));
    }
}

fn show_result(
    session: Res<Session>,
    saved: Res<SavedResult>,
    mut phase: ResMut<NextState<Phase>>,
    mut commands: Commands,
) {
    let written = saved.of == Some(session.id);
    if written && session.quiet_for >= LAST_LOOK {
        phase.set(Phase::Result);
        commands.run_system_cached(InputGuard::raise);
    }
}
