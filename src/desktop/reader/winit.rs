//! Reaches a screen reader on Windows and macOS, through the adapter that Bevy gives each window.

use bevy::{
    a11y::ActionRequest,
    ecs::system::NonSendMarker,
    prelude::*,
    winit::accessibility::{ACCESS_KIT_ADAPTERS, WinitActionRequestHandlers},
};

use crate::ui::SpokenTree;

/// Bevy's adapter does not wake the event loop when a reader asks for something.
pub const NEEDS_POLLING: bool = true;

pub fn plugin(app: &mut App) {
    app.add_systems(First, collect_requests).add_systems(Last, publish);
}

/// Collects the reader's requests early. Bevy does it at the end of a frame, a frame too late.
fn collect_requests(
    handlers: Res<WinitActionRequestHandlers>,
    mut requests: MessageWriter<ActionRequest>,
) {
    for mut waiting in handlers.values().filter_map(|handler| handler.lock().ok()) {
        requests.write_batch(waiting.drain(..).map(ActionRequest));
    }
}

fn publish(window: Single<(Entity, &Window)>, tree: Res<SpokenTree>, _: NonSendMarker) {
    ACCESS_KIT_ADAPTERS.with_borrow_mut(|adapters| {
        if let Some(adapter) = adapters.get_mut(&window.0) {
            adapter.update_if_active(|| super::tree_update(*window, &tree));
        }
    });
}
