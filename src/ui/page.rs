//! Keeps the entities of the one page on show in step with its view.

use std::mem::{Discriminant, discriminant};

use bevy::prelude::*;

use super::{
    Button, Draw, DrawSystems, Focus, Widget,
    dress::dress,
    scroll,
    widget::{Paint, Speech},
};

pub fn plugin(app: &mut App) {
    app.init_resource::<NextPage>()
        .init_resource::<Front>()
        .add_systems(Draw, (settle_focus, dress, show).chain().in_set(DrawSystems::Show));
}

pub trait AddPage {
    /// Shows `view` while in `state`. When the key of the widget that it returns changes, that is
    /// a new page: its focus and scrolling start afresh.
    fn add_page<M>(
        &mut self,
        state: impl States,
        view: impl IntoSystem<(), Widget, M>,
    ) -> &mut Self;
}

impl AddPage for App {
    fn add_page<M>(
        &mut self,
        state: impl States,
        view: impl IntoSystem<(), Widget, M>,
    ) -> &mut Self {
        let name = format!("{state:?}");
        let offer = move |In(mut page): In<Widget>, mut next: ResMut<NextPage>| {
            page.key.insert_str(0, &name);
            next.0 = Some(page);
        };
        self.add_systems(Draw, view.pipe(offer).run_if(in_state(state)).in_set(DrawSystems::Page))
    }
}

#[derive(Resource, Default)]
pub(super) struct NextPage(pub Option<Widget>);

/// The page on show, as input and screen readers need it.
#[derive(Resource, Default)]
pub struct Front {
    pub page: String,
    /// Buttons and labels, in reading order.
    pub items: Vec<Item>,
    /// Every widget that has a key.
    pub(super) keyed: Vec<(String, Entity)>,
    root: Option<Entity>,
}

pub struct Item {
    pub entity: Entity,
    pub key: String,
    pub in_list: bool,
    pub role: ItemRole,
}

pub enum ItemRole {
    Button(Button),
    Label(String),
}

impl Front {
    pub fn buttons(&self) -> impl DoubleEndedIterator<Item = (&Item, &Button)> + Clone {
        self.items.iter().filter_map(|item| match &item.role {
            ItemRole::Button(button) => Some((item, button)),
            ItemRole::Label(_) => None,
        })
    }

    pub fn button(&self, key: &str) -> Option<(&Item, &Button)> {
        self.buttons().find(|(item, _)| item.key == key)
    }

    pub fn entity(&self, key: &str) -> Option<Entity> {
        self.keyed.iter().find(|(known, _)| known == key).map(|(_, entity)| *entity)
    }
}

fn settle_focus(next: Res<NextPage>, front: Res<Front>, mut focus: ResMut<Focus>) {
    fn gather<'a>(widget: &'a Widget, found: &mut Vec<(&'a str, bool)>) {
        found.extend(widget.button.as_ref().map(|button| (widget.key.as_str(), button.first)));
        widget.children.iter().for_each(|child| gather(child, found));
    }
    if let Some(page) = &next.0 {
        let mut buttons = Vec::new();
        gather(page, &mut buttons);
        focus.settle(&buttons, page.key != front.page);
    }
}

/// A widget keeps the entity of the first sibling of the last frame that had the same identity.
#[derive(Component, PartialEq)]
struct Identity(String, Discriminant<Paint>);

fn show(world: &mut World) {
    let Some(page) = world.resource_mut::<NextPage>().0.take() else { return };
    let mut spare = Vec::from_iter(world.resource::<Front>().root);
    let mut front = Front { page: page.key.clone(), ..default() };
    front.root = Some(front.apply(world, page, &mut spare, Within { speaks: true, list: false }));
    despawn_all(world, spare);
    *world.resource_mut::<Front>() = front;
}

#[derive(Clone, Copy)]
struct Within {
    speaks: bool,
    list: bool,
}

impl Front {
    fn apply(
        &mut self,
        world: &mut World,
        mut widget: Widget,
        spare: &mut Vec<Entity>,
        within: Within,
    ) -> Entity {
        let identity = Identity(widget.key.clone(), discriminant(&widget.paint));
        let entity = match spare.iter().position(|&old| world.get(old) == Some(&identity)) {
            Some(index) => spare.remove(index),
            None => world.spawn(identity).id(),
        };
        let within = self.note(entity, &mut widget, within);

        let mut target = world.entity_mut(entity);
        update(&mut target, widget.node);
        update(&mut target, widget.transform);
        match widget.paint {
            Paint::None => {}
            Paint::Fill(colour) => update(&mut target, BackgroundColor(colour)),
            Paint::Picture(picture) => update(&mut target, picture),
            Paint::Words(words) => update(&mut target, words),
        }

        let before = target.get::<Children>().map_or(Vec::new(), |children| children.to_vec());
        let mut spare = before.clone();
        let children = widget.children.into_iter();
        let now: Vec<_> =
            children.map(|child| self.apply(world, child, &mut spare, within)).collect();
        if now != before {
            despawn_all(world, spare);
            world.entity_mut(entity).replace_children(&now);
        }
        entity
    }

    /// Lists the widget if it is pressed or read, and says what that means for its children.
    fn note(&mut self, entity: Entity, widget: &mut Widget, within: Within) -> Within {
        let as_written = matches!(widget.speech, Speech::AsWritten) && widget.button.is_none();
        let role = match (widget.button.take(), &widget.speech, &widget.paint) {
            (Some(button), ..) => Some(ItemRole::Button(button)),
            _ if !within.speaks => None,
            (_, Speech::Says(label), _) => Some(ItemRole::Label(label.clone())),
            (_, Speech::AsWritten, Paint::Words(words)) if !words.text.trim().is_empty() => {
                Some(ItemRole::Label(words.text.clone()))
            }
            _ => None,
        };
        let key = &widget.key;
        self.items.extend(role.map(|role| Item {
            entity,
            key: key.clone(),
            in_list: within.list,
            role,
        }));
        if !key.is_empty() {
            self.keyed.push((key.clone(), entity));
        }
        Within { speaks: within.speaks && as_written, list: within.list || key == scroll::LIST }
    }
}

/// Leaves an unchanged component alone, so that a still page costs no layout.
fn update<C: Component + PartialEq>(entity: &mut EntityWorldMut, component: C) {
    if entity.get() != Some(&component) {
        entity.insert(component);
    }
}

fn despawn_all(world: &mut World, entities: Vec<Entity>) {
    for entity in entities {
        world.despawn(entity);
    }
}
