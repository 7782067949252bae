//! Turns the ways in which the game can fail into a few words about what to do.
//!
//! A panic on the main thread ends the game. A panic on any other thread costs only the work of
//! that thread, unless the main thread then gives up too.

use std::{
    backtrace::Backtrace,
    io::{self, Write},
    panic::{self, AssertUnwindSafe},
    path::{Path, PathBuf},
    sync::{
        Arc, Mutex, MutexGuard, PoisonError,
        atomic::{AtomicBool, Ordering},
    },
    thread,
    time::Duration,
};

use bevy::prelude::*;

use super::tell_of_failure;
use crate::{
    about,
    profile::DiskThread,
    store::write_new,
    text::{Phrase, t},
};

/// A panic has this long to unwind and finish saving, before the process is ended without it.
const UNWINDING_TIME: Duration = Duration::from_secs(4);

/// Collects what has gone wrong, from any thread, and outlives the app so that it can be told.
#[derive(Resource, Clone, Default)]
pub struct Failures(Arc<Mutex<Findings>>);

#[derive(Default)]
struct Findings {
    fatal: Option<Cause>,
    /// This is the latest panic on another thread. It matters only if the game then fails.
    background: Option<Cause>,
    all_saved: Arc<AtomicBool>,
}

/// Says why the game cannot go on.
pub enum Cause {
    Panic {
        message: String,
        backtrace: Backtrace,
    },
    /// No graphics adapter would open. This holds their reasons, if there were any adapters.
    NoDriver(Option<String>),
    /// The last graphics adapter has stopped working, for this reason.
    Graphics(String),
}

impl Failures {
    /// Lets the app's systems report failures, and lets the explanation say whether all was saved.
    pub fn attach(&self, app: &mut App) {
        self.findings().all_saved = Arc::clone(&app.world().resource::<DiskThread>().all_saved);
        app.insert_resource(self.clone());
    }

    /// Closes the game, which then tells the player of this cause.
    pub fn give_up(&self, cause: Cause, world: &mut World) {
        self.findings().fatal.get_or_insert(cause);
        world.write_message(AppExit::error());
    }

    /// Calls a library that the game can do without. Returns nothing if the library panics.
    #[cfg(any(test, target_os = "linux"))]
    pub fn contain<T>(&self, call: impl FnOnce() -> T) -> Option<T> {
        let outcome = panic::catch_unwind(AssertUnwindSafe(call));
        if outcome.is_err() {
            self.findings().fatal = None;
        }
        outcome.ok()
    }

    fn findings(&self) -> MutexGuard<'_, Findings> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Says what happened. With no recorded cause, the event loop lost its display.
    fn explain(&self, data_folder: &Path) -> Phrase {
        let Findings { fatal, background, all_saved } = std::mem::take(&mut *self.findings());
        let saved = match all_saved.load(Ordering::Relaxed) {
            true => t!("failure-saved").text,
            false => t!("failure-unsaved").text,
        };
        match fatal.or(background) {
            Some(Cause::Panic { message, backtrace }) => {
                known_cause(&message).unwrap_or_else(|| {
                    let report = write_report(data_folder, &message, &backtrace).text;
                    t!("failure-crash", saved = saved, report = report)
                })
            }
            Some(Cause::NoDriver(None)) => t!("failure-no-driver"),
            Some(Cause::NoDriver(Some(cause))) => with_cause(t!("failure-no-driver"), &cause),
            Some(Cause::Graphics(cause)) => {
                with_cause(t!("failure-display", saved = saved), &cause)
            }
            None => t!("failure-display", saved = saved),
        }
    }
}

/// Runs `play`, and returns the words for the player if it fails.
///
/// Unwinding drops the app, and with it the disk thread, which first finishes every write.
pub fn explain_failures(
    data_folder: PathBuf,
    play: impl FnOnce(&Failures) -> AppExit,
) -> Result<(), String> {
    let (failures, has_returned) = (Failures::default(), Arc::new(Mutex::new(false)));
    record_panics(failures.clone(), data_folder.clone(), Arc::clone(&has_returned));
    let outcome = panic::catch_unwind(AssertUnwindSafe(|| play(&failures)));
    *has_returned.lock().unwrap_or_else(PoisonError::into_inner) = true;
    // Any other status is that of Ctrl+C.
    if outcome.is_ok_and(|exit| exit != AppExit::error()) {
        return Ok(());
    }
    Err(failures.explain(&data_folder).text)
}

fn record_panics(failures: Failures, data_folder: PathBuf, has_returned: Arc<Mutex<bool>>) {
    let main_thread = thread::current().id();
    panic::set_hook(Box::new(move |panic| {
        let cause =
            Cause::Panic { message: panic.to_string(), backtrace: Backtrace::force_capture() };
        if thread::current().id() == main_thread {
            failures.findings().fatal.get_or_insert(cause);
            end_if_stuck(failures.clone(), data_folder.clone(), Arc::clone(&has_returned));
        } else {
            writeln!(io::stderr(), "black-cat-arcade: a background thread {panic}").ok();
            failures.findings().background = Some(cause);
        }
    }));
}

/// Ends the process if a panic never unwinds the app, as one inside a system callback may not.
fn end_if_stuck(failures: Failures, data_folder: PathBuf, has_returned: Arc<Mutex<bool>>) {
    thread::spawn(move || {
        thread::sleep(UNWINDING_TIME);
        // The lock is held to the end, so that the failure cannot be told twice.
        let has_returned = has_returned.lock().unwrap_or_else(PoisonError::into_inner);
        if !*has_returned && failures.findings().fatal.is_some() {
            tell_of_failure(&failures.explain(&data_folder).text);
            std::process::exit(1);
        }
    });
}

fn with_cause(mut failure: Phrase, cause: &str) -> Phrase {
    failure.text = format!("{} {}", failure.text, t!("failure-cause", cause = cause));
    failure
}

fn known_cause(message: &str) -> Option<Phrase> {
    let mentions = |signs: &[&str]| signs.iter().any(|sign| message.contains(sign));
    if mentions(&["LibraryOpenError", "libxkbcommon"]) {
        Some(t!("failure-no-library"))
    } else {
        mentions(&["Failed to build event loop"]).then(|| t!("failure-no-display"))
    }
}

/// Writes a crash report and says where it is. If none can be written, gives the cause instead.
fn write_report(data_folder: &Path, message: &str, backtrace: &Backtrace) -> Phrase {
    let text = format!("{}\n\n{message}\n\n{backtrace}", about::version_and_system());
    let stem =
        format!("black-cat-arcade-crash-{}", jiff::Timestamp::now().strftime("%Y-%m-%d-%H%M%S"));
    let written = write_new(data_folder, &stem, "txt", &text)
        .or_else(|_| write_new(&std::env::temp_dir(), &stem, "txt", &text));
    written.map_or_else(
        |_| t!("failure-cause", cause = message),
        |path| t!("failure-report", path = path.display().to_string()),
    )
}
