//! Shows every look in one grid, beside the cat: those to wear, to win and to buy.

mod buying;
mod mirror;

use super::chrome::{Chrome, ticket_remark};
use crate::{
    navigation::Status,
    prelude::*,
    progress::{Goal, Look, Prize, WARDROBE, packs::Packs, tickets},
    ui::Kind,
};
use buying::JustBought;

/// A look that is still to be won has this tint.
const SILHOUETTE: Color = Color::BLACK;
const BAR_WIDTH: f32 = 26.;

pub fn plugin(app: &mut App) {
    app.init_resource::<JustBought>().add_page(Screen::Wardrobe, page);
}

/// A look, and the way to get it.
#[derive(Clone, Copy)]
enum Entry<'a> {
    Goal(&'static Goal),
    Prize(&'a Prize),
}

impl<'a> Entry<'a> {
    /// Lists them with the hats first. Prizes lead, so that the page does not open on silhouettes.
    /// A look keeps its place when it is won or bought.
    fn all(packs: &'a Packs) -> Vec<Self> {
        let prizes = WARDROBE.prizes.iter().chain(packs.prizes()).map(Self::Prize);
        let mut all: Vec<_> = prizes.chain(WARDROBE.goals.iter().map(Self::Goal)).collect();
        all.sort_by_key(|entry| entry.look().slot as usize);
        all
    }

    fn look(self) -> &'a Look {
        match self {
            Self::Goal(goal) => &goal.reward,
            Self::Prize(prize) => &prize.reward,
        }
    }

    fn is_owned(self, chrome: &Chrome) -> bool {
        match self {
            Self::Goal(goal) => goal.is_reached(&chrome.records),
            Self::Prize(prize) => chrome.preferences.owns(prize),
        }
    }

    fn tint(self, chrome: &Chrome) -> Color {
        if matches!(self, Self::Goal(_)) && !self.is_owned(chrome) {
            SILHOUETTE
        } else {
            Color::WHITE
        }
    }

    /// Says what the look takes to get, or whether it is worn.
    fn about(self, chrome: &Chrome) -> Phrase {
        let is_worn = chrome.preferences.is_wearing(self.look());
        let state = match self {
            _ if self.is_owned(chrome) && is_worn => t!("wardrobe-worn"),
            _ if self.is_owned(chrome) => t!("wardrobe-wear"),
            Self::Goal(goal) => {
                t!("part-of-whole", part = goal.progress(&chrome.records), whole = goal.target)
            }
            Self::Prize(prize) => t!("tickets", count = prize.price),
        };
        match self {
            Self::Goal(goal) => t!("wardrobe-detail", task = goal.task(), state = state.text),
            Self::Prize(_) => state,
        }
    }
}

fn page(
    chrome: Chrome,
    packs: Res<Packs>,
    highlight: Highlight,
    mut just_bought: ResMut<JustBought>,
) -> Widget {
    let (entries, theme) = (Entry::all(&packs), &chrome.theme);
    let in_hand = tickets::in_hand(&chrome.records, &chrome.preferences);
    let shown = just_bought.look(&highlight, &chrome).unwrap_or(highlight.key());
    let shown = entries.iter().copied().find(|entry| entry.look().id() == shown);

    let name = shown.map_or(t!("wardrobe-own-cat").text, |entry| entry.look().name());
    let purse = ticket_remark(t!("counter-in-hand", count = in_hand), Ink::Green);
    let captions = column().children([text(name).ink(Ink::Yellow).silent(), purse]);
    let mirror = mirror::mirror(shown.map(|it| (it.look(), it.tint(&chrome))), &chrome);
    let tiles = entries.iter().map(|&entry| tile(entry, in_hand, &chrome));
    let grid = list([row().key("looks").gap(2.).wrapping().children(tiles)]);
    let body = if theme.canvas.x > theme.canvas.y {
        let width = mirror::SIZE.max(theme.em * 7.).ceil();
        let side = column().width(width).children([mirror, captions.full_width()]);
        row().style(|node| node.align_items = AlignItems::Stretch).children([side, grid.grow()])
    } else {
        column().children([row().full_width().children([mirror, captions.grow()]), grid])
    };
    let body = body.full_width().style(|node| (node.flex_shrink, node.min_height) = (1., px(0)));
    // The line is as tall whatever it says, so that the grid stays under the pointer.
    let lines = if theme.ems_across() < 45. { 2. } else { 1. };
    let about = shown.map(|entry| note(entry.about(&chrome)).style(|node| node.flex_shrink = 1.));
    let about = row().key("about").full_width().silent().child(about);
    let about = about.style(|node| node.min_height = px((theme.em * 1.3 * lines).ceil()));
    chrome.page(t!("wardrobe"), 58., [body, about], [])
}

fn tile(entry: Entry, in_hand: i64, chrome: &Chrome) -> Widget {
    let look = entry.look();
    let button = || blank_button(look.id(), look.name());
    let out_of_reach = || framed(sprites::ROW).pressable(look.id(), look.name());
    let (tile, foot) = match entry {
        _ if entry.is_owned(chrome) => {
            let is_worn = chrome.preferences.is_wearing(look);
            let tile = button().on_press(run_with(wear, look.clone())).chosen(is_worn);
            (tile.first(!is_worn), is_worn.then(|| sprite(sprites::ICON_CHECK)))
        }
        Entry::Goal(goal) => {
            let tell = move |world: &mut World| {
                set_status(world, t!("wardrobe-locked", task = goal.task()))
            };
            let part = goal.progress(&chrome.records) as f32 / goal.target as f32;
            let lock = sprite(sprites::ICON_LOCK).at(1., 1.).with(ZIndex(1));
            let tile = out_of_reach().on_press(Callback::new(tell)).kind(Kind::Choice(false));
            (tile.child(lock), Some(bar(BAR_WIDTH, part, false)))
        }
        Entry::Prize(prize) => {
            let price = text(prize.price.to_string()).one_line();
            let price = row().gap(1.).children([sprite(sprites::ICON_PRIZE_TICKET), price]);
            let tile = match prize.price <= in_hand {
                true => button().skin(Skin::Primary).first(true),
                false => out_of_reach(),
            };
            (tile.on_press(buying::offer(prize, in_hand)), Some(price))
        }
    };
    let (em, target) = (chrome.theme.em, chrome.theme.target);
    let (width, height) = ((em * 2.8 + 16.).max(target), (em * 1.3).max(11.) + 26.);
    tile.detail(entry.about(chrome))
        .gap(0.)
        .pad(0., 0.)
        .size(width.ceil(), height.ceil())
        .style(|node| node.flex_direction = FlexDirection::Column)
        .child(look.thumbnail(entry.tint(chrome)))
        .child(foot)
}

/// Puts a look on, or takes it off.
pub fn wear(
    In(look): In<Look>,
    mut preferences: ResMut<Preferences>,
    disk: Res<DiskThread>,
    mut status: ResMut<Status>,
) {
    let is_worn = !preferences.is_wearing(&look);
    preferences.set_wearing(&disk, &look, is_worn);
    status.0 = match is_worn {
        true => t!("wardrobe-put-on", reward = look.name()),
        false => t!("wardrobe-taken-off", reward = look.name()),
    }
    .into();
}
