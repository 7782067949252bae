//! Scrolls a page's list, by hand or after the focus.

use bevy::{prelude::*, ui::UiSystems};

use super::{Focus, Front, Ink, Theme, Widget, focus::Places, kit};

pub(super) const LIST: &str = "list";
pub(super) const FRAME: &str = "list frame";
/// Art pixels kept in view around the focus, which show that the list goes on.
const PEEK: f32 = 10.;

pub fn plugin(app: &mut App) {
    app.init_resource::<Scrolled>().add_systems(PostUpdate, scroll.after(UiSystems::PostLayout));
}

#[derive(Resource, Default)]
pub(super) struct Scrolled {
    /// Device pixels that a wheel or a finger has asked for.
    pub by_hand: f32,
    /// The top and the height of what is in view, as parts of the whole, if some is out of view.
    view: Option<(f32, f32)>,
}

impl Scrolled {
    pub fn overflows(&self) -> bool {
        self.view.is_some()
    }

    pub fn thumb(&self) -> Option<Widget> {
        let (top, height) = self.view?;
        Some(kit::fill(Ink::Orange.colour(false)).style(|node| {
            node.position_type = PositionType::Absolute;
            (node.right, node.width) = (px(-1), px(2));
            (node.top, node.height) = (percent(top * 100.), percent(height * 100.));
        }))
    }
}

fn scroll(
    front: Res<Front>,
    theme: Res<Theme>,
    places: Places,
    mut focus: ResMut<Focus>,
    mut scrolled: ResMut<Scrolled>,
    mut lists: Query<(&ComputedNode, &mut ScrollPosition)>,
) {
    let mut wanted = std::mem::take(&mut scrolled.by_hand);
    let follow = std::mem::take(&mut focus.unseen) || theme.is_changed();
    scrolled.view = None;
    let Some(list) = front.entity(LIST) else { return };
    let Ok((node, mut position)) = lists.get_mut(list) else { return };
    if let Some((item, _)) = front.button(focus.key()).filter(|(item, _)| follow && item.in_list) {
        let (window, place) = (places.whole(list), places.whole(item.entity));
        let peek = (PEEK * theme.scale).min((window.height() - place.height()).max(0.) / 2.);
        let (above, below) = (place.min.y - peek - window.min.y, place.max.y + peek - window.max.y);
        let mut listed = front.buttons().map(|(item, _)| item).filter(|item| item.in_list);
        // The words above the first button are part of the list too.
        let is_top = listed.next().is_some_and(|top| top.entity == item.entity);
        wanted = if is_top { below } else { below.max(0.).min(above) };
    }
    let (whole, hidden) = (node.content_size().y, node.content_size().y - node.size().y);
    let offset = (node.scroll_position.y + wanted).clamp(0., hidden.max(0.));
    if wanted != 0. {
        position.y = offset / theme.scale;
    }
    scrolled.view = (hidden >= 1.).then(|| (offset / whole, node.size().y / whole));
}
