//! Reaches a screen reader on Windows and macOS, through the adapter that Bevy gives each window.

use bevy::{
    a11y::ActionRequest,
    ecs::system::NonSendMarker,
    prelude::*,
    winit::accessibility::{ACCESS_KIT_ADAPTERS, WinitActionRequestHandlers},
};

use super::live_nodes::LiveNodes;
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

fn publish(
    window: Single<(Entity, &Window)>,
    (tree, time): (Res<SpokenTree>, Res<Time<Real>>),
    mut live_nodes: Local<LiveNodes>,
    _: NonSendMarker,
) {
    let update = || {
        let mut update = super::tree_update(*window, &tree);
        if cfg!(windows) {
            live_nodes.split(&mut update, time.elapsed());
        }
        update
    };
    ACCESS_KIT_ADAPTERS.with_borrow_mut(|adapters| {
        if let Some(adapter) = adapters.get_mut(&window.0).filter(|_| tree.is_settled()) {
            adapter.update_if_active(update);
        }
    });
}
