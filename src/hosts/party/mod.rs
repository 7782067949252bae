//! Party Night: two to four seats, and an evening of the party modes that the games bring.

mod between;
mod devices;
mod hud;
mod line_up;
mod listing;
mod lobby;
mod podium;
mod remembered;
pub mod rules;
mod seat;

use crate::{
    prelude::*,
    round::GameId,
    screens::host_views::{AddHostView, HostView},
};
use rules::Evening;

const ID: GameId = GameId::new("party");

pub fn plugin(app: &mut App) {
    app.register_host(&listing::HOST)
        .add_plugins((between::plugin, devices::plugin, line_up::plugin, podium::plugin))
        .add_page(Screen::Seat, seat::page)
        .add_host_view(ID, HostView::Lobby, lobby::page)
        .add_host_view(ID, HostView::Hud, hud::scores)
        .add_host_view(ID, HostView::Rules, listing::rules);
}

fn evening(session: &Session) -> Option<&Evening> {
    session.round().of()
}
