//! Turns the ways in which the engine gives up into a few words about what to do.

use std::{
    backtrace::Backtrace,
    panic::{self, AssertUnwindSafe},
    path::PathBuf,
    sync::{Arc, OnceLock},
};

use bevy::app::AppExit;

use crate::store::write_new;

const NO_DISPLAY: &str = "there is no display to open a window on. Start the game from a desktop \
    session (X11 or Wayland), or play in this terminal with `black-cat-arcade text`.";
const NO_DRIVER: &str = "no graphics driver was found. Install or update your Vulkan, Metal or \
    DirectX 12 driver (on Debian or Ubuntu: `sudo apt install libvulkan1 mesa-vulkan-drivers`), or \
    play in this terminal with `black-cat-arcade text`.";
const NO_KEYBOARD_LIBRARY: &str = "a system library is missing. On Debian or Ubuntu: \
    `sudo apt install libxkbcommon-x11-0 libxcursor1 libxi6 libx11-xcb1`.";

/// Asked before anything is opened, so that a start that cannot work leaves no files behind.
pub fn check_for_display() -> Result<(), String> {
    let is_set = |name| std::env::var_os(name).is_some_and(|value| !value.is_empty());
    let has_display = !cfg!(target_os = "linux")
        || ["DISPLAY", "WAYLAND_DISPLAY", "WAYLAND_SOCKET"].into_iter().any(is_set);
    if has_display { Ok(()) } else { Err(NO_DISPLAY.into()) }
}

fn known_cause(message: &str) -> Option<&'static str> {
    let causes = [
        ("LibraryOpenError", NO_KEYBOARD_LIBRARY),
        ("libxkbcommon", NO_KEYBOARD_LIBRARY),
        ("Failed to build event loop", NO_DISPLAY),
        ("Unable to find a GPU", NO_DRIVER),
        ("Failed to create wgpu surface", NO_DRIVER),
    ];
    causes.into_iter().find(|(sign, _)| message.contains(sign)).map(|(_, advice)| advice)
}

/// Unwinding drops the app, and with it the keeper, which first finishes every write.
pub fn explain_panics(data_folder: PathBuf, play: impl FnOnce() -> AppExit) -> Result<(), String> {
    let explanation = Arc::new(OnceLock::new());
    let first = Arc::clone(&explanation);
    panic::set_hook(Box::new(move |panic| {
        // Kira may panic on a thread of its own when the sound device goes. Play goes on.
        let in_audio = |file: &str| ["kira-", "cpal-"].iter().any(|name| file.contains(name));
        if !panic.location().is_some_and(|location| in_audio(location.file())) {
            let message = panic.to_string();
            first.get_or_init(|| {
                known_cause(&message).map_or_else(|| report(&data_folder, &message), String::from)
            });
        }
    }));
    match (panic::catch_unwind(AssertUnwindSafe(play)), explanation.get()) {
        (Ok(AppExit::Error(code)), None) if code.get() == 1 => {
            Err("the display or its driver stopped working. Your round is saved: start the game again to continue it.".into())
        }
        (_, Some(explanation)) => Err(explanation.clone()),
        (Ok(_), None) => Ok(()),
        (Err(_), None) => Err("the sound system failed. Check the sound device, and start the game again.".into()),
    }
}

fn report(data_folder: &std::path::Path, message: &str) -> String {
    let text = format!("{}\n\n{message}\n\n{}", crate::about(), Backtrace::force_capture());
    let stem =
        format!("black-cat-arcade-crash-{}", jiff::Timestamp::now().strftime("%Y-%m-%d-%H%M%S"));
    let written = write_new(data_folder, &stem, "txt", &text)
        .or_else(|_| write_new(&std::env::temp_dir(), &stem, "txt", &text));
    let report = written.map_or_else(
        |_| format!("The cause: {message}"),
        |path| format!("A report is in {}", path.display()),
    );
    format!(
        "something went wrong, sorry. Your round is saved: start the game again to continue it. {report}"
    )
}
