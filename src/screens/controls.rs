//! Changing which key or button does what.

use bevy::prelude::*;

use super::chrome::{Chrome, centred, section};
use crate::{
    games,
    input::{self, Action, Family, Press, action::SHARED},
    keeper::Preferences,
    navigation::{Navigator, Screen, Status, go_back},
    ui::{AddPage, Ambience, Announce, Capture, Ink, Widget, kit::*, run, run_with},
};

/// Every press is taken as the answer, so waiting is the way out for someone with no mouse.
const PATIENCE_SECONDS: f32 = 6.;

pub fn plugin(app: &mut App) {
    app.add_page(Screen::Controls, controls)
        .add_page(Screen::Rebind, prompt)
        .add_systems(Update, give_up.run_if(in_state(Screen::Rebind)))
        .add_systems(OnEnter(Screen::Rebind), |mut capture: ResMut<Capture>| {
            capture.0 = Some(|press| run_with(bind, press));
        })
        .add_systems(OnExit(Screen::Rebind), |mut capture: ResMut<Capture>| capture.0 = None);
}

#[derive(Resource, Clone, Copy)]
struct Rebinding {
    action: &'static Action,
    family: Family,
    seconds_left: f32,
}

impl Rebinding {
    fn request(&self) -> String {
        let control = if self.family == Family::Keys { "a key" } else { "a pad button" };
        format!("Press {control} for {}, or wait to leave it as it is.", self.action.label)
    }
}

fn controls(chrome: Chrome) -> Widget {
    let cell = |action: &'static Action, family, device| {
        let controls = chrome.prompts.bindings().of(action, family);
        let names: Vec<_> = controls.iter().map(|control| chrome.prompts.name(*control)).collect();
        let glyphs = controls.iter().take(2).map(|control| chrome.prompts.glyph(*control));
        let rebinding = Rebinding { action, family, seconds_left: PATIENCE_SECONDS };
        let width = if family == Family::Keys { 10.5 } else { 4.5 };
        blank_button(format!("{}, {device}", action.label), run_with(begin, rebinding))
            .key(format!("{} {device}", action.id))
            .detail(if names.is_empty() { "Not set".into() } else { names.join(" or ") })
            .style(|node| node.min_width = px((chrome.theme.em * width).ceil()))
            .children(glyphs)
            .child(controls.is_empty().then(|| text("-")))
    };
    let group = |title, actions: &'static [&'static Action]| {
        let rows = actions.iter().map(|&action| {
            let label = text(action.label).left().grow().silent();
            setting_line().gap(3.).children([
                label,
                cell(action, Family::Keys, "keyboard"),
                cell(action, Family::Pad, "gamepad"),
            ])
        });
        [section(title)].into_iter().chain(rows).collect::<Vec<_>>()
    };
    let games = games::ALL
        .iter()
        .filter(|game| !game.actions.is_empty())
        .flat_map(|game| group(game.title, game.actions));
    let rows = group("Everywhere", &SHARED).into_iter().chain(games);
    chrome.page("Controls", 38., [list(rows)], [button("Reset all", run(reset))])
}

fn prompt(chrome: Chrome, rebinding: Res<Rebinding>) -> Widget {
    let parts = [
        heading(rebinding.action.label),
        text(rebinding.request()).ink(Ink::Orange),
        bar(100., rebinding.seconds_left / PATIENCE_SECONDS, false),
        button("Cancel", run(go_back)),
    ];
    chrome.window().child(centred(chrome.panel(34.).gap(6.).children(parts)))
}

fn begin(In(rebinding): In<Rebinding>, mut navigator: Navigator, mut commands: Commands) {
    commands.insert_resource(rebinding);
    commands.write_message(Announce(rebinding.request()));
    navigator.open(Screen::Rebind);
}

fn give_up(
    mut rebinding: ResMut<Rebinding>,
    mut navigator: Navigator,
    mut ambience: ResMut<Ambience>,
    time: Res<Time>,
) {
    ambience.stir();
    rebinding.seconds_left -= time.delta_secs();
    if rebinding.seconds_left <= 0. {
        navigator.back();
    }
}

fn bind(
    In(press): In<Press>,
    rebinding: Res<Rebinding>,
    mut settings: ResMut<Preferences>,
    mut navigator: Navigator,
) {
    navigator.back();
    let label = rebinding.action.label;
    let known =
        input::Control::parse(rebinding.family, &press.control.to_string()) == Some(press.control);
    navigator.status.0 = match known.then(|| input::rebind(&mut settings, rebinding.action, &press))
    {
        None => format!("{label} is as it was."),
        Some(Err(other)) => {
            format!("{} has only that, and needs it. {label} is as it was.", other.label)
        }
        Some(Ok(displaced)) if displaced.is_empty() => format!("{label} is set."),
        Some(Ok(displaced)) => {
            let others: Vec<_> = displaced.iter().map(|other| other.label).collect();
            format!(
                "{label} is set. That was in use for {}, which now has another.",
                others.join(" and ")
            )
        }
    };
}

fn reset(mut settings: ResMut<Preferences>, mut status: ResMut<Status>) {
    settings.keys.clear();
    settings.pad.clear();
    status.0 = "Every control is back to its default.".into();
}
