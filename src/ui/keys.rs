//! What keys, pad buttons and a single switch do to a page.

use std::time::Duration;

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{Ambience, Button, Deed, Edit, Kind, dispatch::Desk};
use crate::{
    audio::Sound,
    input::{Action, Bindings, Control, Presence, Press, action},
    keeper::Preferences,
};

/// How long the scanning focus rests on each button.
const SCAN_STEP: Duration = Duration::from_millis(1200);

/// While set, takes the next press in place of the page, so that it can be bound.
#[derive(Resource, Default)]
pub struct Capture(pub Option<fn(Press) -> Deed>);

#[derive(SystemParam)]
pub(super) struct Keys<'w> {
    settings: Res<'w, Preferences>,
    capture: Res<'w, Capture>,
}

impl Keys<'_> {
    pub fn press(&mut self, mut press: Press, desk: &mut Desk) -> Option<Deed> {
        let bindings = Bindings(&self.settings);
        press.control = bindings.swapped(press.control);
        if let Some(capture) = self.capture.0 {
            return (!press.repeat).then(|| capture(press));
        }
        let shared = bindings.menu_action(&press);
        let shortcut = button_for(desk, |action| bindings.triggers(action, &press));
        let is_switch = self.settings.one_switch && shared == Some(&action::CONFIRM);
        let has_job = shortcut.is_some() || shared.is_some() || self.settings.one_switch;
        let edit = edit_for(&press, has_job, desk).filter(|_| !is_switch);
        let way = action::DIRECTIONS.iter().find(|(action, _)| shared == Some(action));
        match (edit, shortcut, way) {
            (Some(edit), ..) if edit == Edit::Erase || !press.repeat => type_in(edit, desk),
            (None, None, Some(_)) if press.aim.is_some() && self.page_is_aimed(desk) => None,
            (None, None, Some((_, way))) => move_focus(*way, desk),
            (None, None, None) if shared == Some(&action::NEXT) => {
                cycle_focus(press.shift, desk, |_| true);
                None
            }
            // Holding a key moves the focus on and erases, but presses nothing twice.
            _ if press.repeat => None,
            (_, Some(key), _) => desk.press(&key),
            _ if shared.map_or(self.settings.one_switch, |shared| *shared == action::CONFIRM) => {
                press.aim.and_then(|direction| self.aim(direction, desk));
                let key = desk.focus.key().to_owned();
                desk.press(&key)
            }
            _ => desk.press(&button_for(desk, |action| shared == Some(action))?),
        }
    }

    pub fn step(&self, way: IVec2, desk: &mut Desk) -> Option<Deed> {
        (!self.page_is_aimed(desk)).then(|| move_focus(way, desk))?
    }

    pub fn aim(&self, direction: IVec2, desk: &mut Desk) -> Option<Deed> {
        let (item, _) = desk.front.buttons().find(|(_, button)| button.aim == Some(direction))?;
        if self.page_is_aimed(desk) {
            desk.focus.move_to(&item.key);
        }
        None
    }

    fn page_is_aimed(&self, desk: &Desk) -> bool {
        let steps = self.settings.step_aim || self.settings.one_switch;
        !steps && desk.front.buttons().any(|(_, button)| button.aim.is_some())
    }
}

/// The key of the button that has such an action as a shortcut.
fn button_for(desk: &Desk, wanted: impl Fn(&Action) -> bool) -> Option<String> {
    let mut buttons = desk.front.buttons();
    let (item, _) =
        buttons.find(|(_, button)| button.shortcuts.iter().any(|action| wanted(action)))?;
    Some(item.key.clone())
}

/// What this press would type into the page's field, if it has one.
fn edit_for(press: &Press, has_job: bool, desk: &Desk) -> Option<Edit> {
    let (item, typing) =
        desk.front.buttons().find_map(|(item, button)| Some((item, button.typing?)))?;
    if press.control == Control::Place(KeyCode::Backspace) && !(typing.for_numbers && has_job) {
        return Some(Edit::Erase);
    }
    // On AZERTY the digit row types signs unless Shift is held.
    let digit_row = press.control.to_string().strip_prefix("Digit").map(str::to_owned);
    let text = digit_row.filter(|_| typing.for_numbers && !press.shift).or(press.text.clone())?;
    let typed = match text.as_str() {
        " " => desk.focus.is_on(&item.key),
        text => !typing.for_numbers || !has_job || text.chars().all(char::is_numeric),
    };
    typed.then_some(Edit::Insert(text))
}

pub(super) fn type_in(edit: Edit, desk: &mut Desk) -> Option<Deed> {
    let (item, typing) =
        desk.front.buttons().find_map(|(item, button)| Some((item, button.typing?)))?;
    desk.focus.move_to(&item.key);
    desk.sounds.write(Sound::new("type"));
    Some((typing.edit)(edit))
}

fn move_focus(way: IVec2, desk: &mut Desk) -> Option<Deed> {
    let (from, _) = desk.front.button(desk.focus.key())?;
    let Some(to) = desk.places.neighbour(&desk.front, from, way) else {
        // Words that no button stands beside must be within reach too.
        desk.scrolled.by_hand += way.y as f32 * desk.places.whole(from.entity).height() * 2.;
        return None;
    };
    desk.focus.move_to(&to.key);
    desk.sounds.write(Sound::new("focus"));
    None
}

fn cycle_focus(backwards: bool, desk: &mut Desk, stops_at: impl Fn(&Button) -> bool) {
    let mut buttons: Vec<_> = desk.front.buttons().collect();
    if backwards {
        buttons.reverse();
    }
    let here = buttons.iter().position(|(item, _)| desk.focus.is_on(&item.key));
    buttons.rotate_left(here.map_or(0, |index| index + 1));
    if let Some((item, _)) = buttons.into_iter().find(|(_, button)| stops_at(button)) {
        desk.focus.move_to(&item.key);
        desk.sounds.write(Sound::new("focus"));
    }
}

/// With one switch, the focus walks the page by itself, and waits anew after anything else moves it.
pub(super) fn scan(
    mut desk: Desk,
    settings: Res<Preferences>,
    presence: Presence,
    mut ambience: ResMut<Ambience>,
    mut rest: Local<(String, Duration)>,
) {
    let now = desk.time.elapsed();
    let place = format!("{} {}", desk.front.page, desk.focus.key());
    let scanning = settings.one_switch && presence.in_front();
    if scanning {
        ambience.stir();
    }
    if !scanning || desk.hand.is_down() || rest.0 != place {
        *rest = (place, now);
    } else if now >= rest.1 + SCAN_STEP {
        rest.1 = now;
        cycle_focus(false, &mut desk, |button| {
            button.enabled && !matches!(button.kind, Kind::Field(_))
        });
    }
}
