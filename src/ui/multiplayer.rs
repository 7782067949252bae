//! How a page takes input when several people each have a device.

use bevy::prelude::*;

use crate::input::Device;

#[derive(Resource, Default, PartialEq)]
pub struct MultiplayerInput {
    /// Everyone presses at once, so no focus is shared, and no button shows that it was pressed.
    pub at_once: bool,
    /// It is not these devices' turn, so they can only pause, or ask for the state of play.
    pub waiting: Vec<Device>,
    /// While the page invites newcomers, these are the devices that are not new.
    pub known: Option<Vec<Device>>,
}

/// A newcomer has pressed something, which does nothing else.
#[derive(Message, Clone, Copy)]
pub struct Joined(pub Device);

/// The device that last pressed a button.
#[derive(Resource, Default, Deref)]
pub struct LastPresser(pub Device);

impl MultiplayerInput {
    /// Says whether this is a half of the keyboard, and either half is known.
    pub fn knows_keyboard_of(&self, device: Device) -> bool {
        self.known.iter().flatten().any(|known| known.whole() == device.whole())
    }

    pub fn is_newcomer(&self, device: Device) -> bool {
        self.known.as_ref().is_some_and(|known| !known.contains(&device.seated()))
    }
}
