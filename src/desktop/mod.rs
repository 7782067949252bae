//! Runs the arcade in a real window. This is everything that a headless test does without.

mod cursor;
mod display;
mod error_box;
mod failure;
mod keymap;
mod pacing;
#[cfg(target_os = "macos")]
mod quit_menu;
mod reader;
mod renderer;
mod requests;
mod screensaver;
mod size;
mod window;

use bevy::{
    log::{Level, LogPlugin},
    prelude::*,
    render::RenderPlugin,
};

use crate::{audio, engine, launch::Launch, text::t};

pub use error_box::tell_of_failure;
pub use failure::explain_failures;
pub use size::{LARGEST_WINDOW, SMALLEST_WINDOW};

/// Plays until the window closes. `size` overrides the remembered one.
pub fn run(launch: Launch, size: Option<UVec2>) -> Result<(), String> {
    // This comes first, so that a start that cannot work leaves no files behind.
    if !display::is_present() {
        return Err(t!("failure-no-display").into());
    }
    if display::is_wayland() {
        never_wait_for_opengl_frames();
    }
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    give_freed_memory_back();
    explain_failures(launch.folders.data.clone(), |failures| {
        let mut app = launch.build(|app, settings| {
            let plugins = engine::plugins(window::describe(settings, size))
                // `RUST_LOG` overrides this.
                .set(LogPlugin { level: Level::ERROR, filter: "off".into(), ..default() })
                .disable::<RenderPlugin>()
                .add_before::<RenderPlugin>(renderer::RendererPlugin(failures.clone()));
            app.add_plugins(plugins.disable::<bevy::app::PanicHandlerPlugin>());
        });
        failures.attach(&mut app);
        app.add_plugins((
            audio::thread::plugin,
            cursor::plugin,
            keymap::plugin,
            reader::plugin,
            pacing::plugin,
            renderer::plugin,
            requests::plugin,
            screensaver::plugin,
            size::plugin,
            window::plugin,
        ));
        #[cfg(target_os = "macos")]
        app.add_plugins(quit_menu::plugin);
        app.run()
    })
}

/// Stops Mesa's OpenGL from waiting for the compositor, which under Wayland would freeze the game
/// for as long as its window is hidden. wgpu offers no present mode for that.
fn never_wait_for_opengl_frames() {
    // SAFETY: no other thread has been started yet.
    unsafe { std::env::set_var("vblank_mode", "0") };
}

/// Makes the allocator return freed memory to the system.
///
/// Once it has seen one large block freed, glibc keeps later ones for reuse, and each thread keeps
/// its own small ones. Decoding music and sprites frees many, which would then stay for good.
#[cfg(all(target_os = "linux", target_env = "gnu"))]
pub fn give_freed_memory_back() {
    // SAFETY: this only sets the allocator's options, while no other thread is allocating.
    unsafe {
        libc::mallopt(libc::M_MMAP_THRESHOLD, 128 * 1024);
        libc::mallopt(libc::M_ARENA_MAX, 1);
    }
}
