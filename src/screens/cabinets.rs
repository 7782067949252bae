//! Draws a cabinet, and the cat that lies on top and watches the pointer.

use super::chrome::Chrome;
use crate::{
    catalogue::Host,
    prelude::*,
    ui::{Page, Places},
};

const CAT: &str = "the cat";
/// The plate on a cabinet's front is this far from its top, and this tall.
const PLATE: (f32, f32) = (88., 16.);
/// The cat lies in a band of this height above the cabinets.
pub const CATS_BAND: f32 = 25.;

pub fn cabinet(
    art: SpriteId,
    title: Phrase,
    plate: &str,
    on_top: Option<Widget>,
    chrome: &Chrome,
    gaze: &Gaze,
) -> Widget {
    let lit = gaze.highlight.is_on(title.id);
    let size = art.size();
    let shade = if lit { 1.1 } else { 0.9 };
    let lettering =
        words(plate, TextStyle::Stamp).ink(if lit { Ink::Yellow } else { Ink::Orange }).one_line();
    let front = sprite(art).frame(chrome.clock.every(1)).tint(Color::srgb(shade, shade, shade));
    let front = front.child(row().size(size.x, PLATE.1).at(0., PLATE.0).child(lettering));
    let sink =
        if gaze.highlight.pointers.is_pressing(title.id) { 1. } else { -2. * f32::from(lit) };
    Widget::default()
        .child(front.child(on_top).nudge(0., sink))
        .pressable(title.id, title)
        .detail(plate)
}

pub fn signboard(host: &Host) -> Widget {
    let title = (host.sign)().replace('/', "\n");
    row()
        .size(48., 21.)
        .at(0., host.sign_top)
        .child(words(title, TextStyle::Painted).ink(Ink::Yellow))
}

#[derive(bevy::ecs::system::SystemParam)]
pub struct Gaze<'w, 's> {
    highlight: Highlight<'w>,
    page: Res<'w, Page>,
    places: Places<'w, 's>,
}

impl Gaze<'_, '_> {
    fn place(&self, key: &str) -> Option<Rect> {
        self.page.entity(key).map(|entity| self.places.whole(entity))
    }

    /// Returns how many device pixels one widget reaches past the left edge of another.
    pub fn reach(&self, widget: &str, other: &str) -> Option<f32> {
        Some(self.place(widget)?.max.x - self.place(other)?.min.x)
    }

    /// Returns which of nine ways the cat looks: at the pointer, or else at the focus.
    fn direction(&self, scale: f32) -> Option<usize> {
        const EYES: Vec2 = Vec2::new(17., 16.);
        const STRAIGHT_AHEAD: f32 = 22.;
        let focus = self.place(self.highlight.key()).map(|place| place.center());
        let target = self.highlight.pointers.cursor.or(focus)?;
        let offset = (target - self.place(CAT)?.min) / scale - EYES;
        let third = |offset: f32| ((offset / STRAIGHT_AHEAD).clamp(-1., 1.) as isize + 1) as usize;
        Some(third(offset.y) * 3 + third(offset.x))
    }
}

pub fn cat(chrome: &Chrome, is_drowsy: bool, gaze: &Gaze) -> Widget {
    let tick = chrome.clock.every(1);
    let cat = if is_drowsy {
        chrome.outfit.dress_cat(sprites::CAT_ASLEEP, tick / 3)
    } else if tick % 16 == 12 {
        chrome.outfit.dress_cat(sprites::CAT_LOUNGE_BLINK, 0)
    } else {
        let pupils =
            sprite(sprites::CAT_PUPILS).frame(gaze.direction(chrome.theme.scale).unwrap_or(4));
        chrome.outfit.dress_cat(sprites::CAT_LOUNGE, tick).child(pupils.at(0., 0.))
    };
    cat.key(CAT)
}
