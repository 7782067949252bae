//! Black Cat Arcade. `docs/architecture.md` is the map.
//!
//! The library exists for its executable: [`run`] is all that it promises.

mod audio;
mod catalogue;
mod cli;
mod desktop;
mod embedded;
mod engine;
mod errands;
mod games;
mod input;
#[cfg(test)]
mod journeys;
mod keeper;
mod launch;
mod navigation;
mod round;
mod screens;
mod session;
mod share;
mod store;
mod ui;
mod wardrobe;

pub use cli::run;

use bevy::prelude::*;

/// The whole arcade. It runs with or without a window, once [`launch::Launch`] has prepared the app.
fn arcade(app: &mut App) {
    app.add_message::<errands::Errand>().add_plugins((
        navigation::plugin,
        input::plugin,
        ui::plugin,
        audio::plugin,
        keeper::plugin,
        session::plugin,
        screens::plugin,
        games::plugin,
    ));
}

/// The version and the system, for a report.
fn about() -> String {
    use std::env::consts::{ARCH, OS};
    format!("Version: {}\nSystem: {OS} {ARCH}", env!("CARGO_PKG_VERSION"))
}
