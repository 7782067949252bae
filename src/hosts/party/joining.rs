//! Seats each device that presses in the lobby, and lets it pick who holds it, all at the same time.

use super::{
    evening,
    hud::device_icon,
    line_up::{Seating, UpdateParty},
    remembered::Who,
};
use crate::{
    board::{Party, Rumble},
    prelude::*,
    round::party::{SEATS, Seat, SeatIndex},
    ui::{Joined, Stirred},
};

pub fn plugin(app: &mut App) {
    app.init_resource::<Joining>()
        .add_systems(Respond, seat_newcomers.in_set(RoundSystems::Input))
        .add_systems(Present, pick_players.in_set(PresentSystems::Prepare).before(UpdateParty));
}

/// Says which seats are still picking who they are. Two of those may show the same player.
#[derive(Resource, Default)]
pub struct Joining(pub [bool; SEATS]);

impl Joining {
    pub fn devices(&self, party: &Party) -> impl Iterator<Item = Device> {
        (0..SEATS).filter(|&seat| self.0[seat]).filter_map(|seat| party.devices[seat])
    }

    pub fn is_picking(&self, seat: SeatIndex, party: &Party) -> bool {
        self.0[seat] && party.devices[seat].is_some()
    }

    /// Gives a seat the player that it shows. Any other seat that shows them moves on to another.
    pub fn settle(&mut self, seat: SeatIndex, seating: &mut Seating) {
        self.0[seat] = false;
        let Some(player) = seating.party.players[seat] else { return };
        for other in (0..SEATS).filter(|&other| other != seat) {
            if seating.party.players[other] == Some(player) {
                let instead = seating.unseated_player().map_or(Who::Guest, Who::Player);
                seating.put(other, instead, other as u8);
            }
        }
        seating.refresh_looks(seat);
    }

    /// Lists who a seat may pick: the players that no settled device holds, and then guests' faces.
    fn candidates(&self, seat: SeatIndex, seating: &Seating) -> Vec<(Who, u8)> {
        let (party, others) = (&seating.party, || (0..SEATS).filter(|&other| other != seat));
        let is_settled = |other: SeatIndex| party.devices[other].is_some() && !self.0[other];
        let players = (seating.records.players.iter().map(|player| player.id))
            .filter(|&id| !others().any(|it| is_settled(it) && party.players[it] == Some(id)));
        let is_worn =
            |face| others().any(|it| party.line_up.seats[it].is_some_and(|it| it.face == face));
        let guests = (0..Seat::FACES).filter(|&face| !is_worn(face)).map(|face| (Who::Guest, face));
        players.map(|id| (Who::Player(id), 0)).chain(guests).collect()
    }
}

/// A new device goes to the first person who has none. If there is nobody it takes a free seat, or
/// else a computer player's.
fn seat_newcomers(
    mut newcomers: MessageReader<Joined>,
    (mut seating, mut joining, session): (Seating, ResMut<Joining>, Res<Session>),
    mut feedback: Feedback,
) {
    let is_in_lobby = evening(&session).is_some_and(|evening| !evening.has_begun());
    for &Joined(device) in newcomers.read().filter(|_| is_in_lobby) {
        let line_up = seating.party.line_up;
        let seat = (seating.party.seat_without_device())
            .or((0..SEATS).find(|&seat| !line_up.is_taken(seat)))
            .or((0..SEATS).find(|&seat| !line_up.is_person(seat)));
        let Some(seat) = seat else { continue };
        // A pointer cannot step through the players, and picks one by pressing its seat.
        joining.0[seat] = device.family().is_some();
        if !line_up.is_person(seat) {
            let player = seating.unseated_player().filter(|_| joining.0[seat]);
            seating.put(seat, player.map_or(Who::Guest, Who::Player), seat as u8);
        }
        seating.party.devices[seat] = Some(device.seated());
        let news =
            t!("party-joined", name = seating.name(seat), device = device_icon(device).1.text);
        feedback.sound(sounds::JOIN).say(news).rumble_in(Some(device), Rumble::Tap);
        if joining.0[seat] {
            feedback.say(t!("party-advice-pick"));
        }
    }
}

fn pick_players(
    mut stirrings: MessageReader<Stirred>,
    (mut seating, mut joining): (Seating, ResMut<Joining>),
    phase: Option<Res<State<Phase>>>,
    mut feedback: Feedback,
) {
    let is_in_lobby = phase.is_some_and(|phase| *phase == Phase::Ready);
    for &Stirred { device, way, confirms } in stirrings.read().filter(|_| is_in_lobby) {
        let seat = seating.party.devices.iter().position(|held| *held == Some(device));
        let Some(seat) = seat.filter(|&seat| joining.0[seat]) else { continue };
        if confirms {
            joining.settle(seat, &mut seating);
            feedback.sound(sounds::READY).say(seating.name(seat));
        } else if let Some(way) = way {
            let face = seating.party.line_up.seats[seat].map_or(0, |it| it.face);
            let is_shown = |&(who, its_face): &(Who, u8)| {
                seating.party.who(seat) == Some(who) && (who != Who::Guest || its_face == face)
            };
            let by = (way.x + way.y).signum() as isize;
            let (who, face) =
                crate::screens::chrome::turned(&joining.candidates(seat, &seating), is_shown, by);
            seating.put(seat, who, face);
            feedback.sound(sounds::FOCUS).call_out(seating.name(seat));
        }
    }
}
