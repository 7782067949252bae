//! Says what is printed on the player's keys and pad buttons.

use bevy::{platform::collections::HashMap, prelude::*};

use super::{Control, UsbId};
use crate::text::t;

/// Holds each key's character, as learnt from the system and from each key as it is pressed.
#[derive(Resource, Default)]
pub struct KeyLabels(HashMap<KeyCode, char>);

impl KeyLabels {
    pub fn learn(&mut self, code: KeyCode, printed: char) {
        let named = format!("{code:?}");
        // The digit row is known by its digits even where they need Shift.
        let fixed = named.starts_with("Numpad") || named.starts_with("Digit");
        if !fixed && !printed.is_whitespace() && !printed.is_control() {
            self.0.insert(code, printed.to_uppercase().next().unwrap_or(printed));
        }
    }

    pub fn label(&self, control: Control, brand: Option<PadBrand>) -> String {
        match control {
            Control::Place(code) => match self.0.get(&code) {
                Some(printed) => printed.to_string(),
                None => key_name(code),
            },
            Control::Letter(letter) => letter.to_string(),
            Control::Pad(button) => button_name(button, brand),
        }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum PadBrand {
    Xbox,
    PlayStation,
    Nintendo,
}

impl PadBrand {
    /// Finds the brand by its maker's USB id. Other pads' buttons are known only by their places.
    pub fn of(pad: &Gamepad) -> Option<Self> {
        match UsbId::of(pad).vendor {
            // Valve's pads have the same letters as Microsoft's.
            UsbId::MICROSOFT | UsbId::VALVE => Some(Self::Xbox),
            UsbId::SONY => Some(Self::PlayStation),
            UsbId::NINTENDO => Some(Self::Nintendo),
            _ => None,
        }
    }
}

fn key_name(code: KeyCode) -> String {
    let name = format!("{code:?}");
    match code {
        KeyCode::Escape => t!("key-escape"),
        KeyCode::Enter => t!("key-enter"),
        KeyCode::NumpadEnter => t!("key-numpad", key = t!("key-enter").text),
        KeyCode::Space => t!("key-space"),
        KeyCode::Tab => t!("key-tab"),
        KeyCode::Backspace => t!("key-backspace"),
        KeyCode::ArrowUp => t!("key-up"),
        KeyCode::ArrowDown => t!("key-down"),
        KeyCode::ArrowLeft => t!("key-left"),
        KeyCode::ArrowRight => t!("key-right"),
        _ => match name.strip_prefix("Numpad") {
            Some(key) => t!("key-numpad", key = key),
            // Any other key goes by its name in the settings file.
            None => return name.trim_start_matches("Key").trim_start_matches("Digit").into(),
        },
    }
    .into()
}

fn button_name(button: GamepadButton, brand: Option<PadBrand>) -> String {
    use {GamepadButton::*, PadBrand::*};
    match (button, brand) {
        (South, Some(Xbox)) | (East, Some(Nintendo)) => t!("pad-a"),
        (East, Some(Xbox)) | (South, Some(Nintendo)) => t!("pad-b"),
        (West, Some(Xbox)) | (North, Some(Nintendo)) => t!("pad-x"),
        (North, Some(Xbox)) | (West, Some(Nintendo)) => t!("pad-y"),
        (South, Some(PlayStation)) => t!("pad-cross"),
        (East, Some(PlayStation)) => t!("pad-circle"),
        (West, Some(PlayStation)) => t!("pad-square"),
        (North, Some(PlayStation)) => t!("pad-triangle"),
        (South, None) => t!("pad-south"),
        (East, None) => t!("pad-east"),
        (West, None) => t!("pad-west"),
        (North, None) => t!("pad-north"),
        (LeftTrigger, Some(PlayStation)) => t!("pad-l1"),
        (RightTrigger, Some(PlayStation)) => t!("pad-r1"),
        (LeftTrigger2, Some(PlayStation)) => t!("pad-l2"),
        (RightTrigger2, Some(PlayStation)) => t!("pad-r2"),
        (LeftTrigger, Some(Nintendo)) => t!("pad-l"),
        (RightTrigger, Some(Nintendo)) => t!("pad-r"),
        (LeftTrigger2, Some(Nintendo)) => t!("pad-zl"),
        (RightTrigger2, Some(Nintendo)) => t!("pad-zr"),
        (LeftTrigger, _) => t!("pad-lb"),
        (RightTrigger, _) => t!("pad-rb"),
        (LeftTrigger2, _) => t!("pad-lt"),
        (RightTrigger2, _) => t!("pad-rt"),
        (DPadUp, _) => t!("pad-up"),
        (DPadDown, _) => t!("pad-down"),
        (DPadLeft, _) => t!("pad-left"),
        (DPadRight, _) => t!("pad-right"),
        (Start, _) => t!("pad-start"),
        (Select, _) => t!("pad-select"),
        (other, _) => return format!("{other:?}"),
    }
    .into()
}
