//! Keeps the window within its monitor, and remembers the size that the player gave it.

use std::time::Duration;

use bevy::{
    ecs::system::NonSendMarker,
    prelude::*,
    window::{Monitor, WindowMode, WindowResized},
    winit::WINIT_WINDOWS,
};

use crate::{activity::Activity, settings::ActiveSettings};

pub const SMALLEST_WINDOW: UVec2 = UVec2::new(320, 480);
pub const LARGEST_WINDOW: UVec2 = UVec2::new(7680, 4320);
/// A window that was too large leaves this much of its monitor to its title bar and a panel.
const MARGIN: f32 = 0.06;
/// The system may say that a window is maximised only after it has resized it.
const SETTLES_AFTER: Duration = Duration::from_millis(250);

pub fn plugin(app: &mut App) {
    app.init_resource::<NormalSize>().add_systems(Update, (fit_to_monitor, remember_size).chain());
}

/// Tracks the window's size while it is neither maximised nor full screen.
#[derive(Resource, Default)]
struct NormalSize {
    /// This is in logical pixels. Only a change from it is the player's choice.
    last: Option<UVec2>,
    settles_at: Option<Duration>,
}

fn fit_to_monitor(
    window: Single<(Entity, &mut Window)>,
    (added, mut unplugged): (Query<(), Added<Monitor>>, RemovedComponents<Monitor>),
    (mut normal, time): (ResMut<NormalSize>, Res<Time<Real>>),
    _: NonSendMarker,
) {
    let (entity, mut window) = window.into_inner();
    let monitors_changed = unplugged.read().count() > 0 || !added.is_empty();
    if (window.visible && !monitors_changed) || window.mode != WindowMode::Windowed {
        return;
    }
    // Wayland gives a monitor's size unrotated, and its scale rounded up, so the room is unknown.
    // The compositor fits the window instead, and the size that it settles on is not a choice.
    if super::display::is_wayland() {
        *normal = NormalSize { last: None, settles_at: Some(time.elapsed() + SETTLES_AFTER) };
        return;
    }
    let size = fitted_to_monitor(entity, &window);
    if size != window.size() {
        window.resolution.set(size.x, size.y);
    }
    // Neither this nor `--window` is the player's choice for good.
    normal.last = Some(size.round().as_uvec2());
}

/// Returns the size at which the window fits its monitor. Only the main thread can ask this.
pub fn fitted_to_monitor(entity: Entity, window: &Window) -> Vec2 {
    let monitor = WINIT_WINDOWS.with_borrow(|windows| {
        let window = windows.get_window(entity)?;
        window.current_monitor().or_else(|| window.available_monitors().next())
    });
    let room = monitor.map(|monitor| {
        UVec2::new(monitor.size().width, monitor.size().height).as_vec2()
            / monitor.scale_factor() as f32
    });
    room.filter(|room| room.min_element() > 0.)
        .map_or(window.size(), |room| fitted(window.size(), room))
}

fn fitted(size: Vec2, room: Vec2) -> Vec2 {
    if size.cmple(room).all() {
        size
    } else {
        size.min((room * (1. - MARGIN)).floor()).max(SMALLEST_WINDOW.as_vec2())
    }
}

fn remember_size(
    mut resizes: MessageReader<WindowResized>,
    window: Single<(Entity, &Window)>,
    (mut settings, mut normal, mut activity): (
        ResMut<ActiveSettings>,
        ResMut<NormalSize>,
        ResMut<Activity>,
    ),
    time: Res<Time<Real>>,
    _: NonSendMarker,
) {
    let (entity, window) = *window;
    if resizes.read().count() > 0 {
        normal.settles_at = Some(time.elapsed() + SETTLES_AFTER);
    }
    if normal.settles_at.take_if(|due| time.elapsed() >= *due).is_none() {
        return;
    }
    let is_maximised = WINIT_WINDOWS.with_borrow(|windows| {
        windows
            .get_window(entity)
            .is_some_and(|window| window.is_maximized() || window.fullscreen().is_some())
    });
    let size = window.size().round().as_uvec2();
    let is_usable = size.clamp(SMALLEST_WINDOW, LARGEST_WINDOW) == size
        && !is_maximised
        && !settings.fullscreen;
    if is_usable && normal.last.replace(size).is_some_and(|before| before != size) {
        (settings.window_width, settings.window_height) = size.into();
        activity.wake();
    }
}
