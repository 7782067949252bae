//! The arcade in a real window: everything that a headless test does without.

mod cursor;
mod drawing;
mod errands;
mod failure;
mod keymap;
mod reader;
mod rest;
mod window;

use bevy::{
    log::{Level, LogPlugin},
    prelude::*,
    render::RenderPlugin,
};

use crate::{audio, engine, launch::Launch};

pub use failure::explain_panics;
pub use window::{LARGEST_WINDOW, SMALLEST_WINDOW};

/// Plays until the window closes. `size` overrides the remembered one.
pub fn run(launch: Launch, size: Option<UVec2>) -> Result<(), String> {
    failure::check_for_display()?;
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    give_large_blocks_back();
    explain_panics(launch.folders.data.clone(), || {
        let mut app = launch.build(|app, settings| {
            let plugins = engine::plugins()
                .set(WindowPlugin {
                    primary_window: Some(window::describe(settings, size)),
                    ..default()
                })
                // `RUST_LOG` overrides this.
                .set(LogPlugin { level: Level::ERROR, filter: "off".into(), ..default() })
                // The first picture then has everything in it.
                .set(RenderPlugin { synchronous_pipeline_compilation: true, ..default() });
            app.add_plugins(plugins);
        });
        app.add_plugins((
            audio::speakers::plugin,
            cursor::plugin,
            drawing::plugin,
            errands::plugin,
            keymap::plugin,
            reader::plugin,
            rest::plugin,
            window::plugin,
        ));
        app.run()
    })
}

/// Once it has seen one large block freed, glibc keeps later ones for reuse. Decoding music and
/// sprites frees many, which would then stay with the process for good.
#[cfg(all(target_os = "linux", target_env = "gnu"))]
fn give_large_blocks_back() {
    // SAFETY: this only sets one of the allocator's options, before any other thread has started.
    unsafe { libc::mallopt(libc::M_MMAP_THRESHOLD, 128 * 1024) };
}
