//! How a page takes input when several people each have a device.

use bevy::prelude::*;

use crate::input::Device;

#[derive(Resource, Default, PartialEq)]
pub struct MultiplayerInput {
    /// While this is set, all play at once, so there is no focus and no button shows a press.
    pub at_once: bool,
    /// It is not these devices' turn, so they can only pause, or ask for the state of play.
    pub waiting: Vec<Device>,
    /// While new players may join, this lists the devices that already have a seat.
    pub known: Option<Vec<Device>>,
}

/// Reports a press on a device that has no seat. The press only asks to join.
#[derive(Message, Clone, Copy)]
pub struct Joined(pub Device);

/// The device that last pressed a button.
#[derive(Resource, Default, Deref)]
pub struct LastPresser(pub Device);

impl MultiplayerInput {
    /// Says whether this device has a seat, counting the two halves of a shared keyboard as one.
    pub fn knows_keyboard_of(&self, device: Device) -> bool {
        self.known.iter().flatten().any(|known| known.whole() == device.whole())
    }

    pub fn is_newcomer(&self, device: Device) -> bool {
        self.known.as_ref().is_some_and(|known| !known.contains(&device.seated()))
    }
}
