//! The page as a screen reader meets it. Nothing here runs until one is listening.
//!
//! Bevy's own tree lists every picture, in no set order, so the arcade builds one from [`Page`].

use std::hash::{DefaultHasher, Hash, Hasher};

use accesskit::{Action, Node, NodeId, Role, TextPosition, TextSelection};
use bevy::{
    a11y::{AccessibilityRequested, ActionRequest, ManageAccessibilityUpdates},
    prelude::*,
    ui::UiSystems,
};

use super::{
    Focus, Kind, Page, Places, Pressable, Theme, Widget, page::ItemRole, widget::Introduces,
};
use crate::{
    input::{Device, Input, InputEvent, InputQueue, ReadInput},
    text::{self, t},
};

pub fn plugin(app: &mut App) {
    app.world_mut().resource_mut::<ManageAccessibilityUpdates>().set(false);
    app.init_resource::<SpokenTree>()
        .add_message::<ActionRequest>()
        .configure_sets(PostUpdate, Speak.run_if(has_reader).after(UiSystems::PostLayout))
        .add_systems(PreUpdate, take_requests.in_set(ReadInput))
        .add_systems(PostUpdate, describe_page.in_set(Speak));
}

#[derive(SystemSet, Debug, Clone, PartialEq, Eq, Hash)]
pub(super) struct Speak;

#[derive(Resource, Default)]
pub struct SpokenTree {
    /// The one group that holds `nodes`. A reader says its name as the focus enters a new page.
    pub page: Option<(NodeId, Node)>,
    /// The nodes are in reading order.
    pub nodes: Vec<(NodeId, Node)>,
    /// These hold the text inside each field.
    pub text_runs: Vec<(NodeId, Node)>,
    pub focus: Option<NodeId>,
}

impl SpokenTree {
    /// Says whether the tree can be given to a reader, which is not while the focus is on a busy
    /// button. Orca would say the button's description again as soon as it changed.
    pub fn is_settled(&self) -> bool {
        !self.nodes.iter().any(|(id, node)| Some(*id) == self.focus && node.is_busy())
    }
}

/// Marks the unseen child of a busy button.
#[derive(Component)]
pub(super) struct Busy;

impl Widget {
    /// Says that this button's description is still being worked out, and will come in a moment.
    pub fn busy(self, is_busy: bool) -> Self {
        self.child(is_busy.then(|| Self::default().key("busy").at(0., 0.).with(Busy)))
    }
}

/// Makes an id for a node that has no entity.
pub(super) fn node_id(name: impl Hash) -> NodeId {
    let mut hasher = DefaultHasher::new();
    name.hash(&mut hasher);
    NodeId(hasher.finish())
}

pub fn has_reader(requested: Res<AccessibilityRequested>) -> bool {
    requested.get()
}

fn take_requests(mut requests: MessageReader<ActionRequest>, mut inputs: ResMut<InputQueue>) {
    inputs.extend(requests.read().filter_map(|request| {
        let widget = Entity::try_from_bits(request.target_node.0)?;
        let wanted =
            matches!(request.action, Action::Click | Action::Focus | Action::ScrollIntoView);
        let event = InputEvent::Reader { widget, press: request.action == Action::Click };
        wanted.then_some(Input { device: Device::ScreenReader, event })
    }));
}

pub(super) fn describe_page(
    (page, focus, theme): (Res<Page>, Res<Focus>, Res<Theme>),
    places: Places,
    (introductions, busy): (Query<(), With<Introduces>>, Query<&ChildOf, With<Busy>>),
    mut tree: ResMut<SpokenTree>,
) {
    let id = |entity: Entity| NodeId(entity.to_bits());
    *tree = SpokenTree { focus: focus.item(&page).map(|item| id(item.entity)), ..default() };
    for item in &page.items {
        let mut node = match &item.role {
            ItemRole::Button(button) => describe(button),
            ItemRole::Label(text) => label(text),
        };
        if let ItemRole::Button(Pressable { kind: Kind::Field(value), .. }) = &item.role {
            tree.text_runs.push(fill_field(&mut node, node_id(("text", item.entity)), value));
        }
        if busy.iter().any(|of| of.parent() == item.entity) {
            node.set_busy();
        }
        let place = places.whole(item.entity);
        let (min, max) = (place.min.as_dvec2(), place.max.as_dvec2());
        node.set_bounds(accesskit::Rect::new(min.x, min.y, max.x, max.y));
        node.add_action(Action::Focus);
        tree.nodes.push((id(item.entity), node));
    }
    // As a plain group, Orca would also read out every longer label in it.
    let mut group = Node::new(Role::Form);
    group.set_language(theme.language.tag());
    let opening = page.labels().filter(|(item, _)| introductions.contains(item.entity));
    group.set_label(text::sentences(opening.map(|(_, label)| label)));
    // Each visit has a new id, because Orca ignores one that it has seen removed.
    tree.page = Some((node_id(("page", page.root)), group));
}

pub(super) fn label(text: &str) -> Node {
    let mut node = Node::new(Role::Label);
    node.set_value(text);
    node
}

fn describe(button: &Pressable) -> Node {
    let mut node = Node::new(Role::Button);
    node.set_label(button.name.as_str());
    if button.kind != Kind::Passage {
        node.add_action(Action::Click);
    }
    if !button.enabled {
        node.set_disabled();
    }
    let mut detail = button.detail.clone();
    match &button.kind {
        Kind::Command | Kind::Choice(false) => {}
        Kind::Choice(true) => {
            detail = Some(t!("chosen", detail = detail.unwrap_or_default()).into())
        }
        Kind::Switch(on) => {
            node.set_role(Role::CheckBox);
            node.set_toggled((*on).into());
        }
        Kind::Field(_) => node.set_role(Role::TextInput),
        Kind::Passage => node.set_role(Role::ListItem),
    }
    if let Some(detail) = detail {
        node.set_description(detail);
    }
    node
}

/// Gives a field a text run and a caret, so that a reader echoes each letter and not the whole field.
fn fill_field(field: &mut Node, run_id: NodeId, value: &str) -> (NodeId, Node) {
    let mut run = Node::new(Role::TextRun);
    run.set_value(value);
    run.set_character_lengths(value.chars().map(|it| it.len_utf8() as u8).collect::<Vec<_>>());
    let caret = TextPosition { node: run_id, character_index: value.chars().count() };
    field.set_value(value);
    field.set_children([run_id]);
    field.set_text_selection(TextSelection { anchor: caret, focus: caret });
    (run_id, run)
}
