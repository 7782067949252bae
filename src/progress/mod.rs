//! What a finished round earns: medals, goals and tickets, and the looks that those bring.

mod earnings;
mod goals;
mod medal;
pub mod packs;
pub mod tickets;
mod wardrobe;

use bevy::prelude::*;

pub use earnings::{Earnings, settle_all};
pub use goals::Goal;
pub use medal::Medal;
pub use wardrobe::{Look, Outfits, Prize, WARDROBE};

pub fn plugin(app: &mut App) {
    app.add_plugins((earnings::plugin, packs::plugin, wardrobe::plugin));
}
