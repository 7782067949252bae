//! What an evening adds to the pause: changing seats, and asking for a seat's lost device.

use super::{devices::lost_seat, hud::device_icon, rules::Move};
use crate::{
    board::Party,
    prelude::*,
    round::party::SeatIndex,
    screens::{
        chrome::{Chrome, footer},
        play::menu_button,
    },
    session::{RoundControl, host_move},
    ui::LastPresser,
};

pub fn change_seats(seats: Seats) -> Option<Widget> {
    let button = |seat: SeatIndex| {
        let (icon, device) =
            seats.devices[seat].map_or((sprites::ICON_PASS, t!("party-passes")), device_icon);
        blank_button(format!("seat {seat}"), seats.title(seat))
            .on_press(run_with(take_seat, seat))
            .detail(device)
            .children([seats.face(seat).small(), text(seats.name(seat)).one_line(), sprite(icon)])
    };
    let buttons = row().wrapping().children(seats.line_up.people().map(button));
    let has_company = seats.line_up.people().count() > 1;
    has_company.then(|| {
        column().full_width().children([text(t!("party-take-seat")).ink(Ink::Orange), buttons])
    })
}

/// Gives a seat the device that pressed it. The seat that had that device gets this one's.
fn take_seat(In(seat): In<SeatIndex>, mut party: ResMut<Party>, presser: Res<LastPresser>) {
    match party.owner(**presser) {
        Some(before) => party.devices.swap(before, seat),
        None => party.devices[seat] = Some(presser.seated()),
    }
}

pub fn ask_for_device(chrome: Chrome, seats: Seats, session: Res<Session>) -> Option<Widget> {
    let seat = lost_seat(&seats, &session)?;
    let leave = Callback::new(move |world| {
        host_move(Move::Leave(seat)).call(world);
        if world.resource::<Session>().round().is_over() {
            run(|mut control: RoundControl| control.stop()).call(world);
        }
    });
    let card = seats.card(seat, true).pad(8., 6.).gap(5.);
    let card = card.children([seats.face(seat).large(), text(seats.name(seat)).one_line()]);
    let question = t!("party-lost", seat = seats.title(seat));
    let share = host_move(Move::ShareDevice(true));
    let buttons = footer([
        labelled_icon_button(sprites::ICON_PASS, t!("party-lost-pass"), share),
        button(t!("party-lost-leave"), leave),
        menu_button(&chrome),
    ]);
    let body = list([card.silent(), text(question).introduces()]);
    let panel = chrome.panel(38.).children([chrome.title(&t!("paused")), body, buttons]);
    Some(chrome.dialog(panel).key(seat))
}
