//! What the player's keyboard prints on each key.

use bevy::{platform::collections::HashMap, prelude::*};

use super::Control;

/// Filled from the system where it can be asked, and from each key as it is pressed.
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

    pub fn label(&self, control: Control) -> String {
        match control {
            Control::Place(code) => match self.0.get(&code) {
                Some(printed) => printed.to_string(),
                None => key_name(code),
            },
            Control::Letter(letter) => letter.to_string(),
            Control::Pad(button) => button_name(button),
        }
    }
}

fn key_name(code: KeyCode) -> String {
    let name = format!("{code:?}");
    match code {
        KeyCode::Escape => "Esc".into(),
        _ => ["Key", "Digit", "Arrow"]
            .iter()
            .find_map(|prefix| name.strip_prefix(prefix))
            .unwrap_or(&name)
            .replace("Numpad", "Num "),
    }
}

fn button_name(button: GamepadButton) -> String {
    match button {
        GamepadButton::LeftTrigger => "LB".into(),
        GamepadButton::RightTrigger => "RB".into(),
        GamepadButton::LeftTrigger2 => "LT".into(),
        GamepadButton::RightTrigger2 => "RT".into(),
        other => format!("{other:?}").replace("DPad", "D-pad "),
    }
}
