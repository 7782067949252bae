//! The settings. Each applies at once, and is saved.

use super::chrome::{Chrome, section};
use crate::{audio::MutedForNow, prelude::*, settings::Languages, store::Settings, text::Language};

pub fn page(
    chrome: Chrome,
    settings: Res<ActiveSettings>,
    muted: Res<MutedForNow>,
    (aids, languages): (Res<Aids>, Res<Languages>),
    player: Res<CurrentPlayer>,
) -> Widget {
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
    chrome.page(t!("settings"), 36., [list(rows)], [button(t!("controls"), open(Screen::Controls))])
}

/// It has a picture, for whoever cannot read the language that is in use.
fn language_row(language: Language) -> Widget {
    let label = t!("setting-language");
    blank_button(label.id, &*label)
        .on_press(open(Screen::Language))
        .detail(language.name())
        .full_width()
        .children([sprite(sprites::ICON_GLOBE), text(label).left().grow(), text(language.name())])
}

fn own_rows(aids: Aids) -> [Widget; 4] {
    let change = move |to: Aids| {
        let store =
            |In((before, after)): In<(Aids, Aids)>,
             mut preferences: ResMut<Preferences>,
             disk: Res<DiskThread>| { preferences.change_aids(&disk, before, after) };
        run_with(store, (aids, to))
    };
    let number = |label,
                  shown: Phrase,
                  field: fn(&mut Aids) -> &mut u8,
                  (least, most, step): (u8, u8, u8)| {
        let set = |by: i8| {
            let mut to = aids;
            *field(&mut to) = field(&mut to).saturating_add_signed(by).clamp(least, most);
            (to != aids).then(|| change(to))
        };
        stepper(&label, &shown, set(-step.cast_signed()), set(step.cast_signed()))
    };
    let Aids { game_speed, step_aim, one_switch, scan_pace } = aids;
    let pace = t!("seconds-and-tenths", seconds = scan_pace / 10, tenths = scan_pace % 10);
    [
        number(
            t!("setting-game-speed"),
            t!("percent", percent = game_speed),
            |it| &mut it.game_speed,
            Aids::SPEEDS,
        ),
        switch(t!("setting-step-aim"), step_aim, change(Aids { step_aim: !step_aim, ..aids })),
        switch(
            t!("setting-one-switch"),
            one_switch,
            change(Aids { one_switch: !one_switch, ..aids }),
        ),
        number(t!("setting-scan-pace"), pace, |it| &mut it.scan_pace, Aids::SCAN_PACES),
    ]
}

fn toggle_mute(mut settings: ResMut<ActiveSettings>, mut muted: ResMut<MutedForNow>) {
    settings.mute = !(std::mem::take(&mut muted.0) || settings.mute);
}
