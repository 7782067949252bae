//! Scrolls a page's list, by hand or after the focus.

use bevy::{prelude::*, ui::UiSystems};

use super::{Focus, Front, Ink, Theme, Widget, focus::Places, kit};

pub(super) const LIST: &str = "list";
pub(super) const FRAME: &str = "list frame";
pub(super) const CONTENT: &str = "list content";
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
        let thumb = kit::fill(Ink::Orange.colour(false)).at(0., 0.).width(2.).style(|node| {
            (node.top, node.height) = (percent(top * 100.), percent(height * 100.));
        });
        let track = kit::fill(Ink::Quiet.colour(false).with_alpha(0.05)).covering().width(2.);
        Some(track.style(|node| (node.left, node.right) = (Val::Auto, px(-1))).child(thumb))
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
    let whole = front.entity(CONTENT).map_or(0., |content| places.whole(content).height());
    let hidden = whole - node.size().y;
    let offset = (node.scroll_position.y + wanted).clamp(0., hidden.max(0.));
    if offset != node.scroll_position.y {
        position.y = offset / theme.scale;
    }
    scrolled.view = (hidden >= theme.scale).then(|| (offset / whole, node.size().y / whole));
}
