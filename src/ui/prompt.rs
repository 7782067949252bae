//! Instructions that show the controls as they are bound, on the device in hand.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{Ink, Theme, Widget, kit::*};
use crate::{
    input::{Action, Bindings, Control, Device, Family, KeyLabels},
    keeper::Preferences,
};

#[derive(Debug, Clone, Copy)]
pub enum Cue {
    Say(&'static str),
    /// The key or button bound to an action.
    Do(&'static Action),
    /// A glyph, and its name for a screen reader.
    Show(&'static str, &'static str),
    /// The mouse or the finger, and "Click" or "Tap".
    Point,
}

#[derive(SystemParam)]
pub struct Prompts<'w> {
    pub device: Res<'w, Device>,
    settings: Res<'w, Preferences>,
    labels: Res<'w, KeyLabels>,
    theme: Res<'w, Theme>,
}

impl Prompts<'_> {
    pub fn bindings(&self) -> Bindings<'_> {
        Bindings(&self.settings)
    }

    /// `family` is `None` for the mouse and touch.
    pub fn line(&self, cues: &[Cue], family: Option<Family>) -> Widget {
        let widgets =
            cues.iter().filter_map(|cue| self.cue(*cue, family)).map(|(widget, _)| widget);
        let line =
            row().gap((self.theme.em * 0.3).round()).wrapping().style(|node| node.flex_shrink = 1.);
        line.children(widgets).says(self.spoken(cues, family))
    }

    pub fn spoken(&self, cues: &[Cue], family: Option<Family>) -> String {
        let words = cues.iter().filter_map(|cue| self.cue(*cue, family)).map(|(_, words)| words);
        words.collect::<Vec<_>>().join(" ")
    }

    fn cue(&self, cue: Cue, family: Option<Family>) -> Option<(Widget, String)> {
        let say = |words| text(words).style(|node| node.margin.right = px(2));
        Some(match cue {
            Cue::Say(words) => (say(words), words.into()),
            Cue::Show(glyph, name) => (sprite(glyph), name.into()),
            Cue::Point => {
                let touch = *self.device == Device::Touch;
                let (glyph, verb) = if touch { ("touch", "Tap") } else { ("mouse", "Click") };
                (row().child(sprite(glyph)).child(text(verb)), verb.into())
            }
            Cue::Do(action) => {
                let control = *self.bindings().of(action, family?).first()?;
                (self.glyph(control), self.name(control))
            }
        })
    }

    pub fn name(&self, control: Control) -> String {
        self.labels.label(self.bindings().swapped(control))
    }

    pub fn glyph(&self, control: Control) -> Widget {
        sprite(match self.bindings().swapped(control) {
            Control::Place(KeyCode::ArrowUp) => "key-up",
            Control::Place(KeyCode::ArrowDown) => "key-down",
            Control::Place(KeyCode::ArrowLeft) => "key-left",
            Control::Place(KeyCode::ArrowRight) => "key-right",
            Control::Pad(GamepadButton::South) => "pad-south",
            Control::Pad(GamepadButton::East) => "pad-east",
            Control::Pad(GamepadButton::West) => "pad-west",
            Control::Pad(GamepadButton::North) => "pad-north",
            Control::Pad(GamepadButton::Start) => "pad-start",
            Control::Pad(GamepadButton::DPadUp) => "pad-up",
            Control::Pad(GamepadButton::DPadDown) => "pad-down",
            Control::Pad(GamepadButton::DPadLeft) => "pad-left",
            Control::Pad(GamepadButton::DPadRight) => "pad-right",
            _ => {
                let label = text(self.name(control)).ink(Ink::Night).one_line();
                return framed("key").child(label).style(|node| {
                    node.padding = UiRect { left: px(3), right: px(3), top: px(1), bottom: px(1) };
                    (node.min_width, node.min_height) = (px(11), px(11));
                });
            }
        })
    }

    /// The glyph of an action on the device in hand, if that has keys or buttons.
    pub fn glyph_in_hand(&self, action: &'static Action) -> Option<Widget> {
        self.cue(Cue::Do(action), self.device.family()).map(|(glyph, _)| glyph.silent())
    }
}
