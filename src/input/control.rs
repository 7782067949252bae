//! Identifies one key or pad button, and gives its name in the settings file.

use std::fmt;

use bevy::{
    prelude::*,
    reflect::{Typed, enums::DynamicEnum},
};

use super::Family;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Control {
    /// Names a key by its position, whatever the layout prints on it.
    Place(KeyCode),
    /// Names whichever key types this capital letter.
    Letter(char),
    Pad(GamepadButton),
}

impl Control {
    pub fn family(self) -> Family {
        match self {
            Self::Place(_) | Self::Letter(_) => Family::Keys,
            Self::Pad(_) => Family::Pad,
        }
    }

    /// Reads what `Display` writes, in any letter case.
    pub fn parse(family: Family, name: &str) -> Option<Self> {
        match (family, name.trim().as_bytes()) {
            (Family::Pad, _) => variant(name).map(Self::Pad),
            (Family::Keys, [letter]) if letter.is_ascii_alphabetic() => {
                Some(Self::Letter(letter.to_ascii_uppercase().into()))
            }
            (Family::Keys, _) => variant(name).map(Self::Place),
        }
    }

    /// Returns whether both are the same key on a US layout, which the default bindings assume.
    pub fn coincides(self, other: Self) -> bool {
        let place = |control| match control {
            Self::Letter(letter) => format!("Key{letter}"),
            other => other.to_string(),
        };
        self.family() == other.family() && place(self) == place(other)
    }
}

fn variant<T: Typed + FromReflect>(name: &str) -> Option<T> {
    let names = T::type_info().as_enum().ok()?.variant_names();
    let name = names.iter().find(|known| known.eq_ignore_ascii_case(name.trim()))?;
    T::from_reflect(&DynamicEnum::new(*name, ()))
}

impl fmt::Display for Control {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Place(code) => write!(f, "{code:?}"),
            Self::Letter(letter) => write!(f, "{letter}"),
            Self::Pad(button) => write!(f, "{button:?}"),
        }
    }
}
