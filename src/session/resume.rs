//! Continuing a round that was left unfinished.

use bevy::prelude::*;

use super::{RoundControl, RoundSetup, Session};
use crate::{
    navigation::{Phase, Screen},
    profile::{DiskThread, Notices},
    round::Act,
    store::{Fault, RoundId, RoundRecord},
    text::t,
    ui::{Callback, run_with},
};

/// Continues a stored round, unless another copy of the game has got to it first.
pub fn continue_round(id: RoundId) -> Callback {
    Callback::new(move |world| {
        world.resource::<DiskThread>().ask(
            move |storage| storage.store.claim(id),
            |claimed, world| run_with(restore, claimed).call(world),
        );
    })
}

fn restore(
    In(claimed): In<Result<Option<RoundRecord>, Fault>>,
    mut control: RoundControl,
    mut notices: ResMut<Notices>,
) {
    let still_wanted = match control.navigator.phase() {
        None => matches!(**control.navigator.screen, Screen::Menu | Screen::Night),
        Some(phase) => phase == Phase::Ready,
    };
    let record = match claimed {
        Ok(Some(record)) => record,
        Err(fault) => return notices.post_unreadable(&fault),
        Ok(None) => {
            if still_wanted {
                notices.post(t!("round-taken"));
            }
            return control.records.refresh(&control.disk);
        }
    };
    let restored = control.catalogue.listing(&record.mode).and_then(|listing| {
        let rules = listing.mode.version(record.rules_version)?;
        Some((listing, rules, rules.play_back(record.seed, &record.steps, record.clock).ok()?))
    });
    match restored {
        Some((listing, rules, round))
            if still_wanted && record.player == control.records.player() =>
        {
            let setup = RoundSetup {
                listing,
                rules,
                seed: record.seed,
                origin: record.origin,
                speed: record.speed,
            };
            let fresh = Session::new(setup, &control.records);
            *control.session =
                Session { round, id: record.id, started_at: record.started_at, ..fresh };
            control.session.seats =
                record.seats.map(|sitter| control.records.find_player(sitter?).cloned());
            control.session.seat(record.seats[1], &control.records);
            if control.session.is_timed() {
                control.session.round.act(Act::Pause);
            }
            control.take_up();
        }
        Some(_) => control.disk.tell(move |storage| storage.store.release(record.id)),
        None => {
            notices.post(t!("round-unplayable"));
            control.disk.tell(|storage| storage.store.finish(&super::stopped(record)));
            control.records.refresh(&control.disk);
        }
    }
}
