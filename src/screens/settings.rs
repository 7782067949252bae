//! The settings. Each applies at once, and is saved.

use bevy::prelude::*;

use super::chrome::{Chrome, section};
use crate::{
    audio::MutedForNow,
    navigation::{Screen, open},
    settings::ActiveSettings,
    store::Settings,
    text::{Phrase, t},
    ui::{AddPage, Callback, Widget, kit::*, run},
};

pub fn plugin(app: &mut App) {
    app.add_page(Screen::Settings, settings);
}

fn settings(chrome: Chrome, settings: Res<ActiveSettings>, muted: Res<MutedForNow>) -> Widget {
    let mut now = settings.0.clone();
    let mut percent =
        |label: Phrase, field: fn(&mut Settings) -> &mut u8, (least, most, step): (u8, u8, u8)| {
            let value = *field(&mut now);
            let set = |to: u8| {
                (to != value).then(|| {
                    Callback::new(move |world| {
                        *field(&mut world.resource_mut::<ActiveSettings>()) = to;
                    })
                })
            };
            stepper(
                &label,
                &t!("percent", percent = value),
                set(value.saturating_sub(step).max(least)),
                set((value + step).min(most)),
            )
        };
    let flag = |label, field: fn(&mut Settings) -> &mut bool| {
        switch(
            label,
            *field(&mut settings.0.clone()),
            Callback::new(move |world| *field(&mut world.resource_mut::<ActiveSettings>()) ^= true),
        )
    };
    let rows = [
        section(t!("setting-sound")),
        percent(t!("setting-music"), |it| &mut it.music_volume, (0, 100, 10)),
        percent(t!("setting-effects"), |it| &mut it.effects_volume, (0, 100, 10)),
        switch(t!("setting-mute"), settings.mute || muted.0, run(toggle_mute)),
        section(t!("setting-picture")),
        flag(t!("setting-full-screen"), |it| &mut it.fullscreen),
        percent(t!("setting-text-size"), |it| &mut it.text_size, (100, 200, 25)),
        flag(t!("setting-plain-font"), |it| &mut it.plain_font),
        flag(t!("setting-high-contrast"), |it| &mut it.high_contrast),
        flag(t!("setting-reduced-motion"), |it| &mut it.reduced_motion),
        section(t!("setting-play")),
        percent(t!("setting-game-speed"), |it| &mut it.game_speed, (50, 100, 10)),
        flag(t!("setting-step-aim"), |it| &mut it.step_aim),
        flag(t!("setting-one-switch"), |it| &mut it.one_switch),
        flag(t!("setting-swap"), |it| &mut it.swap_confirm),
        flag(t!("setting-rumble"), |it| &mut it.rumble),
    ];
    chrome.page(t!("settings"), 36., [list(rows)], [button(t!("controls"), open(Screen::Controls))])
}

fn toggle_mute(mut settings: ResMut<ActiveSettings>, mut muted: ResMut<MutedForNow>) {
    settings.mute = !(std::mem::take(&mut muted.0) || settings.mute);
}
