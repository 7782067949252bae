//! Tells the pages whose each device is, and gives a device to a seat that has lost its own.

use super::{
    evening,
    hud::device_icon,
    info_of,
    joining::Joining,
    line_up::{Lobby, UpdateParty},
    rules::{EveningStage, Move},
};
use crate::{
    board::{Party, Rumble},
    input::SeatedDevices,
    navigation::Unattended,
    prelude::*,
    round::{
        Act,
        party::{SEATS, SeatIndex},
    },
    session::{Change, RoundControl},
    ui::{Joined, MultiplayerInput},
};

pub fn plugin(app: &mut App) {
    app.add_systems(Respond, return_devices.in_set(RoundSystems::Input))
        .add_systems(Update, (forget_unplugged, pause_for_lost_seat).chain())
        .add_systems(Present, route_devices.in_set(PresentSystems::Prepare).after(UpdateParty));
}

impl Party {
    pub(super) fn seat_without_device(&self) -> Option<SeatIndex> {
        self.line_up.people().find(|&seat| self.devices[seat].is_none())
    }
}

/// Returns a seat that should have a device of its own, and has none.
pub fn lost_seat(party: &Party, session: &Session) -> Option<SeatIndex> {
    let is_on = evening(session)?.has_begun() && !session.round().is_over();
    party.seat_without_device().filter(|_| is_on && !party.is_shared())
}

/// Tells the UI which devices may press now, and which would be joining.
fn route_devices(
    (mut input, mut seated): (ResMut<MultiplayerInput>, ResMut<SeatedDevices>),
    (session, party, lobby, joining): (Res<Session>, Res<Party>, Res<Lobby>, Res<Joining>),
    (phase, catalogue): (Option<Res<State<Phase>>>, Res<Catalogue>),
) {
    let (Some(evening), Some(phase)) = (evening(&session), phase) else {
        input.set_if_neq(default());
        seated.set_if_neq(default());
        return;
    };
    let devices: Vec<_> = party.held_devices().collect();
    let everyone = || devices.iter().copied().chain([Device::Keyboard, Device::Keypad]);
    let is_playing = matches!(**phase, Phase::CountIn | Phase::Running);
    let info = evening.mode().and_then(|mode| info_of(mode, &catalogue));
    let is_at_once = match evening.stage() {
        _ if !is_playing || party.is_shared() => None,
        EveningStage::Briefing(_) => Some(true),
        EveningStage::Playing(_) => info.map(|info| info.is_at_once),
        EveningStage::Standings(Some(picker)) if evening.waits_for(*picker) => Some(false),
        _ => None,
    };
    let is_in_turn = |device: &Device| {
        party.line_up.people().any(|seat| evening.waits_for(seat) && party.can_use(seat, *device))
    };
    let owners = everyone().filter_map(|device| Some((device, party.owner(device)?)));
    input.set_if_neq(MultiplayerInput {
        at_once: is_at_once == Some(true),
        owners: owners.filter(|_| is_at_once == Some(true)).collect(),
        letters_step: is_playing,
        waiting: everyone().filter(|it| is_at_once == Some(false) && !is_in_turn(it)).collect(),
        choosing: joining.devices(&party).filter(|_| *phase == Phase::Ready).collect(),
        known: match **phase {
            Phase::Ready if devices.len() < SEATS => {
                Some([&devices[..], &lobby.bystanders].concat())
            }
            Phase::Paused if lost_seat(&party, &session).is_some() => Some(devices.clone()),
            // A keyboard that is passed round is one device, whichever half of it is pressed.
            _ if party.line_up.shares_device && (is_playing || *phase == Phase::Paused) => {
                Some(everyone().filter(|&it| party.owner(it).is_some()).collect())
            }
            _ => None,
        },
    });
    seated.set_if_neq(SeatedDevices(devices));
}

/// During an evening, a free device that presses goes to a seat that has none. Once every seat has
/// its own again, the sharing ends.
fn return_devices(
    mut newcomers: MessageReader<Joined>,
    (mut party, mut session): (ResMut<Party>, ResMut<Session>),
    records: Res<Records>,
    mut feedback: Feedback,
) {
    let has_begun = evening(&session).is_some_and(|evening| evening.has_begun());
    for &Joined(device) in newcomers.read().filter(|_| has_begun) {
        let Some(seat) = party.seat_without_device() else { continue };
        party.devices[seat] = Some(device.seated());
        let news = t!(
            "party-joined",
            name = party.name(seat, &records),
            device = device_icon(device).1.text
        );
        feedback.sound(sounds::JOIN).say(news).rumble_in(Some(device), Rumble::Tap);
    }
    if has_begun && party.line_up.shares_device && party.seat_without_device().is_none() {
        share_device(false, &mut session);
    }
}

fn forget_unplugged(mut party: ResMut<Party>, pads: Query<(), With<Gamepad>>) {
    for held in &mut party.devices {
        held.take_if(|device| matches!(*device, Device::Pad(pad) if !pads.contains(pad)));
    }
}

/// Where nobody is there to answer the pause's question, the seat shares a device instead.
fn pause_for_lost_seat(
    mut control: RoundControl,
    (party, unattended): (Res<Party>, Option<Res<Unattended>>),
) {
    match (lost_seat(&party, &control.session), unattended) {
        (Some(_), Some(_)) => share_device(true, &mut control.session),
        (Some(_), None) => control.interrupt(),
        (None, _) => {}
    }
}

fn share_device(shares: bool, session: &mut Session) {
    session.change(Change::Step(Act::Play(Move::ShareDevice(shares).into()))).ok();
}
