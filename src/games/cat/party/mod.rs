//! The party games that are played on the pumpkin patch. Each folder holds one, with its rules.

mod computer_paw;
pub mod hide_and_seek;
pub mod night_watch;
mod patch;
mod pushes;
pub mod scramble;

use bevy::prelude::*;

pub fn plugin(app: &mut App) {
    app.add_plugins((scramble::plugin, hide_and_seek::plugin, night_watch::plugin, pushes::plugin));
}
