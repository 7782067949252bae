//! Reaches a screen reader on Linux, through an AT-SPI adapter of the game's own.
//!
//! The older adapter in Bevy waits for the desktop's screen-reader setting, which Orca does not
//! switch on when it is started by hand. This one waits for the accessibility switch that Orca sets.

use std::{
    sync::mpsc::{self, Receiver, Sender},
    time::Duration,
};

use accesskit::{ActionHandler, ActivationHandler, DeactivationHandler, Rect, TreeUpdate};
use accesskit_unix::Adapter;
use bevy::{
    a11y::{AccessibilityRequested, ActionRequest},
    ecs::system::NonSendMarker,
    platform::cell::SyncCell,
    prelude::*,
    window::WindowEvent,
    winit::{EventLoopProxyWrapper, WINIT_WINDOWS, WinitUserEvent},
};
use winit::{
    dpi::{PhysicalPosition, PhysicalSize},
    event_loop::EventLoopProxy,
};

use crate::{
    desktop::failure::Failures,
    profile::Replies,
    ui::{DeafToLiveRegions, SpokenTree, has_reader},
};

/// This adapter wakes the event loop when a reader asks for something.
pub const NEEDS_POLLING: bool = false;
/// This is the first version of Orca that speaks live regions.
const ORCA_HEARS_FROM: u32 = 45;
/// The adapter's thread is given this long to join the accessibility bus.
const TIME_TO_JOIN: Duration = Duration::from_millis(10);

pub fn plugin(app: &mut App) {
    app.init_resource::<Connection>()
        .add_systems(First, collect_requests)
        .add_systems(Update, check_orca_version.run_if(has_reader.and_then(run_once)))
        .add_systems(Last, (track_window, publish).chain());
    // The adapter shows itself to a reader just before it starts to listen. If its thread must
    // wait for a core in between, it drops Orca's first question, and Orca stalls for 15 seconds.
    std::thread::sleep(TIME_TO_JOIN);
}

/// Holds the adapter, and the requests that it has received on its own thread.
#[derive(Resource)]
struct Connection {
    adapter: Adapter,
    requests: SyncCell<Receiver<accesskit::ActionRequest>>,
    is_window_focused: bool,
    has_window_moved: bool,
}

impl FromWorld for Connection {
    fn from_world(world: &mut World) -> Self {
        let (sender, requests) = mpsc::channel();
        let handler = Handler {
            is_listening: world.resource::<AccessibilityRequested>().clone(),
            requests: sender,
            event_loop: (**world.resource::<EventLoopProxyWrapper>()).clone(),
        };
        Self {
            adapter: Adapter::new(handler.clone(), handler.clone(), handler),
            requests: SyncCell::new(requests),
            is_window_focused: false,
            has_window_moved: true,
        }
    }
}

/// Passes what happens on the adapter's thread to the next frame.
#[derive(Clone)]
struct Handler {
    is_listening: AccessibilityRequested,
    requests: Sender<accesskit::ActionRequest>,
    event_loop: EventLoopProxy<WinitUserEvent>,
}

impl Handler {
    fn wake(&self) {
        self.event_loop.send_event(WinitUserEvent::WakeUp).ok();
    }
}

impl ActivationHandler for Handler {
    /// Returns no tree, because none is built until a reader listens. The next frame publishes one.
    fn request_initial_tree(&mut self) -> Option<TreeUpdate> {
        self.is_listening.set(true);
        self.wake();
        None
    }
}

impl DeactivationHandler for Handler {
    fn deactivate_accessibility(&mut self) {
        self.is_listening.set(false);
    }
}

impl ActionHandler for Handler {
    fn do_action(&mut self, request: accesskit::ActionRequest) {
        self.requests.send(request).ok();
        self.wake();
    }
}

fn collect_requests(
    mut connection: ResMut<Connection>,
    mut requests: MessageWriter<ActionRequest>,
) {
    requests.write_batch(connection.requests.get().try_iter().map(ActionRequest));
}

/// Asks the installed Orca for its version, because a reader does not say what it is.
fn check_orca_version(replies: Res<Replies>) {
    let major_version = || {
        let output = std::process::Command::new("orca").arg("--version").output().ok()?;
        String::from_utf8_lossy(&output.stdout).trim().split('.').next()?.parse().ok()
    };
    replies.in_background(major_version, |version: Option<u32>, world| {
        if version.is_some_and(|version| version < ORCA_HEARS_FROM) {
            world.insert_resource(DeafToLiveRegions);
        }
    });
}

fn track_window(mut events: MessageReader<WindowEvent>, mut connection: ResMut<Connection>) {
    for event in events.read() {
        match event {
            WindowEvent::WindowFocused(focus) => connection.is_window_focused = focus.focused,
            WindowEvent::WindowMoved(_) | WindowEvent::WindowResized(_) => {
                connection.has_window_moved = true;
            }
            _ => {}
        }
    }
}

fn publish(
    window: Single<(Entity, &Window)>,
    (tree, reader): (Res<SpokenTree>, Res<AccessibilityRequested>),
    (mut connection, failures): (ResMut<Connection>, Res<Failures>),
    _: NonSendMarker,
) {
    if !reader.get() || !tree.is_settled() {
        return;
    }
    let Connection { adapter, is_window_focused, has_window_moved, .. } = &mut *connection;
    // The adapter panics here if its own thread has panicked while it held the tree.
    let published = failures.contain(|| {
        if std::mem::take(has_window_moved)
            && let Some((outer, inner)) = window_bounds(window.0)
        {
            adapter.set_root_window_bounds(outer, inner);
        }
        adapter.update_if_active(|| super::tree_update(*window, &tree));
        // This comes after the first tree, so that a reader hears the window become active.
        adapter.update_window_focus_state(*is_window_focused);
    });
    if published.is_none() {
        reader.set(false);
    }
}

/// Returns the window's place on the screen, with its frame and without. Wayland gives no position.
fn window_bounds(window: Entity) -> Option<(Rect, Rect)> {
    let bounds = |position: Option<PhysicalPosition<i32>>, size: PhysicalSize<u32>| {
        let position: (f64, f64) = position.unwrap_or_default().into();
        Rect::from_origin_size(position, <(f64, f64)>::from(size))
    };
    WINIT_WINDOWS.with_borrow(|windows| {
        let window = windows.get_window(window)?;
        let outer = bounds(window.outer_position().ok(), window.outer_size());
        Some((outer, bounds(window.inner_position().ok(), window.inner_size())))
    })
}
