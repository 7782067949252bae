//! Keeps the store up with the round in play.

use bevy::prelude::*;

use super::{Session, round::Status};
use crate::{
    profile::{DiskThread, Notices},
    round::{Act, Rulebook},
    store::{Fault, Origin, RoundId, RoundRecord, Store},
    text::t,
};

pub fn plugin(app: &mut App) {
    app.add_systems(Last, save_in_play.after(bevy::window::ExitSystems));
}

/// The store has taken a round as finished, so `progress` can now pay for it.
#[derive(Event)]
pub struct RoundFinished(pub RoundId);

pub(super) fn begin(session: &Session, disk: &DiskThread) {
    let (id, record) = (session.id(), session.record());
    disk.ask(
        move |storage| {
            storage.store.save_progress(&record);
            Ok(storage.store.round(id)?.map(|stored| stored.origin))
        },
        move |stored: Result<_, Fault>, world| match stored {
            Ok(origin) => follow_stored_origin(id, origin, world),
            Err(fault) => world.resource_mut::<Notices>().post_unreadable(&fault),
        },
    );
}

/// The store makes a night's try into practice if another copy of the game has begun one.
fn follow_stored_origin(id: RoundId, stored: Option<Origin>, world: &mut World) {
    let mut session = world.resource_mut::<Session>();
    if let Some(origin) = stored.filter(|&it| session.id() == id && session.setup.origin != it) {
        session.setup.origin = origin;
        world.resource_mut::<Notices>().post(t!("night-tried-elsewhere"));
    }
}

pub(super) fn finish(record: RoundRecord, disk: &DiskThread) {
    end(record.id, disk, move |store| store.finish(&record));
}

/// Has the store end a round with `work`, and then triggers [`RoundFinished`].
fn end(id: RoundId, disk: &DiskThread, work: impl FnOnce(&mut Store) + Send + 'static) {
    disk.ask(|storage| work(&mut storage.store), move |(), world| world.trigger(RoundFinished(id)));
}

/// Saves a round that the player has left, so that it waits or else is over.
pub(super) fn put_away(session: &Session, disk: &DiskThread) {
    let (id, is_timed) = (session.id(), session.setup.listing.mode.timed);
    if session.setup.waits() {
        save_progress(session, disk);
        return disk.tell(move |storage| storage.store.release(id));
    }
    let record = session.final_record();
    end(id, disk, move |store| abandon(store, &record, is_timed));
}

/// Ends a waiting round with the score that it has, unless another copy has taken it up.
pub(super) fn end_waiting(id: RoundId, rulebook: Rulebook, disk: &DiskThread) {
    end(id, disk, move |store| {
        if let Ok(Some(record)) = store.claim(id) {
            let is_timed = rulebook.mode(record.mode).is_none_or(|mode| mode.timed);
            abandon(store, &record.stopped(), is_timed);
        }
    });
}

/// Someone who looked at a deal and left has not played a round, so it is not recorded.
fn abandon(store: &mut Store, record: &RoundRecord, is_timed: bool) {
    let has_moved = record.steps.iter().any(|step| matches!(step.act, Act::Play(_)));
    if has_moved || is_timed || matches!(record.origin, Origin::Night { .. }) {
        store.finish(record);
    } else {
        store.discard(record.id);
    }
}

pub(super) fn save_progress(session: &Session, disk: &DiskThread) {
    let record = session.record();
    disk.tell(move |storage| storage.store.save_progress(&record));
}

fn save_in_play(
    mut session: ResMut<Session>,
    disk: Res<DiskThread>,
    exits: MessageReader<AppExit>,
) {
    if session.status == Status::InPlay && (session.take_need_to_save() || !exits.is_empty()) {
        save_progress(&session, &disk);
    }
}
