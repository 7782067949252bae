//! Who is in each seat of a party, for its boards to show and to take moves from.

use bevy::{ecs::system::SystemParam, prelude::*};

use crate::{
    catalogue::SeatNames,
    input::Device,
    profile::{Face, Outfit, Records},
    progress::Outfits,
    round::party::{Contest, LineUp, SEATS, SeatIndex, Strength},
    store::PlayerId,
    text::{Phrase, t},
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

    /// Returns the seat for which a press on this device makes a move now, if any.
    pub fn mover(&self, device: Device, contest: &dyn Contest) -> Option<SeatIndex> {
        let owner = self.owner(device).filter(|&seat| contest.waits_for(seat));
        let awaited = self.line_up.people().find(|&seat| contest.waits_for(seat));
        owner.or(awaited.filter(|_| self.is_shared()))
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
        SeatNames::new(self.players, &self.records).at_party(seat, self.line_up).text
    }

    /// Returns what a screen reader calls a seat, such as "Seat 2, Ann".
    pub fn title(&self, seat: SeatIndex) -> Phrase {
        t!("party-seat-name", number = seat + 1, name = self.name(seat))
    }

    pub fn face(&self, seat: SeatIndex) -> Face {
        self.face_of(self.players[seat], self.line_up.computer(seat))
    }

    pub fn face_of(&self, player: Option<PlayerId>, computer: Option<Strength>) -> Face {
        use sprites::*;
        match (player, computer) {
            (Some(player), _) => self.outfits.faces.of(player),
            (_, None) => Face::stranger(FACE_GUEST, FACE_GUEST_SMALL),
            (_, Some(Strength::Weak)) => Face::stranger(FACE_CLOCKWORK_1, FACE_CLOCKWORK_1_SMALL),
            (_, Some(Strength::Middling)) => {
                Face::stranger(FACE_CLOCKWORK_2, FACE_CLOCKWORK_2_SMALL)
            }
            (_, Some(Strength::Strong)) => Face::stranger(FACE_CLOCKWORK_3, FACE_CLOCKWORK_3_SMALL),
        }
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

/// Returns the badge that shows a seat's colour, shape and number.
pub fn badge(seat: SeatIndex) -> Widget {
    sprite(sprites::SEAT_BADGE).frame(seat)
}

/// Returns a frame in a seat's colour, which is lit while the seat has something to do.
pub fn seat_card(seat: SeatIndex, is_lit: bool) -> Widget {
    framed(sprites::SEAT_CARD).frame(seat + SEATS * usize::from(is_lit)).pad(4., 3.).gap(2.)
}
