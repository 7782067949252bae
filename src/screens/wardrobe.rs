//! Each game's goals, and wearing what they unlock.

use bevy::prelude::*;

use super::chrome::{Chrome, section};
use crate::{
    navigation::{Screen, Status},
    profile::{
        DiskThread, Preferences, Records,
        wardrobe::{Goal, Reward, WARDROBE, cat_in},
    },
    session::Catalogue,
    text::t,
    ui::{AddPage, Highlight, Ink, Kind, Widget, kit::*, run_with},
};

const MIRROR: f32 = 84.;

pub fn plugin(app: &mut App) {
    app.add_page(Screen::Wardrobe, wardrobe);
}

fn wardrobe(
    chrome: Chrome,
    records: Res<Records>,
    catalogue: Res<Catalogue>,
    highlight: Highlight,
) -> Widget {
    let rows = catalogue.games().iter().flat_map(|game| {
        let goals: Vec<_> = WARDROBE
            .goals
            .iter()
            .filter(|goal| goal.game == game.id)
            .map(|goal| entry(goal, &records, &chrome))
            .collect();
        (!goals.is_empty()).then(|| section((game.title)())).into_iter().chain(goals)
    });
    let looked_at = WARDROBE
        .goals
        .iter()
        .map(|goal| &goal.reward)
        .find(|reward| highlight.is_on(&reward.sprite));
    let mirror = framed("button")
        .frame(1)
        .key("mirror")
        .size(MIRROR, MIRROR)
        .silent()
        .child(preview(looked_at, &chrome));
    let caption = looked_at.map_or(t!("wardrobe-own-cat").text, Reward::name);
    let reached = WARDROBE.goals.iter().filter(|goal| goal.is_reached(&records.totals)).count();
    let tally =
        note(t!("wardrobe-count", reached = reached, all = WARDROBE.goals.len())).introduces();
    let mirror = column().children([mirror, text(caption).ink(Ink::Yellow).silent(), tally]);
    let wide = chrome.theme.canvas.x > chrome.theme.canvas.y;
    let body = if wide {
        let side = mirror.width(MIRROR.max(chrome.theme.em * 5.).ceil());
        row()
            .style(|node| node.align_items = AlignItems::Stretch)
            .children([side, list(rows).grow()])
    } else {
        column().children([mirror, list(rows)])
    };
    let body = body.full_width().style(|node| (node.flex_shrink, node.min_height) = (1., px(0)));
    chrome.page(t!("wardrobe"), 52., [body], [])
}

fn entry(goal: &'static Goal, records: &Records, chrome: &Chrome) -> Widget {
    let (reward, progress) = (&goal.reward, goal.progress(&records.totals));
    let (reached, worn) =
        (progress == goal.target, chrome.preferences.wears(&reward.slot) == reward.sprite);
    let state = match (reached, worn) {
        (false, _) => t!("part-of-whole", part = progress, whole = goal.target),
        (true, false) => t!("wardrobe-wear"),
        (true, true) => t!("wardrobe-worn"),
    };
    let icon = sprite(if reached { "icon-check" } else { "icon-lock" });
    let about = column().gap(0.).grow().children([
        text(reward.name()).ink(if reached { Ink::Yellow } else { Ink::Bone }).full_width().left(),
        note(goal.task()).full_width().left(),
    ]);
    let meter = column()
        .gap(1.)
        .child(text(&*state).ink(if reached { Ink::Green } else { Ink::Quiet }).one_line());
    line(worn)
        .pressable(&reward.sprite, reward.name())
        .on_press(run_with(wear, goal))
        .kind(Kind::Choice(worn))
        .detail(t!("wardrobe-detail", task = goal.task(), state = state.text))
        .children([
            reward.thumbnail(),
            about,
            meter.child((!reached).then(|| bar(32., progress as f32 / goal.target as f32, false))),
        ])
        .child((worn || !reached).then_some(icon))
}

/// A hat is shown on the cat, and anything else by itself.
fn preview(reward: Option<&'static Reward>, chrome: &Chrome) -> Widget {
    let beat = chrome.clock.every(2);
    let cat = |hat| cat_in(hat, "cat-smug", beat).style(|node| node.margin.top = px(10));
    match reward {
        None => cat(chrome.preferences.wears("hat")),
        Some(reward) if reward.slot == "hat" => cat(&reward.sprite),
        Some(reward) => {
            let stand = WARDROBE.slots.get(&reward.slot).and_then(|slot| slot.stand.as_ref());
            let stand = stand.map(|stand| sprite(stand).nudge(0., -3.));
            column()
                .gap(0.)
                .child(sprite(reward.large.as_deref().unwrap_or(reward.picture())).frame(beat))
                .child(stand)
        }
    }
}

pub fn wear(
    In(goal): In<&'static Goal>,
    mut preferences: ResMut<Preferences>,
    records: Res<Records>,
    disk: Res<DiskThread>,
    mut status: ResMut<Status>,
) {
    let reward = &goal.reward;
    status.0 = if goal.is_reached(&records.totals) {
        preferences.toggle_wearing(&disk, reward);
        match preferences.wears(&reward.slot) == reward.sprite {
            true => t!("wardrobe-put-on", reward = reward.name()),
            false => t!("wardrobe-taken-off", reward = reward.name()),
        }
    } else {
        t!("wardrobe-locked", task = goal.task())
    }
    .into();
}
