//! Changing which key or button does what.

use super::chrome::{Chrome, open_with, section};
use crate::{
    input::{self, Action, Control, Press, action::SHARED},
    prelude::*,
    text,
    ui::KeyCapture,
};

/// Someone with one switch cancels by waiting this long.
const PATIENCE_SECONDS: f32 = 6.;
/// This key and this button cancel a rebinding, so they cannot be bound here.
const CANCEL_KEY: Control = Control::Place(KeyCode::Escape);
const CANCEL_BUTTON: Control = Control::Pad(GamepadButton::Select);

pub fn plugin(app: &mut App) {
    app.add_page(Screen::Controls, controls)
        .add_page(Screen::Rebind, prompt)
        .add_systems(Update, give_up.run_if(in_state(Screen::Rebind)))
        .add_systems(OnEnter(Screen::Rebind), |mut capture: ResMut<KeyCapture>| {
            capture.0 = Some(|press| run_with(bind, press));
        })
        .add_systems(OnExit(Screen::Rebind), |mut capture: ResMut<KeyCapture>| capture.0 = None);
}

#[derive(Resource, Clone, Copy)]
struct Rebinding {
    action: &'static Action,
    family: Family,
    seconds_left: f32,
}

fn controls(chrome: Chrome, catalogue: Res<Catalogue>) -> Widget {
    let cell = |action: &'static Action, family| {
        let controls = chrome.prompts.bindings().of(action, family);
        let names: Vec<_> = controls.iter().map(|control| chrome.prompts.name(*control)).collect();
        let glyphs = controls.iter().take(2).map(|control| chrome.prompts.glyph(*control));
        let rebinding = Rebinding { action, family, seconds_left: PATIENCE_SECONDS };
        let width = if family == Family::Keys { 10.5 } else { 4.5 };
        let label = (action.label)().text;
        let name = match family {
            Family::Keys => t!("controls-by-key", action = label),
            Family::Pad => t!("controls-by-pad", action = label),
        };
        let either =
            |one: String, other: String| t!("controls-either", one = one, other = other).text;
        blank_button(format!("{} {family:?}", action.id), name)
            .on_press(open_with(Screen::Rebind, rebinding))
            .detail(names.into_iter().reduce(either).unwrap_or_else(|| t!("controls-unset").into()))
            .style(|node| node.min_width = px((chrome.theme.em * width).ceil()))
            .children(glyphs)
            .child(controls.is_empty().then(|| text("-")))
    };
    let group = |title: Phrase, actions: &'static [&'static Action]| {
        let rows = actions.iter().map(|&action| {
            let label = text((action.label)()).left().grow().silent();
            setting_line().gap(3.).children([
                label,
                cell(action, Family::Keys),
                cell(action, Family::Pad),
            ])
        });
        [section(title)].into_iter().chain(rows).collect::<Vec<_>>()
    };
    let games = catalogue
        .games
        .iter()
        .filter(|game| !game.actions.is_empty())
        .flat_map(|game| group((game.cabinet.title)(), game.actions));
    let rows = group(t!("controls-everywhere"), &SHARED).into_iter().chain(games);
    let reset = Question::new(
        t!("controls-reset-title"),
        t!("controls-reset-question"),
        t!("controls-reset"),
        run(reset),
    )
    .ask();
    chrome.page(t!("controls"), 38., [list(rows)], [button(t!("controls-reset"), reset)])
}

fn prompt(chrome: Chrome, rebinding: Res<Rebinding>) -> Widget {
    let (action, prompts) = ((rebinding.action.label)().text, &chrome.prompts);
    let request = match rebinding.family {
        Family::Keys => t!("rebind-key", action = action.as_str()),
        Family::Pad => t!("rebind-button", action = action.as_str()),
    };
    let cancel = blank_button("cancel", t!("cancel"))
        .on_press(run(go_back))
        .detail(t!(
            "controls-either",
            one = prompts.name(CANCEL_KEY),
            other = prompts.name(CANCEL_BUTTON)
        ))
        .children([
            prompts.glyph(CANCEL_KEY),
            prompts.glyph(CANCEL_BUTTON),
            text(t!("cancel")).one_line(),
        ]);
    let parts = [
        heading(action),
        text(request).ink(Ink::Orange).introduces(),
        bar(100., rebinding.seconds_left / PATIENCE_SECONDS, false),
        cancel,
    ];
    chrome.dialog(chrome.panel(34.).gap(6.).children(parts))
}

fn give_up(
    mut rebinding: ResMut<Rebinding>,
    mut navigator: Navigator,
    mut activity: ResMut<Activity>,
    time: Res<Time>,
) {
    activity.wake();
    rebinding.seconds_left -= time.delta_secs();
    if rebinding.seconds_left <= 0. {
        navigator.back();
    }
}

fn bind(
    In(press): In<Press>,
    rebinding: Res<Rebinding>,
    mut settings: ResMut<ActiveSettings>,
    catalogue: Res<Catalogue>,
    mut navigator: Navigator,
) {
    navigator.back();
    let action = (rebinding.action.label)().text;
    let is_usable = Control::parse(rebinding.family, &press.control.to_string())
        == Some(press.control)
        && ![CANCEL_KEY, CANCEL_BUTTON].contains(&press.control);
    let rebound = is_usable
        .then(|| input::rebind(&mut settings, rebinding.action, &press, &catalogue.actions()));
    navigator.status.0 = match rebound {
        None => t!("rebind-unchanged", action = action),
        Some(Err(other)) => t!("rebind-needed", other = (other.label)().text, action = action),
        Some(Ok(displaced)) if displaced.is_empty() => t!("rebind-set", action = action),
        Some(Ok(displaced)) => {
            let others = text::list(displaced.iter().map(|other| (other.label)()));
            t!("rebind-displaced", action = action, others = others)
        }
    }
    .into();
}

fn reset(mut settings: ResMut<ActiveSettings>, mut navigator: Navigator) {
    settings.keys.clear();
    settings.pad.clear();
    navigator.back();
    navigator.status.0 = t!("controls-were-reset").into();
}
