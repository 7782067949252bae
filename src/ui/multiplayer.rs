//! How a page takes input when several people each have a device.

use bevy::prelude::*;

use crate::{
    input::{Action, Control::Place, Device, action},
    round::party::{SEATS, SeatIndex},
};

#[derive(Resource, Default, PartialEq)]
pub struct MultiplayerInput {
    /// While this is set, all play at once, so no focus shows and no button shows a press.
    pub at_once: bool,
    /// While all play at once, each of these devices moves the [`SeatFocus`] of its seat.
    pub owners: Vec<(Device, SeatIndex)>,
    /// While this is set, the [`LETTER_WAYS`] move the focus as the arrows do.
    pub letters_step: bool,
    /// It is not these devices' turn, so they can only pause, or ask for the state of play.
    pub waiting: Vec<Device>,
    /// These devices are choosing who holds them, so their presses are only reported as [`Stirred`].
    pub choosing: Vec<Device>,
    /// While new players may join, this lists the devices that already have a seat.
    pub known: Option<Vec<Device>>,
}

/// Holds the key of the button that each seat is on, while all play at once.
#[derive(Resource, Default, Deref, DerefMut)]
pub struct SeatFocus([String; SEATS]);

/// Reports a press on a device that has no seat. The press only asks to join.
#[derive(Message, Clone, Copy)]
pub struct Joined(pub Device);

/// Reports any other press of a key or a pad's button, or a push of a stick.
#[derive(Message, Clone, Copy)]
pub struct Stirred {
    pub device: Device,
    pub way: Option<IVec2>,
    pub confirms: bool,
}

/// The device that last pressed a button.
#[derive(Resource, Default, Deref)]
pub struct LastPresser(pub Device);

/// Whoever has the letter keys has no arrows, and steps with these.
#[rustfmt::skip]
pub static LETTER_WAYS: [(Action, IVec2); 4] = [
    (Action { id: "seat_up", label: action::UP.label, defaults: &[Place(KeyCode::KeyW)] }, IVec2::NEG_Y),
    (Action { id: "seat_left", label: action::LEFT.label, defaults: &[Place(KeyCode::KeyA)] }, IVec2::NEG_X),
    (Action { id: "seat_down", label: action::DOWN.label, defaults: &[Place(KeyCode::KeyS)] }, IVec2::Y),
    (Action { id: "seat_right", label: action::RIGHT.label, defaults: &[Place(KeyCode::KeyD)] }, IVec2::X),
];

impl MultiplayerInput {
    /// Says whether this device has a seat, counting the two halves of a shared keyboard as one.
    pub fn knows_keyboard_of(&self, device: Device) -> bool {
        self.known.iter().flatten().any(|known| known.whole() == device.whole())
    }

    pub fn is_newcomer(&self, device: Device) -> bool {
        self.known.as_ref().is_some_and(|known| !known.contains(&device.seated()))
    }

    pub(super) fn owner_of(&self, device: Device) -> Option<SeatIndex> {
        self.owners.iter().find(|(held, _)| *held == device).map(|&(_, seat)| seat)
    }
}
