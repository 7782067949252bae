//! Keeps two friends with a device each from moving for one another.

use super::rules::{Rival, Table};
use crate::prelude::*;

/// Each side of a match between two people holds the device that it last moved with.
#[derive(Resource, Default)]
pub struct HeldDevices {
    round: Option<crate::store::RoundId>,
    by_side: [Option<Device>; 2],
}

pub fn forget_last_match(session: Res<crate::session::Session>, mut held: ResMut<HeldDevices>) {
    if held.round.replace(session.id()) != Some(session.id()) {
        held.by_side = default();
    }
}

impl HeldDevices {
    /// Says whether this device may move now. A side takes any device that moves in its turn and is
    /// not the other's. Once each has one, neither can move for the other. Until then they are
    /// sharing.
    pub fn admit(&mut self, device: Device, table: &Table, pads: &Query<&Gamepad>) -> bool {
        if table.variant().rival != Some(Rival::Friend) {
            return true;
        }
        let (device, side, held) = (device.whole(), table.turn() as usize, &mut self.by_side);
        for held in held.iter_mut() {
            held.take_if(|it| matches!(*it, Device::Pad(pad) if !pads.contains(pad)));
        }
        if held[1 - side] == Some(device) {
            return held[side].is_none();
        }
        // Two people cannot be told apart on a touch screen or through a screen reader.
        if !matches!(device, Device::Touch | Device::ScreenReader) {
            held[side] = Some(device);
        }
        true
    }
}
