//! Party Night: two to four seats, and an evening of the party modes that the games bring.

mod between;
mod devices;
mod gathering;
mod hud;
mod listing;
mod lobby;
mod podium;
pub mod rules;
mod seat;

use bevy::prelude::*;

use crate::{
    screens::host::{FillSlot, Slot},
    session::{Catalogue, MakeMove, RegisterGame, Session},
    ui::Callback,
};
use rules::{Evening, Move};

const ID: &str = "party";

/// The games must have registered.
pub fn plugin(app: &mut App) {
    let game = listing::game(app.world().resource::<Catalogue>());
    app.register_game::<Evening>(game)
        .add_plugins((between::plugin, devices::plugin, gathering::plugin, podium::plugin))
        .add_plugins((lobby::plugin, seat::plugin))
        .fill_slot(ID, Slot::Hud, hud::scores);
}

fn evening(session: &Session) -> Option<&Evening> {
    Some(session.round.of::<Evening>()?.rules())
}

fn make_move(play: Move) -> Callback {
    Callback::new(move |world| _ = world.write_message(MakeMove::<Evening>::of_nobody(play)))
}
