//! What keys, pad buttons and a single switch do to a page.

use std::time::Duration;

use bevy::{a11y::AccessibilityRequested, ecs::system::SystemParam, prelude::*};

use super::{
    Announce, Callback, Edit, Joined, Kind, LETTER_WAYS, Stirred, Typed, Typing,
    dispatch::{Routed, Router},
    page::ItemRole,
};
use crate::{
    activity::Activity,
    audio::{Sound, sounds},
    input::{Action, Bindings, Control, Device, Family, Presence, Press, action},
    settings::{ActiveSettings, Aids},
    text,
};

/// While this is set, it gets the next press instead of the page, so that the control can be bound.
#[derive(Resource, Default)]
pub struct KeyCapture(pub Option<fn(Press) -> Callback>);

#[derive(SystemParam)]
pub(super) struct Keys<'w> {
    settings: Res<'w, ActiveSettings>,
    aids: Res<'w, Aids>,
    capture: Res<'w, KeyCapture>,
    reader: Res<'w, AccessibilityRequested>,
}

impl Keys<'_> {
    pub fn press(&self, mut press: Press, device: Device, router: &mut Router) -> Option<Routed> {
        let bindings = Bindings(&self.settings);
        press.control = bindings.swapped(press.control);
        if let Some(capture) = self.capture.0 {
            return (!press.repeat).then(|| Routed::Call(capture(press)));
        }
        let shared = bindings.menu_action(&press);
        // Whoever has no seat must still be able to walk the page, and leave it.
        let is_neutral = [&action::NEXT, &action::BACK].map(Some).contains(&shared)
            || press.is_modifier()
            // Enter and Space lie in different halves of the keyboard, and either half's owner uses both.
            || (shared == Some(&action::CONFIRM) && router.multiplayer.knows_keyboard_of(device))
            || self.aids.one_switch;
        if router.multiplayer.is_newcomer(device) && !is_neutral {
            return (!press.repeat).then(|| Routed::Call(Callback::write(Joined(device))));
        }
        let arrow = action::DIRECTIONS.iter().find(|(action, _)| shared == Some(action));
        let letter = LETTER_WAYS.iter().find(|(action, _)| bindings.triggers(action, &press));
        let seat_way = arrow.map(|it| it.1).or(letter.map(|it| it.1));
        let confirms = shared == Some(&action::CONFIRM) && !press.repeat;
        router.stirrings.write(Stirred { device, way: seat_way, confirms });
        if self.is_choosing(device, router)
            && (seat_way.is_some() || shared == Some(&action::CONFIRM))
        {
            return None;
        }
        let is_anyones = [&action::PAUSE, &action::REPEAT, &action::LEAVE]
            .map(|it| bindings.triggers(it, &press));
        if router.multiplayer.waiting.contains(&device) && !is_anyones.contains(&true) {
            router.sounds.write_batch((!press.repeat).then(|| Sound::new(sounds::REFUSE)));
            return None;
        }
        // Keys step through a page, unless there is no focus to step.
        let is_keys = !matches!(device, Device::Pad(_));
        press.aim.take_if(|_| is_keys && (!router.multiplayer.at_once || self.aids.one_switch));
        let shortcut = button_for(&press, router, |action| bindings.triggers(action, &press));
        match (self.stepping_seat(device, router).filter(|_| shortcut.is_none()), seat_way) {
            (Some(seat), Some(way)) => return move_seat_focus(seat, way, router),
            (Some(seat), None) if confirms => {
                return router.press(&router.seat_focus[seat].clone());
            }
            _ => {}
        }
        let is_switch = self.aids.one_switch && shared == Some(&action::CONFIRM);
        let way = seat_way.filter(|_| arrow.is_some() || router.multiplayer.letters_step);
        let has_job =
            shortcut.is_some() || shared.is_some() || way.is_some() || self.aids.one_switch;
        let edit = edit_for(&press, has_job, router).filter(|_| !is_switch);
        match (edit, shortcut, way) {
            (Some(edit), ..) if edit == Edit::Erase || !press.repeat => type_in(edit, router),
            (None, None, Some(_)) if press.aim.is_some() && self.page_is_aimed(router) => None,
            (None, None, Some(way)) => move_focus(way, router),
            (None, None, None) if shared == Some(&action::NEXT) => {
                // Some readers reach only what takes the focus.
                cycle_focus(press.shift, router, |role| {
                    self.reader.get() || matches!(role, ItemRole::Button(_))
                });
                None
            }
            // Holding a key moves the focus on and erases, but presses nothing twice.
            _ if press.repeat => None,
            (_, Some(key), _) => router.press(&key),
            _ if shared == Some(&action::REPEAT) => {
                let state = text::sentences(router.page.labels().map(|(_, label)| label));
                Some(Routed::Call(Callback::write(Announce::new(state))))
            }
            _ if shared.map_or(self.aids.one_switch, |shared| *shared == action::CONFIRM) => {
                let key = match press.aim.filter(|_| self.page_is_aimed(router)) {
                    Some(direction) => aimed_at(direction, router)?,
                    None => router.focus.key().to_owned(),
                };
                press.aim.and_then(|direction| self.aim(direction, router));
                router.press(&key)
            }
            _ => router.press(&button_for(&press, router, |action| shared == Some(action))?),
        }
    }

    pub fn step(&self, way: IVec2, device: Device, router: &mut Router) -> Option<Routed> {
        router.stirrings.write(Stirred { device, way: Some(way), confirms: false });
        match self.stepping_seat(device, router) {
            _ if self.is_choosing(device, router) || self.page_is_aimed(router) => None,
            Some(seat) => move_seat_focus(seat, way, router),
            None => move_focus(way, router),
        }
    }

    /// One switch cannot step through the players, so it goes on working the page.
    fn is_choosing(&self, device: Device, router: &Router) -> bool {
        router.multiplayer.choosing.contains(&device) && !self.aids.one_switch
    }

    /// Returns the seat whose own focus this device steps from button to button, if it has one.
    fn stepping_seat(&self, device: Device, router: &Router) -> Option<usize> {
        let steps = !self.aids.one_switch && !self.page_is_aimed(router);
        router.multiplayer.owner_of(device).filter(|_| steps)
    }

    pub fn aim(&self, direction: IVec2, router: &mut Router) -> Option<Routed> {
        let key = aimed_at(direction, router)?;
        if self.page_is_aimed(router) && !router.multiplayer.at_once {
            router.focus.move_to(&key);
        }
        None
    }

    fn page_is_aimed(&self, router: &Router) -> bool {
        let steps = (self.aids.step_aim || self.aids.one_switch) && !router.multiplayer.at_once;
        !steps && router.page.buttons().any(|(_, button)| button.aim.is_some())
    }
}

