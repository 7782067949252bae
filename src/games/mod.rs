//! The list of games. This is the only file outside a game's folder that names one.

pub mod cards;
pub mod cat;
pub mod number;

use bevy::prelude::*;

/// In the order of the menu.
pub fn plugin(app: &mut App) {
    app.add_plugins((cat::CatPlugin, cards::CardsPlugin, number::NumberPlugin));
}
