//! Who is in each seat of a party, for its boards to show and to take moves from.

use bevy::{ecs::system::SystemParam, prelude::*};

use crate::{
    catalogue::SeatNames,
    input::Device,
    profile::{Face, Outfit, Portrait, Records},
    progress::Outfits,
    round::party::{Contest, LineUp, SEATS, SeatIndex, Strength},
    store::PlayerId,
    text::{self, t},
    ui::{Widget, kit::*},
};

/// Holds who has each seat, and with which device. Party Night fills this in its lobby, and keeps
/// it up to date through the evening.
#[derive(Resource, Default, Clone)]
pub struct Party {
    pub line_up: LineUp,
    /// A seat with no player is a guest's or a computer player's.
    pub players: [Option<PlayerId>; SEATS],
    pub devices: [Option<Device>; SEATS],
}

impl Party {
    /// Says whether any device may move for any seat. That is so when the people pass one device
    /// round, or there is only one person.
    pub fn is_shared(&self) -> bool {
        self.line_up.shares_device || self.line_up.people().count() < 2
    }

    /// Returns the seat that holds this device. The letter keys and the keypad can be held by two
    /// people, and one who holds either half has both unless the other is taken.
    pub fn owner(&self, device: Device) -> Option<SeatIndex> {
        let half = self.devices.iter().position(|held| *held == Some(device.seated()));
        half.or(self
            .devices
            .iter()
            .position(|held| held.map(Device::whole) == Some(device.whole())))
    }

    pub fn held_devices(&self) -> impl Iterator<Item = Device> + Clone + use<> {
        self.devices.into_iter().flatten()
    }

    /// Lists the people for whom this device speaks: its owner, or everyone if it is shared.
    pub fn held_by(&self, device: Device) -> impl Iterator<Item = SeatIndex> {
        self.line_up.people().filter(move |&it| self.is_shared() || self.owner(device) == Some(it))
    }

    /// Says whether a seat may use this device on its turn, when it may need any key.
    pub fn can_use(&self, seat: SeatIndex, device: Device) -> bool {
        self.devices[seat].map(Device::whole) == Some(device.seated().whole())
    }

    /// Returns the first person whom the round is waiting for.
    pub fn awaited(&self, contest: &dyn Contest) -> Option<SeatIndex> {
        self.line_up.people().find(|&seat| contest.waits_for(seat))
    }

    /// Returns the seat for which a press on this device makes a move now, if any.
    pub fn mover(
        &self,
        device: Device,
        contest: &dyn Contest,
        is_at_once: bool,
    ) -> Option<SeatIndex> {
        let owner = self.owner(device).filter(|&seat| contest.waits_for(seat));
        let may_borrow =
            |&seat: &_| self.is_shared() || (!is_at_once && self.can_use(seat, device));
        owner.or(self.awaited(contest).filter(may_borrow))
    }

    pub fn name(&self, seat: SeatIndex, records: &Records) -> String {
        SeatNames::new(self.players, records).at_party(seat, self.line_up).text
    }
}

/// Gives the [`Party`], and each seat's name and looks.
#[derive(SystemParam, Deref)]
pub struct Seats<'w> {
    #[deref]
    party: Res<'w, Party>,
    records: Res<'w, Records>,
    outfits: Outfits<'w>,
}

impl Seats<'_> {
    pub fn name(&self, seat: SeatIndex) -> String {
        self.party.name(seat, &self.records)
    }

    /// Returns what a screen reader calls a seat: its name, and its colour if another has that name.
    pub fn title(&self, seat: SeatIndex) -> String {
        let name = self.name(seat);
        match self.line_up.taken().any(|other| other != seat && self.name(other) == name) {
            true => text::list([name, (self.face(seat).colour.name)().text]),
            false => name,
        }
    }

    /// Returns a seat's face, in the colour that it has for this evening.
    pub fn face(&self, index: SeatIndex) -> Face {
        let seat = self.line_up.seats[index].unwrap_or_default();
        let portrait = match (self.players[index], seat.computer) {
            (Some(player), _) => self.outfits.faces.of(player).portrait,
            (_, Some(strength)) => computer_portrait(strength),
            _ => Face::PORTRAITS[usize::from(seat.face)],
        };
        Face { portrait, colour: Face::COLOURS[usize::from(seat.colour)] }
    }

    /// Returns a frame in a seat's colour, which is lit while the seat has something to do.
    pub fn card(&self, seat: SeatIndex, is_lit: bool) -> Widget {
        let colour = self.line_up.is_taken(seat).then(|| self.face(seat).colour.tint);
        let card = framed(sprites::SEAT_CARD).frame(is_lit.into()).pad(5., 4.).gap(2.);
        card.tint(colour.unwrap_or(Color::srgb(0.6, 0.55, 0.7)))
    }

    pub fn outfit(&self, seat: SeatIndex) -> Outfit {
        self.players[seat].map(|player| self.outfits.of(player)).unwrap_or_default()
    }

    /// Returns a seat's large face, wearing its hat.
    pub fn portrait(&self, seat: SeatIndex) -> Widget {
        let hat = self.outfit(seat).hat.map(|hat| sprite(hat).key("hat").at(2., -13.));
        self.face(seat).large().child(hat)
    }
}

pub fn computer_portrait(strength: Strength) -> Portrait {
    use sprites::*;
    let (large, small) = match strength {
        Strength::Weak => (FACE_CLOCKWORK_1, FACE_CLOCKWORK_1_SMALL),
        Strength::Middling => (FACE_CLOCKWORK_2, FACE_CLOCKWORK_2_SMALL),
        Strength::Strong => (FACE_CLOCKWORK_3, FACE_CLOCKWORK_3_SMALL),
    };
    Portrait { large, small, name: || t!("party-computers") }
}
