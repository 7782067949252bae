//! The arcade in a real window: everything that a headless test does without.

mod composite;
mod cursor;
mod errands;
mod failure;
mod keymap;
mod reader;
mod rest;
mod window;

use bevy::{
    log::{Level, LogPlugin},
    prelude::*,
    render::{RenderPlugin, pipelined_rendering::PipelinedRenderingPlugin},
};

use crate::{audio, launch::Launch};

pub use failure::explain_panics;
pub use window::{LARGEST_WINDOW, SMALLEST_WINDOW};

/// Plays until the window closes. `size` overrides the remembered one.
pub fn run(launch: Launch, size: Option<UVec2>) -> Result<(), String> {
    failure::check_for_display()?;
    explain_panics(launch.folders.data.clone(), || {
        let mut app = launch.build(|app, settings| {
            let plugins = DefaultPlugins
                .set(WindowPlugin {
                    primary_window: Some(window::describe(settings, size)),
                    ..default()
                })
                // `RUST_LOG` overrides this.
                .set(LogPlugin { level: Level::ERROR, filter: "off".into(), ..default() })
                // The first picture then has everything in it.
                .set(RenderPlugin { synchronous_pipeline_compilation: true, ..default() })
                // It would put a frame between a press and its picture.
                .disable::<PipelinedRenderingPlugin>();
            app.add_plugins(plugins);
        });
        app.add_plugins((
            audio::speakers::plugin,
            composite::plugin,
            cursor::plugin,
            errands::plugin,
            keymap::plugin,
            reader::plugin,
            rest::plugin,
            window::plugin,
        ));
        app.run()
    })
}
