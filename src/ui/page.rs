//! The page on show, as input and screen readers need it.

use bevy::prelude::*;

use super::{
    Caption, Focus, Present, PresentSystems, Pressable, Speech, scroll, widget::WidgetKey,
};

pub fn plugin(app: &mut App) {
    app.init_resource::<Page>().add_systems(Present, index_page.in_set(PresentSystems::Finish));
}

#[derive(Resource, Default)]
pub struct Page {
    pub key: String,
    /// These are the buttons and labels, in reading order.
    pub items: Vec<Item>,
    pub(super) root: Option<Entity>,
    /// This lists every widget that has a key.
    keyed: Vec<(String, Entity)>,
}

pub struct Item {
    pub entity: Entity,
    pub key: String,
    pub in_list: bool,
    pub role: ItemRole,
}

pub enum ItemRole {
    Button(Pressable),
    Label(String),
}

/// Nothing under this can be pressed, as on the board of a replay.
#[derive(Component)]
pub struct Inert;

impl Page {
    pub fn buttons(&self) -> impl DoubleEndedIterator<Item = (&Item, &Pressable)> + Clone {
        self.items.iter().filter_map(|item| match &item.role {
            ItemRole::Button(button) => Some((item, button)),
            ItemRole::Label(_) => None,
        })
    }

    pub fn labels(&self) -> impl Iterator<Item = (&Item, &str)> {
        self.items.iter().filter_map(|item| match &item.role {
            ItemRole::Label(label) => Some((item, label.as_str())),
            ItemRole::Button(_) => None,
        })
    }

    pub fn button(&self, key: &str) -> Option<(&Item, &Pressable)> {
        self.buttons().find(|(item, _)| item.key == key)
    }

    pub fn entity(&self, key: &str) -> Option<Entity> {
        self.keyed.iter().find(|(known, _)| known == key).map(|(_, entity)| *entity)
    }

    fn list(&mut self, entity: Entity, widgets: &Query<Listed>, within: Within) {
        let Ok((WidgetKey(key), node, speech, pressable, caption, children, inert)) =
            widgets.get(entity)
        else {
            return;
        };
        if node.display == Display::None {
            return;
        }
        let inert = inert || within.inert;
        let role = match (pressable, speech, caption) {
            (Some(_), ..) if inert => None,
            (Some(pressable), ..) => Some(ItemRole::Button(pressable.clone())),
            _ if within.silent => None,
            (_, Speech::Says(label), _) if !label.is_empty() => {
                Some(ItemRole::Label(label.clone()))
            }
            (_, Speech::AsWritten, Some(caption)) if !caption.text.trim().is_empty() => {
                Some(ItemRole::Label(caption.text.clone()))
            }
            _ => None,
        };
        self.items.extend(role.map(|role| Item {
            entity,
            key: key.clone(),
            in_list: within.list,
            role,
        }));
        if !key.is_empty() {
            self.keyed.push((key.clone(), entity));
        }
        let silent = within.silent || pressable.is_some() || *speech != Speech::AsWritten;
        let within = Within { silent, list: within.list || key == scroll::LIST, inert };
        for &child in children.into_iter().flatten() {
            self.list(child, widgets, within);
        }
    }
}

type Listed<'a> = (
    &'a WidgetKey,
    &'a Node,
    &'a Speech,
    Option<&'a Pressable>,
    Option<&'a Caption>,
    Option<&'a Children>,
    Has<Inert>,
);

#[derive(Clone, Copy, Default)]
struct Within {
    silent: bool,
    list: bool,
    inert: bool,
}

pub(super) fn index_page(mut page: ResMut<Page>, widgets: Query<Listed>, mut focus: ResMut<Focus>) {
    let Some(root) = page.root else { return };
    page.items.clear();
    page.keyed.clear();
    page.list(root, &widgets, default());
    let key = widgets.get(root).map_or("", |(key, ..)| &key.0);
    let is_new = page.key != key;
    key.clone_into(&mut page.key);
    focus.settle(&page, is_new);
}
