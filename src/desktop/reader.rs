//! Hands the spoken tree to the system's screen reader, if one is listening.

use accesskit::{Node, NodeId, Role, TreeId, TreeUpdate};
use bevy::{
    a11y::{AccessibilityRequested, ActionRequest},
    ecs::system::NonSendMarker,
    prelude::*,
    winit::accessibility::{ACCESS_KIT_ADAPTERS, WinitActionRequestHandlers},
};

use crate::{
    activity::Activity,
    profile::Replies,
    ui::{DeafToLiveRegions, SpokenTree, has_reader},
};

/// The first version of Orca that speaks live regions.
const ORCA_HEARS_FROM: u32 = 45;

pub fn plugin(app: &mut App) {
    app.add_systems(First, collect_requests)
        .add_systems(Update, ask_after_orca.run_if(has_reader.and_then(run_once)))
        .add_systems(Last, publish);
}

/// Bevy collects these at the end of a frame, which would make each a frame late.
fn collect_requests(
    handlers: Res<WinitActionRequestHandlers>,
    mut requests: MessageWriter<ActionRequest>,
    (reader, mut activity): (Res<AccessibilityRequested>, ResMut<Activity>),
    mut had_reader: Local<bool>,
) {
    // One that has just arrived is waiting for its first tree.
    if std::mem::replace(&mut *had_reader, reader.get()) != reader.get() {
        activity.wake();
    }
    for mut waiting in handlers.values().filter_map(|handler| handler.lock().ok()) {
        requests.write_batch(waiting.drain(..).map(ActionRequest));
    }
}

/// A reader does not say what it is, so the installed Orca is asked for its version.
fn ask_after_orca(replies: Res<Replies>) {
    let major_version = || {
        let output = std::process::Command::new("orca").arg("--version").output().ok()?;
        String::from_utf8_lossy(&output.stdout).trim().split('.').next()?.parse().ok()
    };
    if cfg!(target_os = "linux") {
        replies.in_background(major_version, |version: Option<u32>, world| {
            if version.is_some_and(|version| version < ORCA_HEARS_FROM) {
                world.insert_resource(DeafToLiveRegions);
            }
        });
    }
}

fn publish(window: Single<(Entity, &Window)>, tree: Res<SpokenTree>, _: NonSendMarker) {
    let (entity, window) = *window;
    let update = || {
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
            tree: None,
            tree_id: TreeId::ROOT,
            focus: tree.focus.unwrap_or(root_id),
        }
    };
    ACCESS_KIT_ADAPTERS.with_borrow_mut(|adapters| {
        adapters.get_mut(&entity).map(|adapter| adapter.update_if_active(update))
    });
}
