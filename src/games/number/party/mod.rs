//! The party games that are played with the ghost's candles. Each folder holds one, with its rules.

pub mod bat_count;
mod candles;
pub mod cursed;
pub mod ghost_hunt;

use bevy::prelude::*;

pub fn plugin(app: &mut App) {
    app.add_plugins((cursed::plugin, bat_count::plugin, ghost_hunt::plugin));
}
