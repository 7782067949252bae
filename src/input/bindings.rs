//! Looks up which controls work which actions, and changes that safely.

use bevy::prelude::*;

use super::{
    Action, Control, Family, Press,
    action::{BACK, GameActions, PAUSE, SHARED},
};
use crate::{
    store::Settings,
    text::{self, t},
};

pub struct Bindings<'a>(pub &'a Settings);

impl Bindings<'_> {
    pub fn of(&self, action: &Action, family: Family) -> Vec<Control> {
        let table = if family == Family::Keys { &self.0.keys } else { &self.0.pad };
        match table.get(action.id) {
            Some(names) => names.iter().filter_map(|name| Control::parse(family, name)).collect(),
            None => defaults(action, family),
        }
    }

    pub fn triggers(&self, action: &Action, press: &Press) -> bool {
        self.of(action, press.control.family()).into_iter().any(|control| press.is(control))
    }

    /// Returns what a press does in a menu. A default control that has no other job keeps its
    /// own, so that no binding can lock anyone out.
    pub fn menu_action(&self, press: &Press) -> Option<&'static Action> {
        let mut actions = SHARED.into_iter();
        let bound = actions.clone().find(|action| self.triggers(action, press));
        bound.or_else(|| actions.find(|action| action.defaults.contains(&press.control)))
    }

    /// Swaps South and East if the player has asked for that, and returns any other control as is.
    pub fn swapped(&self, control: Control) -> Control {
        match control {
            Control::Pad(GamepadButton::South) if self.0.swap_confirm => {
                Control::Pad(GamepadButton::East)
            }
            Control::Pad(GamepadButton::East) if self.0.swap_confirm => {
                Control::Pad(GamepadButton::South)
            }
            other => other,
        }
    }
}

fn defaults(action: &Action, family: Family) -> Vec<Control> {
    action.defaults.iter().copied().filter(|control| control.family() == family).collect()
}

fn all_actions(games: &GameActions) -> impl Iterator<Item = &'static Action> {
    SHARED.into_iter().chain(games.iter().copied().flatten().copied())
}

/// Returns whether one control for both actions would leave one out of reach. A game's actions may
/// share with those of the menus, since they win only in play.
fn clash(a: &Action, b: &Action, games: &GameActions) -> bool {
    let (pause, back) = (a == &PAUSE || b == &PAUSE, a == &BACK || b == &BACK);
    let together = |group: &[&Action]| group.contains(&a) && group.contains(&b);
    let same_group = together(&SHARED) || games.iter().any(|actions| together(actions));
    a != b && if pause { !back } else { same_group }
}

fn assign(settings: &mut Settings, action: &Action, family: Family, controls: &[Control]) {
    let table = if family == Family::Keys { &mut settings.keys } else { &mut settings.pad };
    if controls == defaults(action, family) {
        table.remove(action.id);
    } else {
        table.insert(action.id.into(), controls.iter().map(Control::to_string).collect());
    }
}

/// Gives `action` the control pressed, and returns the actions that had to give it up. One that
/// would be left with nothing takes what `action` had. If that cannot be, nothing changes, and the
/// error is the action in the way.
pub fn rebind(
    settings: &mut Settings,
    action: &'static Action,
    press: &Press,
    games: &GameActions,
) -> Result<Vec<&'static Action>, &'static Action> {
    let family = press.control.family();
    let before = Bindings(settings).of(action, family);
    let mut draft = settings.clone();
    assign(&mut draft, action, family, &[press.control]);
    let in_the_way =
        |other: &&Action| clash(action, other, games) && Bindings(settings).triggers(other, press);
    let displaced: Vec<_> = all_actions(games).filter(in_the_way).collect();
    for &other in &displaced {
        let bindings = Bindings(&draft);
        let is_free = |control: &Control| {
            let taken = all_actions(games)
                .filter(|rival| clash(other, rival, games))
                .flat_map(|rival| bindings.of(rival, family));
            !press.is(*control) && !{ taken }.any(|taken| taken.coincides(*control))
        };
        let mut left = bindings.of(other, family);
        left.retain(|control| !press.is(*control));
        if left.is_empty() {
            left.push(before.iter().copied().find(is_free).ok_or(other)?);
        }
        assign(&mut draft, other, family, &left);
    }
    *settings = draft;
    Ok(displaced)
}

/// Checks one line of `[keys]` or `[pad]` in the settings file, and corrects its letter case.
pub fn check_binding(
    family: Family,
    id: &str,
    names: &[String],
    games: &GameActions,
) -> Result<Vec<String>, String> {
    if !all_actions(games).any(|action| action.id == id) {
        let known = text::list(all_actions(games).map(|action| action.id));
        return Err(t!("binding-no-action", id = id, known = known).into());
    }
    let unknown = |name: &str| match family {
        Family::Keys => t!("binding-no-key", name = name),
        Family::Pad => t!("binding-no-button", name = name),
    };
    let read = |name: &String| Control::parse(family, name).ok_or_else(|| unknown(name).text);
    names.iter().map(|name| read(name).map(|control| control.to_string())).collect()
}
