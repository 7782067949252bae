//! Hands the spoken tree to the system's screen reader, if one is listening.

use accesskit::{Node, NodeId, Role, TreeId, TreeUpdate};
use bevy::{ecs::system::NonSendMarker, prelude::*, winit::accessibility::ACCESS_KIT_ADAPTERS};

use crate::ui::SpokenTree;

pub fn plugin(app: &mut App) {
    app.add_systems(Last, publish);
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
