//! Nine Lives: a run up the lighthouse, through rooms that the games offer.

pub mod advice;
mod book;
mod bosses;
mod cats;
mod doors;
mod hand;
mod heights;
mod hud;
mod lamp;
mod landing;
mod ledger;
mod lessons;
mod listing;
mod lobby;
mod offer;
mod result;
pub mod rules;
mod shop;
mod stairs;
pub mod tally;
mod unlocks;
mod words;

use crate::{
    prelude::*,
    round::GameId,
    screens::host_views::{AddHostView, HostView},
};
use rules::{Event, Run};

const ID: GameId = GameId::new("lives");
/// The pages between rooms are this many letters wide, if the window has room.
const PAGE_EMS: f32 = 55.;
/// A window that is this many letters wide has room for two columns.
const TWO_COLUMNS_FROM: f32 = 54.;

pub fn plugin(app: &mut App) {
    app.register_host(&listing::HOST)
        .register_event::<Event>()
        .add_plugins((advice::plugin, book::plugin, heights::plugin, hud::plugin, landing::plugin))
        .add_plugins((lessons::plugin, tally::plugin, unlocks::plugin))
        .add_host_view(ID, HostView::Lobby, lobby::lobby)
        .add_host_view(ID, HostView::Aside, ledger::in_force)
        .add_host_view(ID, HostView::Result, result::result);
}

fn run_of(session: &Session) -> Option<&Run> {
    session.round().of()
}
