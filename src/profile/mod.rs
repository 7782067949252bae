//! Who is playing, what is on record of them, and the thread that does all disk work.

mod aids;
mod disk;
mod face;
mod notices;
mod outfit;
mod player;
mod preferences;
mod records;
mod replies;
mod saving_settings;

mod zone;

use bevy::prelude::*;

pub use disk::{DiskThread, Storage};
pub use face::{Face, Faces, Portrait};
pub use notices::Notices;
pub use outfit::Outfit;
pub use player::{CurrentPlayer, SecondPlayer, SignIn};
pub use preferences::Preferences;
pub use records::Records;
pub use replies::Replies;
pub use zone::LocalZone;

/// The app must already hold a [`DiskThread`] and its [`Replies`].
pub fn plugin(app: &mut App) {
    app.init_resource::<SecondPlayer>().add_plugins((
        aids::plugin,
        disk::plugin,
        notices::plugin,
        replies::plugin,
        saving_settings::plugin,
        zone::plugin,
    ));
}
