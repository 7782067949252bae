//! Hands the spoken tree to the system's screen reader, if one is listening.

use accesskit::{Node, NodeId, Role, TreeId, TreeUpdate};
use bevy::{
    a11y::ActionRequest,
    ecs::system::NonSendMarker,
    prelude::*,
    winit::accessibility::{ACCESS_KIT_ADAPTERS, WinitActionRequestHandlers},
};

use crate::ui::SpokenTree;

pub fn plugin(app: &mut App) {
    app.add_systems(First, collect_requests).add_systems(Last, publish);
}

/// Bevy collects these at the end of a frame, which would make each a frame late.
fn collect_requests(
    handlers: Res<WinitActionRequestHandlers>,
    mut requests: MessageWriter<ActionRequest>,
) {
    for mut waiting in handlers.values().filter_map(|handler| handler.lock().ok()) {
        requests.write_batch(waiting.drain(..).map(ActionRequest));
    }
}

fn publish(window: Single<(Entity, &Window)>, tree: Res<SpokenTree>, _: NonSendMarker) {
    let (entity, window) = *window;
    let update = || {
        let (root_id, mut root) = (NodeId(entity.to_bits()), Node::new(Role::Window));
        root.set_label(window.title.as_str());
        root.set_children(tree.nodes.iter().map(|(id, _)| *id).collect::<Vec<_>>());
        let nodes = [(root_id, root)].into_iter().chain(tree.nodes.iter().cloned()).collect();
        TreeUpdate {
            nodes,
            tree: None,
            tree_id: TreeId::ROOT,
            focus: tree.focus.unwrap_or(root_id),
        }
    };
    ACCESS_KIT_ADAPTERS.with_borrow_mut(|adapters| {
        adapters.get_mut(&entity).map(|adapter| adapter.update_if_active(update))
    });
}
