//! The settings. Each applies at once, and is saved.

use bevy::prelude::*;

use super::chrome::{Chrome, section};
use crate::{
    audio::MutedForNow,
    keeper::{Preferences, change_settings},
    navigation::{Screen, open},
    store::Settings,
    ui::{AddPage, Announce, Deed, Widget, kit::*, run},
};

pub fn plugin(app: &mut App) {
    app.add_page(Screen::Settings, settings);
}

fn settings(chrome: Chrome, settings: Res<Preferences>, muted: Res<MutedForNow>) -> Widget {
    let mut now = settings.0.clone();
    let mut percent = |label: &'static str,
                       field: fn(&mut Settings) -> &mut u8,
                       (least, most, step): (u8, u8, u8)| {
        let value = *field(&mut now);
        let set = |to: u8| {
            (to != value).then(|| {
                Deed::new(move |world| {
                    *field(&mut world.resource_mut::<Preferences>()) = to;
                    world.write_message(Announce(format!("{label} {to}%")));
                })
            })
        };
        stepper(
            label,
            format!("{value}%"),
            set(value.saturating_sub(step).max(least)),
            set((value + step).min(most)),
        )
    };
    let flag = |label, field: fn(&mut Settings) -> &mut bool| {
        switch(
            label,
            *field(&mut settings.0.clone()),
            change_settings(move |settings| *field(settings) ^= true),
        )
    };
    let rows = [
        section("Sound"),
        percent("Music", |it| &mut it.music_volume, (0, 100, 10)),
        percent("Effects", |it| &mut it.effects_volume, (0, 100, 10)),
        switch("Mute", settings.mute || muted.0, run(toggle_mute)),
        section("Picture"),
        flag("Full screen", |it| &mut it.fullscreen),
        percent("Text size", |it| &mut it.text_size, (100, 200, 25)),
        flag("Plain font", |it| &mut it.plain_font),
        flag("High contrast", |it| &mut it.high_contrast),
        flag("Reduced motion", |it| &mut it.reduced_motion),
        section("Play"),
        percent("Game speed", |it| &mut it.game_speed, (50, 100, 10)),
        flag("Aim step by step", |it| &mut it.step_aim),
        flag("One-switch scanning", |it| &mut it.one_switch),
        flag("Swap the pad's South and East", |it| &mut it.swap_confirm),
        flag("Rumble", |it| &mut it.rumble),
    ];
    chrome.page("Settings", 36., [list(rows)], [button("Controls", open(Screen::Controls))])
}

fn toggle_mute(mut settings: ResMut<Preferences>, mut muted: ResMut<MutedForNow>) {
    settings.mute = !(std::mem::take(&mut muted.0) || settings.mute);
}
