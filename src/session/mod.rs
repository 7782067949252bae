//! The round in play: how it starts, its clock, its moves, its score, saving it and watching one.

mod clock;
mod control;
mod moves;
mod parts;
mod request;
mod round;
mod saving;
mod score;
mod start;
mod watch;

use bevy::prelude::*;

pub use clock::Countdown;
pub use control::RoundControl;
pub use moves::{Current, Happened, Moves, Refused, Register, host_move};
pub use request::RoundRequest;
pub use round::{Change, FULL_SPEED, RoundSetup, Session};
pub use saving::RoundFinished;
pub use score::{Score, ScoreChanged};
pub use start::{Seeds, waiting_in};
pub use watch::{Watching, load_and_watch, watch, watch_file};

use crate::{
    catalogue::Catalogue,
    store::Origin,
    ui::{Present, PresentSystems, Respond},
};

/// Add this plugin after the games have registered and a player has signed in.
pub fn plugin(app: &mut App) {
    let catalogue = app.world().resource::<Catalogue>();
    let listing = catalogue.games[0].cabinet.default_listing();
    let setup = RoundSetup::new(listing, listing.mode.latest(), 0, Origin::Seeded, FULL_SPEED);
    let session = Session::deal(setup, catalogue, app.world().resource());
    app.insert_resource(session)
        .configure_sets(Present, RoundSystems::Relay.in_set(PresentSystems::Prepare))
        .configure_sets(
            Present,
            (RoundSystems::Spawn, RoundSystems::Show).chain().in_set(PresentSystems::Scenes),
        )
        .configure_sets(Respond, RoundSystems::Input)
        .add_plugins((clock::plugin, control::plugin, moves::plugin, parts::plugin))
        .add_plugins((saving::plugin, score::plugin, start::plugin, watch::plugin));
}

/// These are in the order in which a press passes through them.
#[derive(SystemSet, Debug, Clone, PartialEq, Eq, Hash)]
pub enum RoundSystems {
    /// A game turns `Pressed` into [`Moves`], in the `Respond` schedule.
    Input,
    /// The round's clock runs on, in `Update`.
    Clock,
    /// [`Current`], [`Happened`], [`Countdown`] and [`Score`] catch up, in `Present`.
    Relay,
    /// A game spawns and despawns what comes and goes, in `Present`.
    Spawn,
    /// A game animates, sounds and speaks, in `Present`.
    Show,
}
