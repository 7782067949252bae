//! Leaving the arcade, by the menu or by closing the window.

use bevy::window::WindowCloseRequested;

use crate::{prelude::*, session::RoundControl};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, quit.run_if(on_message::<WindowCloseRequested>));
}

/// Asks first if there are rounds that are only in memory.
pub fn quit(disk: Res<DiskThread>) {
    let last_try = |storage: &mut crate::profile::Storage| {
        storage.store.retry();
        storage.store.trouble().filter(|trouble| trouble.unsaved_rounds > 0)
    };
    disk.ask(last_try, |trouble, world| {
        let exit = Callback::write(AppExit::Success);
        let Some(trouble) = trouble else { return exit.call(world) };
        run(|mut control: RoundControl| control.pause()).call(world);
        let text = t!("quit-question", rounds = trouble.unsaved_rounds);
        Question::new(t!("quit-title"), text, t!("quit-anyway"), exit).ask().call(world);
    });
}
