//! Continuing a round that was left unfinished.

use bevy::prelude::*;

use super::{Flow, Session, Ticket};
use crate::{
    catalogue::Listing,
    keeper::{Keeper, Notices},
    navigation::Screen,
    round::Act,
    store::{RoundId, RoundRecord},
    ui::{Deed, run_with},
};

/// Continues a stored round, unless another copy of the game has got to it first.
pub fn continue_round(id: RoundId) -> Deed {
    Deed::new(move |world| {
        world.resource::<Keeper>().ask(
            move |files| files.store.claim(id),
            |claimed, world| run_with(restore, claimed).perform(world),
        );
    })
}

fn restore(In(claimed): In<Option<RoundRecord>>, mut flow: Flow, mut notices: ResMut<Notices>) {
    let still_wanted = matches!(**flow.navigator.screen, Screen::Menu | Screen::Night)
        && flow.navigator.phase().is_none();
    let Some(record) = claimed else {
        if still_wanted {
            notices
                .post("That round is being played in another window, or has ended there.".into());
        }
        return flow.profile.refresh(&flow.keeper);
    };
    let restored = Listing::find(&record.mode)
        .filter(|listing| listing.mode.rules_version == record.rules_version)
        .and_then(|listing| {
            Some((listing, listing.mode.play_back(record.seed, &record.steps, record.clock).ok()?))
        });
    match restored {
        Some((listing, round)) if still_wanted && record.player == flow.profile.player.id => {
            let ticket = Ticket::new(listing, record.seed, record.origin, record.speed);
            let fresh = Session::new(ticket, &flow.profile);
            *flow.session =
                Session { round, id: record.id, started_at: record.started_at, ..fresh };
            if listing.mode.timed {
                flow.session.round.act(Act::Pause).ok();
            }
            flow.take_up();
        }
        Some(_) => flow.keeper.tell(move |files| files.store.release(record.id)),
        None => {
            notices.post(
                "That round cannot be played on in this version. Its score so far is kept.".into(),
            );
            flow.keeper.tell(|files| files.store.finish(&super::stopped(record)));
            flow.profile.refresh(&flow.keeper);
        }
    }
}
