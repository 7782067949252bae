//! A match between two people: who sits where, and which device is whose.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::Session;
use crate::{
    input::Device,
    profile::Records,
    round::party::SEATS,
    store::{Player, PlayerId, RoundId},
    text::{Phrase, t},
};

pub fn plugin(app: &mut App) {
    app.init_resource::<Guest>();
}

/// Who was last chosen for the second seat.
#[derive(Resource, Default)]
pub struct Guest(pub Option<PlayerId>);

#[derive(Default)]
pub struct SeatNames([Option<String>; SEATS]);

impl SeatNames {
    pub fn of(&self, seat: usize) -> Phrase {
        let numbered = t!("player-number", number = seat + 1);
        Phrase { text: self.0[seat].clone().unwrap_or(numbered.text), ..numbered }
    }
}

impl Session {
    pub fn is_for_two(&self) -> bool {
        self.seat_in_turn().is_some()
    }

    pub fn seat_names(&self) -> SeatNames {
        SeatNames(self.seats.each_ref().map(|seat| seat.as_ref().map(|player| player.name.short())))
    }

    pub fn seat(&mut self, guest: Option<PlayerId>, records: &Records) {
        let find = |id: Option<PlayerId>| -> Option<Player> { records.find_player(id?).cloned() };
        if self.is_for_two() {
            self.seats[0] = find(Some(self.player));
            self.seats[1] = find(guest.filter(|id| *id != self.player));
        }
    }

    fn seat_in_turn(&self) -> Option<usize> {
        self.report()?.seat_in_turn()
    }
}

#[derive(SystemParam)]
pub(super) struct SeatDevices<'w, 's> {
    held: Local<'s, (Option<RoundId>, [Option<Device>; 2])>,
    pads: Query<'w, 's, (), With<Gamepad>>,
}

impl SeatDevices<'_, '_> {
    /// A seat takes any device that moves in its turn and is not the other's. Once each has one,
    /// neither can move for the other. Until then they are sharing.
    pub fn admit(&mut self, device: Device, session: &Session) -> bool {
        let Some(seat) = session.seat_in_turn() else { return true };
        let (device, (round, held)) = (device.whole(), &mut *self.held);
        if round.replace(session.id) != Some(session.id) {
            *held = [None; 2];
        }
        for held in held.iter_mut() {
            held.take_if(|it| matches!(*it, Device::Pad(pad) if !self.pads.contains(pad)));
        }
        if held[1 - seat] == Some(device) {
            return held[seat].is_none();
        }
        // Two people cannot be told apart on these.
        if !matches!(device, Device::Touch | Device::ScreenReader) {
            held[seat] = Some(device);
        }
        true
    }
}
