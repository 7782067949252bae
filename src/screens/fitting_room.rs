//! What the wardrobe and the prize counter share: a list of looks beside a mirror.

use super::chrome::{Chrome, title_and_note};
use crate::{navigation::Status, prelude::*, progress::Look, store::Slot, ui::Kind};

const MIRROR: f32 = 84.;
/// A reward that is still to be earned has this tint.
pub const SILHOUETTE: Color = Color::BLACK;

/// The mirror shows `looked_at` in its tint, or else the player's own cat.
pub fn beside_mirror(
    rows: impl IntoIterator<Item = Widget>,
    looked_at: Option<(&Look, Color)>,
    footnote: Widget,
    chrome: &Chrome,
) -> Widget {
    let mirror = framed(sprites::BUTTON)
        .frame(1)
        .key("mirror")
        .size(MIRROR, MIRROR)
        .silent()
        .child(preview(looked_at, chrome));
    let caption = looked_at.map_or(t!("wardrobe-own-cat").text, |(reward, _)| reward.name());
    let mirror = column().children([mirror, text(caption).ink(Ink::Yellow).silent(), footnote]);
    let body = if chrome.theme.canvas.x > chrome.theme.canvas.y {
        let side = mirror.width(MIRROR.max(chrome.theme.em * 7.).ceil());
        row()
            .style(|node| node.align_items = AlignItems::Stretch)
            .children([side, list(rows).grow()])
    } else {
        column().children([mirror, list(rows)])
    };
    body.full_width().style(|node| (node.flex_shrink, node.min_height) = (1., px(0)))
}

/// A hat is shown on the cat, and anything else by itself.
fn preview(looked_at: Option<(&Look, Color)>, chrome: &Chrome) -> Widget {
    let frame = chrome.clock.every(2);
    let cat = |outfit: Outfit| {
        outfit.dress_cat(sprites::CAT_SMUG, frame).style(|node| node.margin.top = px(10))
    };
    match looked_at {
        None => cat(*chrome.outfit),
        Some((reward, tint)) if reward.slot == Slot::Hat && tint != SILHOUETTE => {
            cat(Outfit { hat: Some(reward.sprite), ..default() })
        }
        Some((reward, tint)) => {
            let candle =
                (reward.slot == Slot::Flame).then(|| sprite(sprites::CANDLE).nudge(0., -3.));
            let picture = sprite(reward.large.unwrap_or(reward.picture()));
            column().gap(0.).child(picture.frame(frame).tint(tint)).child(candle)
        }
    }
}

/// Returns the line of a look that the player has. Pressing it puts it on, or takes it off.
pub fn owned(reward: &Look, about: Option<String>, chrome: &Chrome) -> Widget {
    let is_worn = chrome.preferences.is_wearing(reward);
    let state = if is_worn { t!("wardrobe-worn") } else { t!("wardrobe-wear") };
    let detail = about.as_deref().map(|task| t!("wardrobe-detail", task = task, state = &*state));
    let name = title_and_note(text(reward.name()).ink(Ink::Yellow), about);
    line(is_worn)
        .pressable(reward.id(), reward.name())
        .on_press(run_with(wear, reward.clone()))
        .kind(Kind::Choice(is_worn))
        .detail(detail.unwrap_or(state.clone()))
        .children([reward.thumbnail(Color::WHITE), name, text(state).ink(Ink::Green).one_line()])
        .child(is_worn.then(|| sprite(sprites::ICON_CHECK)))
}

pub fn wear(
    In(reward): In<Look>,
    mut preferences: ResMut<Preferences>,
    disk: Res<DiskThread>,
    mut status: ResMut<Status>,
) {
    let is_worn = !preferences.is_wearing(&reward);
    preferences.set_wearing(&disk, &reward, is_worn);
    status.0 = match is_worn {
        true => t!("wardrobe-put-on", reward = reward.name()),
        false => t!("wardrobe-taken-off", reward = reward.name()),
    }
    .into();
}
