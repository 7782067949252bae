//! Makes Cmd+Q on macOS ask about unsaved rounds, as closing the window does.

use bevy::{ecs::system::NonSendMarker, prelude::*};
use objc2::{MainThreadMarker, sel};
use objc2_app_kit::NSApplication;

pub fn plugin(app: &mut App) {
    app.add_systems(Startup, close_window_on_quit);
}

/// Points the Quit item of winit's menu at the window. Its own action ends the process unasked.
fn close_window_on_quit(_: NonSendMarker) {
    let Some(app) = MainThreadMarker::new().map(NSApplication::sharedApplication) else { return };
    let menu = app.mainMenu().and_then(|bar| bar.itemArray().firstObject()?.submenu());
    let (Some(menu), Some(window)) = (menu, app.windows().firstObject()) else { return };
    for item in menu.itemArray().to_vec() {
        if item.action() == Some(sel!(terminate:)) {
            // SAFETY: every window has this action, and the item's hold on its target is weak.
            unsafe {
                item.setTarget(Some(&window));
                item.setAction(Some(sel!(performClose:)));
            }
        }
    }
}
