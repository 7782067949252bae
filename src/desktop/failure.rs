//! Turns the ways in which the engine gives up into a few words about what to do.

use std::{
    backtrace::Backtrace,
    io::{self, IsTerminal, Write},
    panic::{self, AssertUnwindSafe},
    path::{Path, PathBuf},
    sync::{Arc, Mutex, OnceLock, PoisonError},
    time::Duration,
};

use bevy::app::AppExit;

use crate::{
    about,
    store::write_new,
    text::{Phrase, t},
};

/// How long a panic has to unwind and finish saving, before the process is ended without it.
const UNWINDING_TIME: Duration = Duration::from_secs(4);

/// Prints it, and shows it in a box if there is no terminal to print it on.
pub fn tell_of_failure(message: &str) {
    writeln!(io::stderr(), "black-cat-arcade: {message}").ok();
    if !io::stderr().is_terminal() {
        rfd::MessageDialog::new()
            .set_level(rfd::MessageLevel::Error)
            .set_title(t!("arcade-title"))
            .set_description(t!("failure-box", cause = message))
            .show();
    }
}

fn is_set(variable: &str) -> bool {
    std::env::var_os(variable).is_some_and(|value| !value.is_empty())
}

pub fn is_wayland() -> bool {
    cfg!(target_os = "linux") && (is_set("WAYLAND_DISPLAY") || is_set("WAYLAND_SOCKET"))
}

fn no_display() -> Phrase {
    t!("failure-no-display")
}

/// Asked before anything is opened, so that a start that cannot work leaves no files behind.
pub fn check_for_display() -> Result<(), String> {
    let has_display = !cfg!(target_os = "linux") || is_set("DISPLAY") || is_wayland();
    if has_display { Ok(()) } else { Err(no_display().into()) }
}

fn known_cause(message: &str) -> Option<Phrase> {
    let mentions = |signs: &[&str]| signs.iter().any(|sign| message.contains(sign));
    if mentions(&["LibraryOpenError", "libxkbcommon"]) {
        Some(t!("failure-no-library"))
    } else if mentions(&["Unable to find a GPU", "Failed to create wgpu surface"]) {
        Some(t!("failure-no-driver"))
    } else {
        mentions(&["Failed to build event loop"]).then(no_display)
    }
}

/// Unwinding drops the app, and with it the disk thread, which first finishes every write.
pub fn explain_panics(data_folder: PathBuf, play: impl FnOnce() -> AppExit) -> Result<(), String> {
    let explanation = Arc::new(OnceLock::new());
    let has_returned = Arc::new(Mutex::new(false));
    let (first, watched) = (Arc::clone(&explanation), Arc::clone(&has_returned));
    panic::set_hook(Box::new(move |panic| {
        // Kira may panic on a thread of its own when the sound device goes. Play goes on.
        let in_audio = |file: &str| ["kira-", "cpal-"].iter().any(|name| file.contains(name));
        if !panic.location().is_some_and(|location| in_audio(location.file())) {
            let message = panic.to_string();
            first.get_or_init(|| {
                let explanation =
                    known_cause(&message).unwrap_or_else(|| report(&data_folder, &message)).text;
                end_if_stuck(explanation.clone(), Arc::clone(&watched));
                explanation
            });
        }
    }));
    let outcome = panic::catch_unwind(AssertUnwindSafe(play));
    *has_returned.lock().unwrap_or_else(PoisonError::into_inner) = true;
    match (outcome, explanation.get()) {
        (Ok(AppExit::Error(code)), None) if code.get() == 1 => Err(t!("failure-display").into()),
        (_, Some(explanation)) => Err(explanation.clone()),
        (Ok(_), None) => Ok(()),
        (Err(_), None) => Err(t!("failure-sound").into()),
    }
}

/// A panic on another thread, or inside one of the system's callbacks, may never unwind the app.
fn end_if_stuck(explanation: String, has_returned: Arc<Mutex<bool>>) {
    std::thread::spawn(move || {
        std::thread::sleep(UNWINDING_TIME);
        // Held to the end, so that the failure cannot be told twice.
        let has_returned = has_returned.lock().unwrap_or_else(PoisonError::into_inner);
        if !*has_returned {
            tell_of_failure(&explanation);
            std::process::exit(1);
        }
    });
}

fn report(data_folder: &Path, message: &str) -> Phrase {
    let text =
        format!("{}\n\n{message}\n\n{}", about::version_and_system(), Backtrace::force_capture());
    let stem =
        format!("black-cat-arcade-crash-{}", jiff::Timestamp::now().strftime("%Y-%m-%d-%H%M%S"));
    let written = write_new(data_folder, &stem, "txt", &text)
        .or_else(|_| write_new(&std::env::temp_dir(), &stem, "txt", &text));
    let report = written.map_or_else(
        |_| t!("failure-cause", cause = message),
        |path| t!("failure-report", path = path.display().to_string()),
    );
    t!("failure-crash", report = report.text)
}
