//! Porch mode, in which the arcade can be left with visitors. `docs/porch.md` describes it.
//!
//! It works on the rest of the game from outside. [`entrance`] swaps the household's store for the
//! visitors', [`limits`] shuts every way out but the [`gate`], and three pages are replaced.

mod entrance;
mod gate;
mod limits;
mod owner;
mod result;
mod show;
mod start;
mod sum;
mod tonight;
mod turn;
mod visitor;

pub use entrance::enter;
pub use show::Show;

use crate::{navigation::Unattended, prelude::*, round::GameId};

pub struct PorchPlugin {
    /// Visitors may play these hosts, beside the first mode of each game.
    pub hosts: Vec<GameId>,
}

impl Plugin for PorchPlugin {
    fn build(&self, app: &mut App) {
        app.insert_resource(OfferedHosts(self.hosts.clone()))
            .add_plugins((entrance::plugin, limits::plugin, start::plugin, visitor::plugin))
            .add_plugins((turn::plugin, result::plugin, tonight::plugin, show::plugin))
            .add_plugins((gate::plugin, sum::plugin, owner::plugin));
    }
}

#[derive(Resource)]
struct OfferedHosts(Vec<GameId>);

fn on_the_porch(unattended: Option<Res<Unattended>>) -> bool {
    unattended.is_some()
}

/// Says whether the round in the session is one of a game's own, and not a host's.
fn is_classic(session: Res<Session>, catalogue: Res<Catalogue>) -> bool {
    catalogue.game(session.setup.listing.cabinet.id).is_some()
}

/// Splits a message that is a list. Its items are set apart by commas in every language.
fn items(list: &str) -> impl Iterator<Item = &str> + Clone {
    list.split(',').map(str::trim)
}