fn aimed_at(direction: IVec2, router: &Router) -> Option<String> {
    let (item, _) = router.page.buttons().find(|(_, button)| button.aim == Some(direction))?;
    Some(item.key.clone())
}

/// Returns the key of the button whose shortcut is a wanted action, on the device that pressed.
fn button_for(press: &Press, router: &Router, wanted: impl Fn(&Action) -> bool) -> Option<String> {
    let is_pad = press.control.family() == Family::Pad;
    let (item, _) = router.page.buttons().find(|(_, button)| {
        let on_pad = button.pad_shortcut.filter(|_| is_pad);
        button.shortcuts.iter().copied().chain(on_pad).any(&wanted)
    })?;
    Some(item.key.clone())
}

/// Returns what this press would type into the page's field, if the page has one.
fn edit_for(press: &Press, has_job: bool, router: &Router) -> Option<Edit> {
    let (item, typing) =
        router.page.buttons().find_map(|(item, button)| Some((item, button.typing?)))?;
    let for_numbers = typing == Typing::Numbers;
    if press.control == Control::Place(KeyCode::Backspace) && !(for_numbers && has_job) {
        return Some(Edit::Erase);
    }
    // On AZERTY the digit row types signs unless Shift is held.
    let digit_row = press.control.to_string().strip_prefix("Digit").map(str::to_owned);
    let text = digit_row.filter(|_| for_numbers && !press.shift).or(press.text.clone())?;
    let typed = match text.as_str() {
        " " => router.focus.is_on(&item.key),
        text => !for_numbers || !has_job || text.chars().all(char::is_numeric),
    };
    typed.then_some(Edit::Insert(text))
}

