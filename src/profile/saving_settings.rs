//! Saves the settings whenever they change.

use std::time::Duration;

use bevy::prelude::*;

use super::{DiskThread, Notices};
use crate::settings::ActiveSettings;

/// A save waits this long, since dragging the window's edge changes its size on every frame.
const SAVE_AFTER: Duration = Duration::from_millis(150);

pub fn plugin(app: &mut App) {
    app.add_systems(Last, save.after(bevy::window::ExitSystems));
}

fn save(
    settings: Res<ActiveSettings>,
    disk: Res<DiskThread>,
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
        disk.ask(
            move |storage| storage.save_settings(&settings),
            |saved, world| saved.unwrap_or_else(|why| world.resource_mut::<Notices>().post(why)),
        );
    }
}
