//! Scrolls a page's list, by hand or after the focus.

use bevy::{prelude::*, ui::UiSystems};

use super::{Focus, Ink, Page, Theme, focus::Places};

pub(super) const LIST: &str = "list";
pub(super) const FRAME: &str = "list frame";
pub(super) const CONTENT: &str = "list content";
/// This many art pixels stay in view around the focus, to show that the list goes on.
const PEEK: f32 = 10.;

/// The scroll bar can be grabbed from this many art pixels away.
const BAR_REACH: f32 = 4.;

pub fn plugin(app: &mut App) {
    app.init_resource::<Scrolled>().add_systems(
        PostUpdate,
        (show_thumb.before(UiSystems::Prepare), scroll.after(UiSystems::PostLayout)),
    );
}

#[derive(Resource, Default)]
pub(super) struct Scrolled {
    /// A wheel or a finger has asked to scroll by this many device pixels.
    pub by_hand: f32,
    /// If some of the list is hidden, these are the top and height of the rest, as parts of the whole.
    view: Option<(f32, f32)>,
}

impl Scrolled {
    pub fn overflows(&self) -> bool {
        self.view.is_some()
    }

    /// Returns how far a drag from `at` scrolls for each pixel that it goes down. The list moves
    /// with a drag, unless the drag holds the scroll bar, and then the thumb does.
    pub fn pull_at(&self, at: Vec2, page: &Page, places: &Places, theme: &Theme) -> f32 {
        let frame = page.entity(FRAME).map_or(Rect::default(), |frame| places.whole(frame));
        let is_on_bar = (at.x - frame.max.x).abs() <= BAR_REACH * theme.scale
            && (frame.min.y..frame.max.y).contains(&at.y);
        self.view.filter(|_| is_on_bar).map_or(-1., |(_, height)| height.recip())
    }
}

/// Shows which part of a long list is in view.
#[derive(Component)]
#[require(Node)]
pub(super) struct Thumb;

fn show_thumb(
    mut thumbs: Query<(&mut Node, &mut BackgroundColor), With<Thumb>>,
    scrolled: Res<Scrolled>,
) {
    let (top, height) = scrolled.view.unwrap_or_default();
    for (mut node, mut colour) in &mut thumbs {
        node.set_if_neq(Node {
            position_type: PositionType::Absolute,
            right: px(-1),
            width: px(2),
            top: percent(top * 100.),
            height: percent(height * 100.),
            ..default()
        });
        colour.set_if_neq(Ink::Orange.colour(false).into());
    }
}

fn scroll(
    page: Res<Page>,
    theme: Res<Theme>,
    places: Places,
    mut focus: ResMut<Focus>,
    mut scrolled: ResMut<Scrolled>,
    mut lists: Query<(&ComputedNode, &mut ScrollPosition)>,
) {
    let mut wanted = std::mem::take(&mut scrolled.by_hand);
    let follow = std::mem::take(&mut focus.unseen) || theme.is_changed();
    scrolled.view = None;
    let Some(list) = page.entity(LIST) else { return };
    let Ok((node, mut position)) = lists.get_mut(list) else { return };
    if let Some(item) = focus.item(&page).filter(|item| follow && item.in_list) {
        let (window, place) = (places.whole(list), places.whole(item.entity));
        let peek = (PEEK * theme.scale).min((window.height() - place.height()).max(0.) / 2.);
        let (above, below) = (place.min.y - peek - window.min.y, place.max.y + peek - window.max.y);
        let mut listed = page.buttons().map(|(item, _)| item).filter(|item| item.in_list);
        // The words above the first button are part of the list too.
        let is_top = listed.next().is_some_and(|top| top.entity == item.entity);
        wanted = if is_top { below } else { below.max(0.).min(above) };
    }
    let whole = page.entity(CONTENT).map_or(0., |content| places.whole(content).height());
    let hidden = whole - node.size().y;
    let offset = (node.scroll_position.y + wanted).clamp(0., hidden.max(0.));
    if offset != node.scroll_position.y {
        position.y = offset / theme.scale;
    }
    scrolled.view = (hidden >= theme.scale).then(|| (offset / whole, node.size().y / whole));
}
