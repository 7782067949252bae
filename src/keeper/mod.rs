//! The arcade's link to the disk. All of that work is done in order, on one thread of its own.

mod notices;
mod preferences;
mod profile;
mod worker;

use bevy::prelude::*;

pub use notices::Notices;
pub use preferences::{Preferences, change_settings};
pub use profile::{Profile, Records, Zone};
pub use worker::{Files, Keeper};

/// The app must already hold a [`Keeper`] and its [`Preferences`].
pub fn plugin(app: &mut App) {
    app.add_plugins((notices::plugin, preferences::plugin, profile::plugin))
        .add_systems(First, worker::deliver_replies);
}
