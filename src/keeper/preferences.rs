//! The settings in force, saved whenever they change.

use std::time::Duration;

use bevy::prelude::*;

use super::{Keeper, Notices};
use crate::{store::Settings, ui::Deed};

/// Dragging the window's edge changes its size on every frame.
const SAVE_AFTER: Duration = Duration::from_millis(150);

pub fn plugin(app: &mut App) {
    app.add_systems(Last, save.after(bevy::window::ExitSystems));
}

#[derive(Resource, Deref, DerefMut)]
pub struct Preferences(pub Settings);

pub fn change_settings(change: impl Fn(&mut Settings) + Send + Sync + 'static) -> Deed {
    Deed::new(move |world| change(&mut world.resource_mut::<Preferences>()))
}

fn save(
    settings: Res<Preferences>,
    keeper: Res<Keeper>,
    time: Res<Time<Real>>,
    exits: MessageReader<AppExit>,
    mut due: Local<Option<Duration>>,
) {
    if settings.is_changed() && !settings.is_added() {
        *due = Some(time.elapsed() + SAVE_AFTER);
    }
    // Saving on the way out makes up for a failed save, and leaves a file for people to edit.
    if due.take_if(|due| time.elapsed() >= *due).is_some() || !exits.is_empty() {
        let settings = settings.0.clone();
        keeper.ask(
            move |files| files.settings.save(&settings),
            |saved, world| saved.unwrap_or_else(|why| world.resource_mut::<Notices>().post(why)),
        );
    }
}
