//! What the mouse and fingers do to a page.

use std::time::Duration;

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{Button, Deed, Focus, Theme, dispatch::Desk, page::Item};
use crate::input::{Device, Pointer, PointerPhase};

/// Logical pixels that a press may slip before it becomes a drag of the list.
const SLIP: f32 = 10.;
/// How long a button stays down after a press too quick to see.
const TAP: Duration = Duration::from_millis(90);

/// Where the player is pointing and pressing.
#[derive(Resource, Default)]
pub struct Hand {
    /// The mouse, in device pixels.
    pub cursor: Option<Vec2>,
    over: Option<String>,
    grips: Vec<Grip>,
    tapped: Option<(String, Duration)>,
}

struct Grip {
    finger: Option<u64>,
    armed: Option<Armed>,
    y: f32,
    dragging: bool,
}

/// The button that letting go would press.
struct Armed {
    page: String,
    key: String,
    /// Where it was when pressed. A change of device changes the prompts, which may shift it.
    place: Rect,
}

impl Hand {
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

/// The one button that the player is looking at: the one under the mouse, or else the focus.
#[derive(SystemParam)]
pub struct Attention<'w> {
    pub hand: Res<'w, Hand>,
    focus: Res<'w, Focus>,
    device: Res<'w, Device>,
}

impl Attention<'_> {
    pub fn key(&self) -> &str {
        self.hand
            .over
            .as_deref()
            .filter(|_| *self.device == Device::Mouse)
            .unwrap_or(self.focus.key())
    }

    pub fn is_on(&self, key: &str) -> bool {
        self.key() == key
    }
}

fn button_at<'a>(desk: &'a Desk, at: Vec2) -> Option<(&'a Item, &'a Button)> {
    let hit = |place: Rect| !place.is_empty() && place.contains(at);
    desk.front.buttons().find(|(item, _)| hit(desk.places.visible(item.entity)))
}

pub(super) fn route(event: Pointer, desk: &mut Desk, theme: &Theme) -> Option<Deed> {
    let (at, finger) = (event.at * theme.density, event.finger);
    desk.hand.cursor = (finger.is_none() && event.phase != PointerPhase::Gone).then_some(at);
    match event.phase {
        PointerPhase::Down => {
            desk.hand.let_go(finger);
            let under = button_at(desk, at).filter(|_| !desk.is_guarded());
            let is_move = under.is_some_and(|(_, button)| button.is_move);
            let mut armed = under.map(|(item, _)| Armed {
                page: desk.front.page.clone(),
                key: item.key.clone(),
                place: desk.places.visible(item.entity),
            });
            let at_once = armed.take_if(|_| is_move);
            desk.hand.grips.push(Grip { finger, armed, y: at.y, dragging: false });
            let key = at_once?.key;
            desk.focus.move_to(&key);
            desk.press(&key)
        }
        PointerPhase::Move => {
            let scrolls = desk.scrolled.overflows();
            let grip = desk.hand.grips.iter_mut().find(|grip| grip.finger == finger)?;
            grip.dragging |= scrolls && (at.y - grip.y).abs() > SLIP * theme.density;
            if grip.dragging {
                desk.scrolled.by_hand += grip.y - at.y;
                (grip.y, grip.armed) = (at.y, None);
            }
            None
        }
        PointerPhase::Up => {
            let armed = desk.hand.let_go(finger)?.armed;
            let key = armed.filter(|it| it.page == desk.front.page && it.place.contains(at))?.key;
            desk.focus.move_to(&key);
            desk.press(&key)
        }
        PointerPhase::Gone => {
            desk.hand.let_go(finger);
            None
        }
    }
}

/// A page may move under a still mouse, so this is worked out every frame.
pub(super) fn hover(mut desk: Desk) {
    let now = desk.time.elapsed();
    desk.hand.tapped.take_if(|(_, until)| now >= *until);
    desk.hand.over = desk.hand.cursor.and_then(|at| Some(button_at(&desk, at)?.0.key.clone()));
}
