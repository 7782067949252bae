//! Sets the window's title, icon and full screen, and notices when it is minimised.

use std::time::Duration;

use bevy::{
    ecs::system::NonSendMarker,
    prelude::*,
    window::{PresentMode, WindowEvent, WindowMode},
    winit::WINIT_WINDOWS,
};

use super::SMALLEST_WINDOW;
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
    app.add_systems(Update, ((reveal, draw_once_revealed).chain(), follow_settings))
        .add_systems(PreUpdate, notice_minimising.before(ReadInput));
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
        // It is hidden until its pictures have loaded, since an empty window may flash white.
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

fn reveal(
    window: Single<(Entity, &mut Window)>,
    (sheets, images): (Res<SpriteSheets>, Res<Assets<Image>>),
    sprites: Query<&Sprite>,
    mut activity: ResMut<Activity>,
    _: NonSendMarker,
) {
    let (entity, mut window) = window.into_inner();
    if window.visible {
        return;
    }
    activity.wake();
    if !sheets.are_loaded(&images) || sprites.iter().any(|sprite| !images.contains(&sprite.image)) {
        return;
    }
    window.visible = true;
    let icon = sheets.enlarged(crate::stage::sprites::ICON, 0, 4, &images).and_then(|image| {
        winit::window::Icon::from_rgba(image.data.clone()?, image.width(), image.height()).ok()
    });
    WINIT_WINDOWS.with_borrow(|windows| {
        windows.get_window(entity).map(|window| window.set_window_icon(icon))
    });
}

/// Keeps the cameras off while the window is hidden, since drawing frames that nobody sees would
/// delay the first one that is seen.
fn draw_once_revealed(window: Single<&Window>, mut cameras: Query<&mut Camera>) {
    for camera in &mut cameras {
        camera.map_unchanged(|camera| &mut camera.is_active).set_if_neq(window.visible);
    }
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
