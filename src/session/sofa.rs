//! Who is in each seat of a party, for its boards to show and to take moves from.

use bevy::prelude::*;

use crate::{
    input::Device,
    profile::Face,
    round::party::{Contest, SEATS, Seat},
    text::{Phrase, t},
    ui::{Widget, kit::*},
};

/// The evening keeps it up to date.
#[derive(Resource, Default)]
pub struct Sofa {
    pub seats: [Option<Occupant>; SEATS],
    /// There is one person, or too few devices, so any device moves for whoever is awaited.
    pub is_shared: bool,
}

#[derive(Clone)]
pub struct Occupant {
    pub name: String,
    pub face: Face,
    pub hat: &'static str,
    pub paw: &'static str,
    pub device: Option<Device>,
    pub is_person: bool,
    pub is_helped: bool,
}

impl Sofa {
    pub fn taken(&self) -> impl Iterator<Item = (Seat, &Occupant)> + Clone {
        self.seats
            .iter()
            .enumerate()
            .filter_map(|(seat, occupant)| Some((seat, occupant.as_ref()?)))
    }

    pub fn people(&self) -> impl Iterator<Item = (Seat, &Occupant)> + Clone {
        self.taken().filter(|(_, occupant)| occupant.is_person)
    }

    pub fn name(&self, seat: Seat) -> &str {
        self.seats[seat].as_ref().map_or("", |occupant| &occupant.name)
    }

    /// As a screen reader names a seat: "Seat 2, Ann".
    pub fn title(&self, seat: Seat) -> Phrase {
        t!("party-seat-name", number = seat + 1, name = self.name(seat))
    }

    pub fn device(&self, seat: Seat) -> Option<Device> {
        self.seats[seat].as_ref()?.device
    }

    /// Whoever has half of the keyboard has all of it, unless somebody has the other half.
    pub fn owner(&self, device: Device) -> Option<Seat> {
        let holder = |is_it: &dyn Fn(Device) -> bool| {
            (0..SEATS).find(|&seat| self.device(seat).is_some_and(is_it))
        };
        holder(&|held| held == device.seated()).or(holder(&|held| held.whole() == device.whole()))
    }

    /// The seat that a press on this device is a move for, if any may move with it now.
    pub fn mover(&self, device: Device, contest: &dyn Contest) -> Option<Seat> {
        let mut awaited = self.people().map(|(seat, _)| seat).filter(|&it| contest.waits_for(it));
        let owner = self.owner(device).filter(|&seat| contest.waits_for(seat));
        owner.or(awaited.next().filter(|_| self.is_shared))
    }
}

impl Occupant {
    pub fn portrait(&self) -> Widget {
        let hat = (!self.hat.is_empty()).then(|| sprite(self.hat).key("hat").at(2., -13.));
        self.face.large().child(hat)
    }
}

/// A seat's colour, shape and number.
pub fn badge(seat: Seat) -> Widget {
    sprite("seat-badge").frame(seat)
}

/// A frame in a seat's colour, which is lit while the seat has something to do.
pub fn seat_card(seat: Seat, is_lit: bool) -> Widget {
    framed("seat-card").frame(seat + SEATS * usize::from(is_lit)).pad(4., 3.).gap(2.)
}