pub(super) fn type_in(edit: Edit, router: &mut Router) -> Option<Routed> {
    let (item, _) = router.page.buttons().find(|(_, button)| button.typing.is_some())?;
    router.focus.move_to(&item.key);
    router.sounds.write(Sound::new(sounds::TYPE));
    Some(Routed::Call(Callback::write(Typed { field: item.entity, edit })))
}

fn move_focus(way: IVec2, router: &mut Router) -> Option<Routed> {
    let (from, _) = router.page.button(router.focus.key())?;
    let Some((to, button)) = router.places.neighbour(&router.page, from, way) else {
        // Words that no button stands beside must be within reach too.
        router.scrolled.by_hand += way.y as f32 * router.places.whole(from.entity).height() * 2.;
        return None;
    };
    router.focus.move_to(&to.key);
    router.sounds.write(Sound::new(sounds::FOCUS));
    (button.chosen_by_arrows && way.x != 0)
        .then(|| Routed::Press(to.entity, button.on_press.clone()))
}

/// A seat's own focus goes only to the game's moves. The page's focus follows, for a screen reader.
fn move_seat_focus(seat: usize, way: IVec2, router: &mut Router) -> Option<Routed> {
    let (from, _) = router.page.button(&router.seat_focus[seat])?;
    let beside = router.places.neighbour(&router.page, from, way).filter(|(_, it)| it.is_move);
    // At the end of a row, a step sideways goes on in reading order.
    let moves: Vec<_> = router.page.buttons().filter(|(_, button)| button.is_move).collect();
    let here = moves.iter().position(|(item, _)| item.entity == from.entity)?;
    let onward =
        here.checked_add_signed(way.x as isize).and_then(|place| moves.get(place).copied());
    let (to, _) = beside.or(onward.filter(|_| way.x != 0))?;
    router.seat_focus[seat].clone_from(&to.key);
    router.focus.move_to(&to.key);
    router.sounds.write(Sound::new(sounds::FOCUS));
    None
}

fn cycle_focus(backwards: bool, router: &mut Router, stops_at: impl Fn(&ItemRole) -> bool) {
    let mut items: Vec<_> = router.page.items.iter().collect();
    if backwards {
        items.reverse();
    }
    let focused = router.focus.item(&router.page).map(|item| item.entity);
    let here = items.iter().position(|item| Some(item.entity) == focused);
    items.rotate_left(here.map_or(0, |index| index + 1));
    if let Some(item) = items.into_iter().find(|item| stops_at(&item.role)) {
        router.focus.move_to_item(item);
        router.sounds.write(Sound::new(sounds::FOCUS));
    }
}

/// Steps the focus through the page on a timer, for one-switch play. Any other move restarts the wait.
pub(super) fn scan(
    mut router: Router,
    aids: Res<Aids>,
    presence: Presence,
    mut activity: ResMut<Activity>,
    mut rest: Local<(String, Duration)>,
) {
    let now = router.time.elapsed();
    let place = format!("{} {}", router.page.key, router.focus.key());
    let scanning = aids.one_switch && presence.in_front();
    if scanning {
        activity.wake();
    }
    if !scanning || router.pointers.is_down() || rest.0 != place {
        *rest = (place, now);
    } else if now >= rest.1 + Duration::from_millis(100) * aids.scan_pace.into() {
        rest.1 = now;
        cycle_focus(
            false,
            &mut router,
            |role| matches!(role, ItemRole::Button(it) if it.enabled && !matches!(it.kind, Kind::Field(_))),
        );
    }
}
