//! Which button has the focus, and where it goes next.

use bevy::{ecs::system::SystemParam, prelude::*, ui::CalculatedClip};

use super::{
    Kind, Page, Pressable,
    page::{Item, ItemRole},
};

pub fn plugin(app: &mut App) {
    app.init_resource::<Focus>();
}

/// Held by key, so that it outlives any entity. It is on some button of every page.
#[derive(Resource, Default)]
pub struct Focus {
    key: String,
    /// Its place among the buttons, for when the focused one goes away.
    index: usize,
    wanted_on_next_page: Option<String>,
    /// A label that a screen reader has gone on to. The button keeps the ring, and takes presses.
    label: Option<Entity>,
    pub(super) moves: u64,
    /// The list has yet to scroll it into view.
    pub(super) unseen: bool,
}

impl Focus {
    pub fn key(&self) -> &str {
        &self.key
    }

    pub fn is_on(&self, key: &str) -> bool {
        self.key == key
    }

    pub fn move_to(&mut self, key: &str) {
        key.clone_into(&mut self.key);
        (self.label, self.unseen) = (None, true);
        self.moves += 1;
    }

    pub(super) fn move_to_item(&mut self, item: &Item) {
        match item.role {
            ItemRole::Button(_) => self.move_to(&item.key),
            ItemRole::Label(_) => (self.label, self.unseen) = (Some(item.entity), true),
        }
    }

    pub(super) fn item<'a>(&self, page: &'a Page) -> Option<&'a Item> {
        let label = page.items.iter().find(|item| Some(item.entity) == self.label);
        label.or_else(|| Some(page.button(&self.key)?.0))
    }

    pub fn return_to(&mut self, key: String) {
        self.wanted_on_next_page = Some(key);
    }

    pub(super) fn settle(&mut self, page: &Page, new_page: bool) {
        let buttons: Vec<_> =
            page.buttons().map(|(item, it)| (item.key.as_str(), it.first)).collect();
        let find = |key: &str| buttons.iter().position(|(known, _)| *known == key);
        self.index = if new_page {
            let wanted = self.wanted_on_next_page.take().and_then(|key| find(&key));
            wanted.or_else(|| buttons.iter().position(|(_, first)| *first)).unwrap_or(0)
        } else {
            find(&self.key).unwrap_or(self.index.min(buttons.len().saturating_sub(1)))
        };
        if let Some((key, _)) =
            buttons.get(self.index).filter(|(key, _)| new_page || !self.is_on(key))
        {
            self.move_to(key);
        }
    }
}

/// Where things are, in device pixels, as last drawn.
#[derive(SystemParam)]
pub struct Places<'w, 's> {
    nodes: Query<
        'w,
        's,
        (&'static ComputedNode, &'static UiGlobalTransform, Option<&'static CalculatedClip>),
    >,
}

impl Places<'_, '_> {
    pub fn whole(&self, entity: Entity) -> Rect {
        self.nodes.get(entity).map_or(Rect::default(), |(node, transform, _)| {
            Rect::from_center_size(transform.translation, node.size())
        })
    }

    pub fn visible(&self, entity: Entity) -> Rect {
        match self.nodes.get(entity) {
            Ok((_, _, Some(clip))) => self.whole(entity).intersect(clip.clip),
            _ => self.whole(entity),
        }
    }

    /// The nearest button that way. The focus goes to the end of a list before it leaves it.
    pub(super) fn neighbour<'a>(
        &self,
        page: &'a Page,
        from: &Item,
        way: IVec2,
    ) -> Option<(&'a Item, &'a Pressable)> {
        let (start, along) = (self.whole(from.entity), way.as_vec2());
        let across = along.perp().abs();
        let cost = |rect: Rect| {
            let offset = rect.center() - start.center();
            let gaps = offset.abs() - rect.half_size() - start.half_size();
            let ahead = offset.dot(along) > 0. && gaps.dot(along.abs()) > -2.;
            let aside = gaps.dot(across).max(0.);
            // Left and right stay on their line; up and down go to the next line, however short.
            let in_reach = way.x == 0 || gaps.y < 0.;
            (ahead && in_reach)
                .then(|| 8. * gaps.dot(along.abs()) + aside + offset.abs().dot(across) / 100.)
        };
        let nearest = |only_in_list: bool| {
            page.buttons()
                .filter(|(item, _)| item.in_list || !only_in_list)
                .filter_map(|(item, button)| {
                    let place = if only_in_list {
                        self.whole(item.entity)
                    } else {
                        self.visible(item.entity)
                    };
                    Some(((item, button), cost(place).filter(|_| !place.is_empty())?))
                })
                .min_by(|(_, a), (_, b)| a.total_cmp(b))
                .map(|(item, _)| item)
        };
        let nearest = from.in_list.then(|| nearest(true)).flatten().or_else(|| nearest(false))?;
        // Up and down enter a line at its first or chosen button, so that they never choose for the player.
        let line = self.whole(nearest.0.entity).center().y;
        let leads_the_line = |(item, button): &(&Item, &Pressable)| {
            let (place, is_chosen) = (self.whole(item.entity), button.kind == Kind::Choice(true));
            let leads = (button.first && button.skin.is_some() && !button.is_move)
                || (button.chosen_by_arrows && is_chosen);
            leads && item.in_list == nearest.0.in_list && (place.min.y..place.max.y).contains(&line)
        };
        page.buttons().find(leads_the_line).filter(|_| way.y != 0).or(Some(nearest))
    }
}
