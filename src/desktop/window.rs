//! Shows the window, sets its title, icon and full screen, and notices when it is minimised.

use std::time::Duration;

use bevy::{
    ecs::system::NonSendMarker,
    prelude::*,
    window::{PresentMode, WindowEvent, WindowMode},
    winit::WINIT_WINDOWS,
};

use super::size::{SMALLEST_WINDOW, fitted_to_monitor};
use crate::{
    activity::Activity,
    input::{Interrupted, Minimised, ReadInput},
    navigation::Screen,
    settings::ActiveSettings,
    stage::SpriteSheets,
    store::Settings,
    text::t,
};

pub fn plugin(app: &mut App) {
    app.insert_resource(ClearColor(Color::BLACK))
        .add_systems(PreStartup, reveal_early)
        .add_systems(PreUpdate, notice_minimising.before(ReadInput))
        .add_systems(Update, (draw_once_loaded, follow_settings))
        .add_systems(PostUpdate, reveal.run_if(run_once));
}

pub fn describe(settings: &Settings, size: Option<UVec2>) -> Window {
    let least = SMALLEST_WINDOW.as_vec2();
    Window {
        title: t!("arcade-title").into(),
        name: Some(env!("CARGO_PKG_NAME").into()),
        resolution: size
            .unwrap_or(UVec2::new(settings.window_width, settings.window_height))
            .into(),
        resize_constraints: WindowResizeConstraints {
            min_width: least.x,
            min_height: least.y,
            ..default()
        },
        // A window made in full screen has no size to go back to, so that comes a frame later.
        mode: WindowMode::Windowed,
        // Under Wayland, waiting for vertical sync blocks for as long as the window is hidden.
        present_mode: if super::display::is_wayland() {
            PresentMode::Mailbox
        } else {
            // `AutoVsync` would prefer a mode that tears when a frame is late.
            PresentMode::Fifo
        },
        desired_maximum_frame_latency: std::num::NonZero::new(1),
        // The window is hidden until it has been fitted to its monitor.
        visible: false,
        ..default()
    }
}

fn mode(settings: &Settings) -> WindowMode {
    if settings.fullscreen {
        WindowMode::BorderlessFullscreen(MonitorSelection::Current)
    } else {
        WindowMode::Windowed
    }
}

/// Shows a window that already fits its monitor, without waiting for the long first frame. Only
/// Linux does this, since on other systems a window may be white until it is drawn.
fn reveal_early(window: Single<(Entity, &Window)>, _: NonSendMarker) {
    let (entity, window) = *window;
    if cfg!(target_os = "linux") && fitted_to_monitor(entity, window) == window.size() {
        WINIT_WINDOWS
            .with_borrow(|windows| windows.get_window(entity).map(|it| it.set_visible(true)));
    }
}

/// Shows the window in the first frame, in which Bevy fills it with the clear colour.
fn reveal(mut window: Single<&mut Window>) {
    window.visible = true;
}

/// Keeps the cameras off until the pictures have loaded, so that the first scene is drawn whole.
fn draw_once_loaded(
    (sheets, images): (Res<SpriteSheets>, Res<Assets<Image>>),
    (sprites, mut cameras): (Query<&Sprite>, Query<&mut Camera>),
    mut activity: ResMut<Activity>,
    mut is_loaded: Local<bool>,
    mut commands: Commands,
) {
    if *is_loaded {
        return;
    }
    activity.wake();
    *is_loaded = sheets.are_loaded(&images) && sprites.iter().all(|it| images.contains(&it.image));
    cameras.iter_mut().for_each(|mut camera| camera.is_active = *is_loaded);
    if *is_loaded {
        commands.run_system_cached(set_icon);
    }
}

fn set_icon(
    window: Single<Entity, With<Window>>,
    (sheets, images): (Res<SpriteSheets>, Res<Assets<Image>>),
    _: NonSendMarker,
) {
    let icon = sheets.enlarged(crate::stage::sprites::ICON, 0, 4, &images).and_then(|image| {
        winit::window::Icon::from_rgba(image.data.clone()?, image.width(), image.height()).ok()
    });
    WINIT_WINDOWS.with_borrow(|windows| {
        windows.get_window(*window).map(|window| window.set_window_icon(icon))
    });
}

/// Keeps [`Minimised`] true to the window. There is no event for it, and asking is a round trip to
/// the display server, so this asks only when something else has happened to the window.
fn notice_minimising(
    window: Single<Entity, With<Window>>,
    mut events: MessageReader<WindowEvent>,
    mut minimised: ResMut<Minimised>,
    mut interrupted: MessageWriter<Interrupted>,
    time: Res<Time<Real>>,
    mut watch_until: Local<Duration>,
    _: NonSendMarker,
) {
    let is_sign = |event: &&WindowEvent| {
        matches!(event, WindowEvent::WindowFocused(_) | WindowEvent::WindowOccluded(_))
    };
    if events.read().filter(is_sign).count() > 0 {
        *watch_until = time.elapsed() + Duration::from_secs(1);
    }
    if minimised.0 || time.elapsed() < *watch_until {
        let now = WINIT_WINDOWS.with_borrow(|windows| windows.get_window(*window)?.is_minimized());
        if minimised.set_if_neq(Minimised(now == Some(true))) && minimised.0 {
            interrupted.write(Interrupted);
        }
    }
}

fn follow_settings(
    settings: Res<ActiveSettings>,
    screen: Res<State<Screen>>,
    mut window: Single<&mut Window>,
) {
    // An input method would swallow the keys that the games are played with.
    let (mode, typing) = (mode(&settings), *screen == Screen::TextEntry);
    if window.visible && (window.mode, window.ime_enabled) != (mode, typing) {
        (window.mode, window.ime_enabled) = (mode, typing);
    }
}
