//! Each game's goals, and wearing what they unlock.

use bevy::prelude::*;

use super::chrome::{Chrome, section};
use crate::{
    games,
    keeper::{Keeper, Profile},
    navigation::{Screen, Status},
    ui::{AddPage, Attention, Ink, Kind, Widget, kit::*, run_with},
    wardrobe::{Goal, Reward, WARDROBE},
};

const MIRROR: f32 = 84.;

pub fn plugin(app: &mut App) {
    app.add_page(Screen::Wardrobe, wardrobe);
}

fn wardrobe(chrome: Chrome, profile: Res<Profile>, attention: Attention) -> Widget {
    let rows = games::ALL.iter().flat_map(|game| {
        let goals: Vec<_> = WARDROBE
            .goals
            .iter()
            .filter(|goal| goal.game == game.id)
            .map(|goal| entry(goal, &profile))
            .collect();
        (!goals.is_empty()).then(|| section(game.title)).into_iter().chain(goals)
    });
    let looked_at =
        WARDROBE.goals.iter().map(|goal| &goal.reward).find(|reward| attention.is_on(&reward.name));
    let mirror = framed("button")
        .frame(1)
        .key("mirror")
        .size(MIRROR, MIRROR)
        .silent()
        .child(preview(looked_at, &chrome, &profile));
    let caption = looked_at.map_or("Your cat", |reward| &reward.name);
    let reached =
        WARDROBE.goals.iter().filter(|goal| goal.is_reached(&profile.records.totals)).count();
    let tally = note(format!("{reached} of {} unlocked", WARDROBE.goals.len()));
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
    chrome.page("Wardrobe", 52., [body], [])
}

fn entry(goal: &'static Goal, profile: &Profile) -> Widget {
    let (reward, progress) = (&goal.reward, goal.progress(&profile.records.totals));
    let (reached, worn) = (progress == goal.target, profile.wears(&reward.slot) == reward.sprite);
    let state = match (reached, worn) {
        (false, _) => format!("{progress} of {}", goal.target),
        (true, false) => "Wear".into(),
        (true, true) => "Worn".into(),
    };
    let icon = sprite(if reached { "icon-check" } else { "icon-lock" });
    let about = column().gap(0.).grow().children([
        text(&reward.name).ink(if reached { Ink::Yellow } else { Ink::Bone }).full_width().left(),
        note(&goal.task).full_width().left(),
    ]);
    let meter = column()
        .gap(1.)
        .child(text(&state).ink(if reached { Ink::Green } else { Ink::Quiet }).one_line());
    line(worn)
        .pressable(&reward.name, run_with(wear, goal))
        .kind(Kind::Choice(worn))
        .detail(format!("{}. {state}", goal.task))
        .children([
            reward.thumbnail(),
            about,
            meter.child((!reached).then(|| bar(32., progress as f32 / goal.target as f32, false))),
        ])
        .child((worn || !reached).then_some(icon))
}

/// A hat is shown on the cat, and anything else by itself.
fn preview(reward: Option<&'static Reward>, chrome: &Chrome, profile: &Profile) -> Widget {
    let beat = chrome.ambience.beat(2.);
    let cat =
        |hat| crate::wardrobe::cat_in(hat, "cat-smug", beat).style(|node| node.margin.top = px(10));
    match reward {
        None => cat(profile.wears("hat")),
        Some(reward) if reward.slot == "hat" => cat(&reward.sprite),
        Some(reward) => {
            let stand = WARDROBE.slots.get(&reward.slot).and_then(|slot| slot.stand.as_ref());
            let stand = stand.map(|stand| sprite(stand).nudge(0., -3.));
            column().gap(0.).child(sprite(reward.picture()).frame(beat)).child(stand)
        }
    }
}

fn wear(
    In(goal): In<&'static Goal>,
    mut profile: ResMut<Profile>,
    keeper: Res<Keeper>,
    mut status: ResMut<Status>,
) {
    let reward = &goal.reward;
    status.0 = if goal.is_reached(&profile.records.totals) {
        profile.toggle_wearing(&keeper, reward);
        format!(
            "{} {}.",
            reward.name,
            if profile.wears(&reward.slot) == reward.sprite { "on" } else { "off" }
        )
    } else {
        format!("To unlock it: {}.", goal.task)
    };
}
