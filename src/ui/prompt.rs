//! Instructions that show the controls as they are bound, on the device in hand.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{Ink, Theme, Widget, kit::*};
use crate::{
    input::{Action, Bindings, Control, Device, Family, KeyLabels, LastDevice, PadBrand},
    settings::ActiveSettings,
    text::{Phrase, t},
};

#[derive(Debug, Clone)]
pub enum PromptPart {
    Say(Phrase),
    /// The key or button bound to an action.
    Do(&'static Action),
    /// A glyph, and its name for a screen reader.
    Show(crate::stage::SpriteId, Phrase),
    /// The mouse or the finger, and "Click" or "Tap".
    Point,
}

#[derive(SystemParam)]
pub struct Prompts<'w, 's> {
    pub device: Res<'w, LastDevice>,
    pads: Query<'w, 's, &'static Gamepad>,
    settings: Res<'w, ActiveSettings>,
    labels: Res<'w, KeyLabels>,
    theme: Res<'w, Theme>,
}

impl Prompts<'_, '_> {
    pub fn bindings(&self) -> Bindings<'_> {
        Bindings(&self.settings)
    }

    /// Makes a line of instructions. `family` is `None` for the mouse and touch.
    pub fn line(&self, parts: &[PromptPart], family: Option<Family>) -> Widget {
        let widgets =
            parts.iter().filter_map(|part| self.part(part, family)).map(|(widget, _)| widget);
        let line =
            row().gap((self.theme.em * 0.3).round()).wrapping().style(|node| node.flex_shrink = 1.);
        line.children(widgets).says(self.spoken(parts, family))
    }

    pub fn spoken(&self, parts: &[PromptPart], family: Option<Family>) -> String {
        let words = parts.iter().filter_map(|part| self.part(part, family)).map(|(_, words)| words);
        words.collect::<Vec<_>>().join(" ")
    }

    fn part(&self, part: &PromptPart, family: Option<Family>) -> Option<(Widget, String)> {
        let say = |words: &str| text(words).style(|node| node.margin.right = px(2));
        Some(match part {
            PromptPart::Say(words) => (say(words), words.to_string()),
            PromptPart::Show(glyph, name) => (sprite(*glyph), name.to_string()),
            PromptPart::Point => {
                let touch = self.device.0 == Device::Touch;
                let (glyph, verb) =
                    if touch { (sprites::TOUCH, t!("tap")) } else { (sprites::MOUSE, t!("click")) };
                (row().child(sprite(glyph)).child(text(&*verb)), verb.into())
            }
            PromptPart::Do(action) => {
                let control = *self.bindings().of(action, family?).first()?;
                (self.glyph(control), self.name(control))
            }
        })
    }

    pub fn name(&self, control: Control) -> String {
        self.labels.label(self.bindings().swapped(control), self.brand())
    }

    /// Returns the brand of the pad in hand, or else of any that is connected.
    fn brand(&self) -> Option<PadBrand> {
        match self.device.0 {
            Device::Pad(pad) => PadBrand::of(self.pads.get(pad).ok()?),
            _ => self.pads.iter().find_map(PadBrand::of),
        }
    }

    pub fn glyph(&self, control: Control) -> Widget {
        use sprites::*;
        let [south, east, west, north] = match self.brand() {
            None => [PAD_SOUTH, PAD_EAST, PAD_WEST, PAD_NORTH],
            Some(PadBrand::Xbox) => [XBOX_SOUTH, XBOX_EAST, XBOX_WEST, XBOX_NORTH],
            Some(PadBrand::PlayStation) => {
                [PLAYSTATION_SOUTH, PLAYSTATION_EAST, PLAYSTATION_WEST, PLAYSTATION_NORTH]
            }
            Some(PadBrand::Nintendo) => {
                [NINTENDO_SOUTH, NINTENDO_EAST, NINTENDO_WEST, NINTENDO_NORTH]
            }
        };
        sprite(match self.bindings().swapped(control) {
            Control::Place(KeyCode::ArrowUp) => KEY_UP,
            Control::Place(KeyCode::ArrowDown) => KEY_DOWN,
            Control::Place(KeyCode::ArrowLeft) => KEY_LEFT,
            Control::Place(KeyCode::ArrowRight) => KEY_RIGHT,
            Control::Pad(GamepadButton::South) => south,
            Control::Pad(GamepadButton::East) => east,
            Control::Pad(GamepadButton::West) => west,
            Control::Pad(GamepadButton::North) => north,
            Control::Pad(GamepadButton::Start) => PAD_START,
            Control::Pad(GamepadButton::DPadUp) => PAD_UP,
            Control::Pad(GamepadButton::DPadDown) => PAD_DOWN,
            Control::Pad(GamepadButton::DPadLeft) => PAD_LEFT,
            Control::Pad(GamepadButton::DPadRight) => PAD_RIGHT,
            _ => {
                let label = text(self.name(control)).ink(Ink::Night).one_line();
                return framed(KEY).child(label).style(|node| {
                    node.padding = UiRect { left: px(3), right: px(3), top: px(1), bottom: px(1) };
                    (node.min_width, node.min_height) = (px(11), px(11));
                });
            }
        })
    }

    /// Returns the glyph of an action on the device in hand, if that has keys or buttons.
    pub fn glyph_in_hand(&self, action: &'static Action) -> Option<Widget> {
        self.part(&PromptPart::Do(action), self.device.family()).map(|(glyph, _)| glyph.silent())
    }
}
