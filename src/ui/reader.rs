//! The page as a screen reader meets it.
//!
//! Bevy's own tree lists every picture, in no set order, so the arcade builds one from [`Front`].

use std::{collections::VecDeque, time::Duration};

use accesskit::{Action, Live, Node, NodeId, Role};
use bevy::{
    a11y::{ActionRequest, ManageAccessibilityUpdates},
    prelude::*,
    ui::UiSystems,
};

use super::{Button, Focus, Front, Kind, focus::Places, page::ItemRole};
use crate::input::{Input, Inputs, ReadInput};

/// No entity has these bits.
const ANNOUNCER: NodeId = NodeId(0);
/// An announcement is wiped after this, so that nothing stale can be read in the tree.
const SAID_FOR: Duration = Duration::from_secs(1);

pub fn plugin(app: &mut App) {
    app.world_mut().resource_mut::<ManageAccessibilityUpdates>().set(false);
    app.init_resource::<SpokenTree>()
        .add_message::<Announce>()
        .add_message::<ActionRequest>()
        .add_systems(PreUpdate, take_requests.in_set(ReadInput))
        .add_systems(PostUpdate, (describe_page, announce).chain().after(UiSystems::PostLayout));
}

/// Something to say now, wherever the focus is.
#[derive(Message)]
pub struct Announce(pub String);

#[derive(Resource, Default)]
pub struct SpokenTree {
    pub nodes: Vec<(NodeId, Node)>,
    pub focus: Option<NodeId>,
}

fn take_requests(mut requests: MessageReader<ActionRequest>, mut inputs: ResMut<Inputs>) {
    inputs.extend(requests.read().filter_map(|request| {
        let widget = Entity::try_from_bits(request.target_node.0)?;
        let wanted =
            matches!(request.action, Action::Click | Action::Focus | Action::ScrollIntoView);
        wanted.then_some(Input::Reader { widget, press: request.action == Action::Click })
    }));
}

fn describe_page(
    front: Res<Front>,
    focus: Res<Focus>,
    places: Places,
    mut tree: ResMut<SpokenTree>,
) {
    let id = |entity: Entity| NodeId(entity.to_bits());
    tree.focus = front.button(focus.key()).map(|(item, _)| id(item.entity));
    tree.nodes.clear();
    for item in &front.items {
        let mut node = match &item.role {
            ItemRole::Button(button) => describe(button),
            ItemRole::Label(text) => label(text),
        };
        let place = places.whole(item.entity);
        let (min, max) = (place.min.as_dvec2(), place.max.as_dvec2());
        node.set_bounds(accesskit::Rect::new(min.x, min.y, max.x, max.y));
        tree.nodes.push((id(item.entity), node));
    }
}

fn label(text: &str) -> Node {
    let mut node = Node::new(Role::Label);
    node.set_value(text);
    node
}

fn describe(button: &Button) -> Node {
    let mut node = Node::new(Role::Button);
    node.set_label(button.name.as_str());
    node.add_action(Action::Focus);
    if button.deed.is_some() {
        node.add_action(Action::Click);
    }
    if !button.enabled {
        node.set_disabled();
    }
    let mut detail = button.detail.clone();
    match &button.kind {
        Kind::Command | Kind::Choice(false) => {}
        Kind::Choice(true) => detail = Some(format!("Chosen. {}", detail.unwrap_or_default())),
        Kind::Switch(on) => {
            node.set_role(Role::CheckBox);
            node.set_toggled((*on).into());
        }
        Kind::Field(value) => {
            node.set_role(Role::TextInput);
            node.set_value(value.as_str());
            detail = detail.or(Some(value.clone()));
        }
        Kind::Passage => node.set_role(Role::ListItem),
    }
    if let Some(detail) = detail {
        node.set_description(detail);
    }
    node
}

#[derive(Default)]
struct Announcer {
    waiting: VecDeque<String>,
    said: Option<(String, Duration)>,
}

/// One live node says everything, a frame at a time, so that nothing is spoken out of order.
fn announce(
    mut messages: MessageReader<Announce>,
    mut tree: ResMut<SpokenTree>,
    time: Res<Time<Real>>,
    mut announcer: Local<Announcer>,
) {
    let Announcer { waiting, said } = &mut *announcer;
    waiting.extend(messages.read().map(|message| message.0.clone()));
    // A node speaks only when it changes, so it falls silent for a frame before it repeats itself.
    let repeats = said.take_if(|(text, _)| waiting.front() == Some(text)).is_some();
    if let Some(text) = waiting.pop_front_if(|_| !repeats) {
        *said = Some((text, time.elapsed() + SAID_FOR));
    }
    said.take_if(|(_, until)| time.elapsed() >= *until);
    let mut node = said.as_ref().map_or(Node::new(Role::Label), |(text, _)| label(text));
    node.set_live(if said.is_some() { Live::Polite } else { Live::Off });
    tree.nodes.push((ANNOUNCER, node));
}
