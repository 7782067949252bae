//! The settings. Each applies at once, and is saved.

use super::{
    chrome::{Chrome, section},
    grown_ups,
};
use crate::{audio::MutedForNow, prelude::*, settings::Languages, store::Settings, text::Language};

pub fn page(
    chrome: Chrome,
    settings: Res<ActiveSettings>,
    muted: Res<MutedForNow>,
    (aids, languages): (Res<Aids>, Res<Languages>),
    player: Res<CurrentPlayer>,
) -> Widget {
    let percent = |label, field: fn(&mut Settings) -> &mut u8, scale| {
        let value = *field(&mut settings.0.clone());
        number_row(label, t!("percent", percent = value), value, scale, |to| {
            Callback::new(move |world| *field(&mut world.resource_mut::<ActiveSettings>()) = to)
        })
    };
    let flag = |label, field: fn(&mut Settings) -> &mut bool| {
        switch(
            label,
            *field(&mut settings.0.clone()),
            Callback::new(move |world| *field(&mut world.resource_mut::<ActiveSettings>()) ^= true),
        )
    };
    let rows = [
        language_row(languages.in_use),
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
        section(t!("setting-pad")),
        flag(t!("setting-swap"), |it| &mut it.swap_confirm),
        flag(t!("setting-rumble"), |it| &mut it.rumble),
    ];
    let owner = row().style(|node| node.max_width = Val::Percent(100.)).children([
        chrome.faces.of(player.id).small(),
        note(t!("setting-own", name = player.name.as_str())).style(|node| node.flex_shrink = 1.),
    ]);
    let rows = rows.into_iter().chain([section(t!("setting-play")), owner]).chain(own_rows(*aids));
    let controls = button(t!("controls"), grown_ups::only(open(Screen::Controls), &chrome));
    chrome.page(t!("settings"), 36., [list(rows)], [controls])
}

/// Returns the Language button. It has a picture, for whoever cannot read the language in use.
fn language_row(language: Language) -> Widget {
    let label = t!("setting-language");
    blank_button(label.id, &*label)
        .on_press(open(Screen::Language))
        .detail(language.name())
        .full_width()
        .children([sprite(sprites::ICON_GLOBE), text(label).left().grow(), text(language.name())])
}

fn own_rows(aids: Aids) -> [Widget; 4] {
    let change = |to: Aids| run_with(change_aids, (aids, to));
    let Aids { game_speed, step_aim, one_switch, scan_pace, .. } = aids;
    let speed = t!("percent", percent = game_speed);
    let pace = t!("seconds-and-tenths", seconds = scan_pace / 10, tenths = scan_pace % 10);
    let set_speed = |game_speed| change(Aids { game_speed, ..aids });
    let set_pace = |scan_pace| change(Aids { scan_pace, ..aids });
    let toggle_one_switch = change(Aids { one_switch: !one_switch, ..aids });
    [
        number_row(t!("setting-game-speed"), speed, game_speed, Aids::SPEEDS, set_speed),
        switch(t!("setting-step-aim"), step_aim, change(Aids { step_aim: !step_aim, ..aids })),
        switch(t!("setting-one-switch"), one_switch, toggle_one_switch),
        number_row(t!("setting-scan-pace"), pace, scan_pace, Aids::SCAN_PACES, set_pace),
    ]
}

/// Returns a stepper for `value`. Each of its buttons is disabled at its end of the scale.
fn number_row(
    label: Phrase,
    shown: Phrase,
    value: u8,
    (least, most, step): (u8, u8, u8),
    set: impl Fn(u8) -> Callback,
) -> Widget {
    let [less, more] = [value.saturating_sub(step), value.saturating_add(step)]
        .map(|to| Some(to.clamp(least, most)).filter(|&to| to != value).map(&set));
    stepper(&label, &shown, less, more)
}

fn change_aids(
    In((before, after)): In<(Aids, Aids)>,
    mut preferences: ResMut<Preferences>,
    disk: Res<DiskThread>,
) {
    preferences.change_aids(&disk, before, after);
}

fn toggle_mute(mut settings: ResMut<ActiveSettings>, mut muted: ResMut<MutedForNow>) {
    settings.mute = !(std::mem::take(&mut muted.0) || settings.mute);
}
