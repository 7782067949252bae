//! What the mouse and fingers do to a page.

use std::time::Duration;

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{
    Callback, Focus, Joined, Pressable, Theme,
    dispatch::{Routed, Router},
    page::Item,
};
use crate::input::{Device, LastDevice, Pointer, PointerPhase};

/// A press may slip this many logical pixels before it becomes a drag of the list.
const SLIP: f32 = 10.;
/// A button stays down this long after a press that was too quick to see.
const TAP: Duration = Duration::from_millis(90);

/// Where the player is pointing and pressing.
#[derive(Resource, Default)]
pub struct Pointers {
    /// This is where the mouse is, in device pixels.
    pub cursor: Option<Vec2>,
    over: Option<String>,
    /// This is where the mouse was when the page opened, until it moves away from there.
    left_at: Option<Vec2>,
    grips: Vec<Grip>,
    tapped: Option<(String, Duration)>,
}

struct Grip {
    finger: Option<u64>,
    armed: Option<Armed>,
    y: f32,
    /// The list scrolls this far for each pixel that the grip is dragged down.
    pull: f32,
    dragging: bool,
}

/// The button that letting go would press.
struct Armed {
    page: String,
    key: String,
    /// This is where it was when pressed. A change of device changes the prompts, which may shift it.
    place: Rect,
}

impl Pointers {
    pub fn is_down(&self) -> bool {
        !self.grips.is_empty() || self.tapped.is_some()
    }

    pub fn is_over(&self, key: &str) -> bool {
        self.over.as_deref() == Some(key)
    }

    pub fn is_pressing(&self, key: &str) -> bool {
        let mut held = self.grips.iter().filter_map(|grip| grip.armed.as_ref());
        held.any(|held| held.key == key)
            || self.tapped.as_ref().is_some_and(|(tapped, _)| tapped == key)
    }

    pub(super) fn tap(&mut self, key: &str, now: Duration) {
        self.tapped = Some((key.into(), now + TAP));
    }

    fn let_go(&mut self, finger: Option<u64>) -> Option<Grip> {
        let index = self.grips.iter().position(|grip| grip.finger == finger)?;
        Some(self.grips.remove(index))
    }
}

/// The one button that the player is looking at: the one that the mouse was moved to, or the focus.
#[derive(SystemParam)]
pub struct Highlight<'w> {
    pub pointers: Res<'w, Pointers>,
    focus: Res<'w, Focus>,
    device: Res<'w, LastDevice>,
}

impl Highlight<'_> {
    pub fn key(&self) -> &str {
        match self.device.0 {
            // A page that opens under a still mouse must not describe whatever happens to be there.
            Device::Mouse if self.pointers.left_at.is_some() => "",
            Device::Mouse => self.pointers.over.as_deref().unwrap_or_default(),
            Device::Touch => "",
            _ => self.focus.key(),
        }
    }

    pub fn is_on(&self, key: &str) -> bool {
        self.key() == key
    }
}

fn button_at<'a>(router: &'a Router, at: Vec2) -> Option<(&'a Item, &'a Pressable)> {
    let hit = |place: Rect| !place.is_empty() && place.contains(at);
    router.page.buttons().find(|(item, _)| hit(router.places.visible(item.entity)))
}

pub(super) fn route(event: Pointer, router: &mut Router, theme: &Theme) -> Option<Routed> {
    let (at, finger) = (event.at * theme.density, event.finger);
    router.pointers.cursor = (finger.is_none() && event.phase != PointerPhase::Gone).then_some(at);
    match event.phase {
        PointerPhase::Down => {
            router.pointers.let_go(finger);
            let is_stopped =
                router.guard.stops_click(&router.page.key, event.at, router.time.elapsed());
            let under = button_at(router, at).filter(|_| !is_stopped);
            let is_joining =
                !is_stopped && under.is_none() && router.multiplayer.is_newcomer(Device::Mouse);
            let is_move = under.is_some_and(|(_, button)| button.is_move);
            let mut armed = under.map(|(item, _)| Armed {
                page: router.page.key.clone(),
                key: item.key.clone(),
                place: router.places.visible(item.entity),
            });
            let at_once = armed.take_if(|_| is_move);
            let pull = router.scrolled.pull_at(at, &router.page, &router.places, theme);
            router.pointers.grips.push(Grip { finger, armed, y: at.y, pull, dragging: false });
            if is_joining {
                return Some(Routed::Call(Callback::write(Joined(Device::Mouse))));
            }
            let key = at_once?.key;
            // A click out of turn must not take the focus from whoever's turn it is.
            if !router.multiplayer.waiting.contains(&Device::Mouse) {
                router.focus.move_to(&key);
            }
            router.press(&key)
        }
        PointerPhase::Move => {
            let scrolls = router.scrolled.overflows();
            let grip = router.pointers.grips.iter_mut().find(|grip| grip.finger == finger)?;
            grip.dragging |= scrolls && (at.y - grip.y).abs() > SLIP * theme.density;
            if grip.dragging {
                router.scrolled.by_hand += (at.y - grip.y) * grip.pull;
                (grip.y, grip.armed) = (at.y, None);
            }
            None
        }
        PointerPhase::Up => {
            let armed = router.pointers.let_go(finger)?.armed;
            let key = armed.filter(|it| it.page == router.page.key && it.place.contains(at))?.key;
            router.focus.move_to(&key);
            router.press(&key)
        }
        PointerPhase::Gone => {
            router.pointers.let_go(finger);
            None
        }
    }
}

/// Finds the button under the mouse. It runs every frame, since a page may move under a still mouse.
pub(super) fn hover(mut router: Router, theme: Res<Theme>, mut page: Local<String>) {
    let (now, cursor) = (router.time.elapsed(), router.pointers.cursor);
    if *page != router.page.key {
        page.clone_from(&router.page.key);
        router.pointers.left_at = cursor;
    }
    let has_left = |place: Vec2| cursor.is_none_or(|at| at.distance(place) > SLIP * theme.density);
    router.pointers.left_at.take_if(|place| has_left(*place));
    router.pointers.tapped.take_if(|(_, until)| now >= *until);
    router.pointers.over = cursor.and_then(|at| Some(button_at(&router, at)?.0.key.clone()));
}
