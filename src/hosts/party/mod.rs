//! Party Night: two to four seats, and an evening of the party games that the classics bring.

mod choices;
mod devices;
mod hud;
mod joining;
mod line_up;
mod listing;
mod lobby;
mod nudges;
mod pause;
mod paws;
mod podium;
mod programme;
mod ready;
mod remembered;
pub mod rules;
mod seat;
mod standings;

use crate::{
    catalogue::PartyInfo,
    prelude::*,
    round::{GameId, party::PartyMode},
    screens::host_views::{AddHostView, HostView},
};
use rules::Evening;

const ID: GameId = GameId::new("party");

pub fn plugin(app: &mut App) {
    app.register_host(&listing::HOST)
        .add_plugins((line_up::plugin, joining::plugin, devices::plugin))
        .add_plugins((choices::plugin, paws::plugin, nudges::plugin, podium::plugin))
        .add_page(Screen::Seat, seat::page)
        .add_host_view(ID, HostView::Lobby, lobby::page)
        .add_host_view(ID, HostView::Between, ready::page)
        .add_host_view(ID, HostView::Between, standings::page)
        .add_host_view(ID, HostView::Hud, hud::scores)
        .add_host_view(ID, HostView::Hint, hud::controls)
        .add_host_view(ID, HostView::Pause, pause::ask_for_device)
        .add_host_view(ID, HostView::Aside, pause::change_seats)
        .add_host_view(ID, HostView::Rules, listing::rules);
}

fn evening(session: &Session) -> Option<&Evening> {
    session.round().of()
}

fn info_of(mode: &PartyMode, catalogue: &Catalogue) -> Option<&'static PartyInfo> {
    catalogue.parties().find(|info| info.mode == mode)
}
