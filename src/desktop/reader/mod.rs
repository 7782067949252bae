//! Hands the spoken tree to the system's screen reader, if one is listening.

#[cfg_attr(target_os = "linux", path = "linux.rs")]
#[cfg_attr(not(target_os = "linux"), path = "winit.rs")]
mod adapter;
#[cfg(any(test, not(target_os = "linux")))]
mod live_nodes;

use accesskit::{Node, NodeId, Role, Tree, TreeId, TreeUpdate};
use bevy::{a11y::AccessibilityRequested, prelude::*};

use crate::{activity::Activity, ui::SpokenTree};

pub use adapter::NEEDS_POLLING;

pub fn plugin(app: &mut App) {
    app.add_plugins(adapter::plugin).add_systems(First, wake_for_new_reader);
}

/// Asks for a frame when a reader arrives, because it is waiting for its first tree.
fn wake_for_new_reader(
    reader: Res<AccessibilityRequested>,
    mut activity: ResMut<Activity>,
    mut had_reader: Local<bool>,
) {
    if std::mem::replace(&mut *had_reader, reader.get()) != reader.get() {
        activity.wake();
    }
}

/// Returns the whole tree: the window, its page, and the page's nodes in reading order.
fn tree_update((entity, window): (Entity, &Window), tree: &SpokenTree) -> TreeUpdate {
    let (root_id, mut root) = (NodeId(entity.to_bits()), Node::new(Role::Window));
    root.set_label(window.title.as_str());
    let mut nodes = Vec::new();
    if let Some((page_id, mut page)) = tree.page.clone() {
        page.set_children(tree.nodes.iter().map(|(id, _)| *id).collect::<Vec<_>>());
        root.set_children([page_id]);
        nodes.push((page_id, page));
    }
    nodes.extend(tree.nodes.iter().chain(&tree.text_runs).cloned().chain([(root_id, root)]));
    TreeUpdate {
        nodes,
        tree: Some(Tree::new(root_id)),
        tree_id: TreeId::ROOT,
        focus: tree.focus.unwrap_or(root_id),
    }
}
