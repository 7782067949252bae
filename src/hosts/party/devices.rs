//! Seats new devices, tells the pages whose each one is, and asks for one when a seat has none.

use super::{
    evening,
    hud::device_icon,
    line_up::{Lobby, UpdateParty},
    rules::{EveningStage, Move},
};
use crate::{
    board::{Party, Rumble},
    input::SeatedDevices,
    prelude::*,
    round::party::{SEATS, SeatIndex},
    screens::{
        chrome::{Chrome, footer},
        host_views::{AddHostView, HostView},
        play::menu_button,
    },
    session::{RoundControl, host_move},
    ui::{Joined, MultiplayerInput},
};

pub fn plugin(app: &mut App) {
    app.add_systems(Respond, seat_newcomers.in_set(RoundSystems::Input))
        .add_systems(Update, (forget_unplugged, pause_for_lost_seat).chain())
        .add_systems(Present, route_devices.in_set(PresentSystems::Prepare).after(UpdateParty))
        .add_host_view(super::ID, HostView::Pause, ask_for_device);
}

/// Returns a seat that should have a device of its own, and has none.
fn lost_seat(party: &Party, session: &Session) -> Option<SeatIndex> {
    let is_on = evening(session)?.has_begun() && !session.round().is_over();
    let seat = party.line_up.people().find(|&seat| party.devices[seat].is_none());
    seat.filter(|_| is_on && !party.is_shared())
}

/// Tells the UI which devices may press now, and which would be joining.
fn route_devices(
    (mut input, mut seated): (ResMut<MultiplayerInput>, ResMut<SeatedDevices>),
    (session, party, lobby): (Res<Session>, Res<Party>, Res<Lobby>),
    (phase, catalogue): (Option<Res<State<Phase>>>, Res<Catalogue>),
) {
    let (Some(evening), Some(phase)) = (evening(&session), phase) else {
        input.set_if_neq(default());
        seated.set_if_neq(default());
        return;
    };
    let devices: Vec<_> = party.held_devices().collect();
    let is_at_the_board = matches!(**phase, Phase::CountIn | Phase::Running) && !party.is_shared();
    let info = catalogue.parties().find(|info| Some(info.mode) == evening.mode());
    let is_at_once =
        info.filter(|_| is_at_the_board && evening.contest().is_some()).map(|it| it.is_at_once);
    let devices_of = |is_awaited| {
        let seats = party.line_up.people().filter(move |&it| evening.waits_for(it) == is_awaited);
        seats.filter_map(|seat| party.devices[seat])
    };
    let is_in_turn = |device: &Device| devices_of(true).any(|it| it.whole() == device.whole());
    let everyone = devices.iter().copied().chain([Device::Keyboard, Device::Keypad]);
    let is_briefing = matches!(evening.stage(), EveningStage::Briefing(_));
    input.set_if_neq(MultiplayerInput {
        at_once: is_at_once == Some(true),
        waiting: everyone.filter(|it| is_at_once == Some(false) && !is_in_turn(it)).collect(),
        known: match **phase {
            Phase::Ready if devices.len() < SEATS => {
                Some([&devices[..], &lobby.bystanders].concat())
            }
            Phase::Paused => lost_seat(&party, &session).map(|_| devices.clone()),
            // Any press says that its seat is ready.
            Phase::Running if is_at_the_board && is_briefing => Some(devices_of(false).collect()),
            _ => None,
        },
    });
    seated.set_if_neq(SeatedDevices(devices));
}

fn seat_newcomers(
    mut newcomers: MessageReader<Joined>,
    mut party: ResMut<Party>,
    phase: Option<Res<State<Phase>>>,
    mut feedback: Feedback,
) {
    let is_inviting = phase.is_some_and(|phase| *phase != Phase::Running);
    for &Joined(device) in newcomers.read().filter(|_| is_inviting) {
        if let Some(seat) = party.seat_device(device.seated()) {
            let news = t!("party-joined", number = seat + 1, device = device_icon(device).1.text);
            feedback.sound(sounds::JOIN).say(news).rumble_in(Some(device), Rumble::Tap);
        }
    }
}

fn forget_unplugged(mut party: ResMut<Party>, pads: Query<(), With<Gamepad>>) {
    for held in &mut party.devices {
        held.take_if(|device| matches!(*device, Device::Pad(pad) if !pads.contains(pad)));
    }
}

fn pause_for_lost_seat(mut control: RoundControl, party: Res<Party>) {
    if lost_seat(&party, &control.session).is_some() {
        control.interrupt();
    }
}

fn ask_for_device(chrome: Chrome, seats: Seats, session: Res<Session>) -> Option<Widget> {
    let seat = lost_seat(&seats, &session)?;
    let leave = Callback::new(move |world| {
        host_move(Move::Leave(seat)).call(world);
        if world.resource::<Session>().round().is_over() {
            run(|mut control: RoundControl| control.stop()).call(world);
        }
    });
    let card = seat_card(seat, true).pad(8., 6.).gap(5.).children([
        badge(seat),
        seats.face(seat).large(),
        text(seats.name(seat)).one_line(),
    ]);
    let question = t!("party-lost", seat = seats.title(seat).text);
    let buttons = footer([
        labelled_icon_button(
            sprites::ICON_PASS,
            t!("party-lost-pass"),
            host_move(Move::ShareDevice(true)),
        ),
        button(t!("party-lost-leave"), leave),
        menu_button(&chrome),
    ]);
    let body = list([card.silent(), text(question).introduces()]);
    let panel = chrome.panel(38.).children([chrome.title(&t!("paused")), body, buttons]);
    Some(chrome.dialog(panel).key(seat))
}
