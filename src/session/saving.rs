//! Keeps the store up with the round in play.

use bevy::prelude::*;

use super::{Session, stopped};
use crate::{
    catalogue::Listing,
    keeper::{Keeper, Profile, Records},
    navigation::Phase,
    round::{Act, Millis},
    store::{Origin, Placing, RoundId, RoundRecord, Store},
    ui::Guard,
    wardrobe::{self, Goal},
};

/// How much of a ticking clock a killed game may lose.
const SAVE_EVERY: Millis = 400;
/// Seconds for which the last move stays on show.
const LAST_LOOK: f32 = 0.6;

pub fn plugin(app: &mut App) {
    app.init_resource::<Standing>()
        .add_systems(
            Update,
            show_result.after(super::SessionSystems::Relay).run_if(in_state(Phase::Ending)),
        )
        .add_systems(Last, save_progress.after(bevy::window::ExitSystems));
}

/// What the store had to say once the round was written.
#[derive(Resource, Default)]
pub struct Standing {
    /// The round, and how many steps it had.
    of: Option<(RoundId, usize)>,
    pub placing: Option<Placing>,
    pub goals_reached: Vec<&'static Goal>,
}

pub(super) fn begin(session: &mut Session, profile: &mut Profile, keeper: &Keeper) {
    session.open = true;
    let record = session.record();
    keeper.tell(move |files| {
        files.store.save_progress(&record);
        for other in files.store.unfinished(record.player) {
            if let Some(other) = files.store.claim(other.id) {
                abandon(&mut files.store, stopped(other));
            }
        }
    });
    profile.records.unfinished.clear();
    profile.refresh(keeper);
}

/// Someone who looked at a deal and left has not played a round.
fn abandon(store: &mut Store, record: RoundRecord) {
    let moved = record.steps.iter().any(|step| matches!(step.act, Act::Play(_)));
    let timed = Listing::find(&record.mode).is_none_or(|listing| listing.mode.timed);
    if moved || timed || matches!(record.origin, Origin::Night { .. }) {
        store.finish(&record);
    } else {
        store.discard(record.id);
    }
}

/// Records the round if it is over, or else saves it between two parts.
pub(super) fn conclude(session: &mut Session, keeper: &Keeper) {
    let (record, over) = (session.record(), session.round.is_over());
    let (of, player) = (Some((record.id, record.steps.len())), record.player);
    session.open = !over;
    keeper.ask(
        move |files| {
            let store = &mut files.store;
            let before = store.totals(player);
            if over {
                store.finish(&record)
            } else {
                store.save_progress(&record)
            }
            let records = Records::load(store, player);
            let goals_reached = wardrobe::newly_reached(&before, &records.totals);
            (Standing { of, placing: store.placing(record.id), goals_reached }, records)
        },
        move |(standing, records), world| {
            *world.resource_mut() = standing;
            world.resource_mut::<Profile>().accept(player, records);
        },
    );
}

pub(super) fn discard(session: &mut Session, keeper: &Keeper) {
    let id = session.id;
    session.open = false;
    keeper.tell(move |files| files.store.discard(id));
}

/// Leaving ends a round, except the night's one try, which waits to be continued.
pub(super) fn put_away(session: &mut Session, profile: &Profile, keeper: &Keeper) {
    if !std::mem::take(&mut session.open) {
        return;
    }
    if session.ticket.is_scored_night() {
        let record = session.record();
        keeper.tell(move |files| {
            files.store.save_progress(&record);
            files.store.release(record.id);
        });
    } else {
        let record = session.final_record();
        keeper.tell(|files| abandon(&mut files.store, record));
    }
    profile.refresh(keeper);
}

fn save_progress(
    session: Res<Session>,
    keeper: Res<Keeper>,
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
        keeper.tell(move |files| files.store.save_progress(&record));
    }
}

fn show_result(
    session: Res<Session>,
    standing: Res<Standing>,
    mut phase: ResMut<NextState<Phase>>,
    mut commands: Commands,
) {
    let written = standing.of == Some((session.id, session.round.steps().len()));
    if written && session.quiet_for >= LAST_LOOK {
        phase.set(Phase::Result);
        commands.run_system_cached(Guard::raise);
    }
}
