//! Draws the lobby of an evening, with its four seats and its programme.

use super::{
    hud::{device_icon, helping_paw, spoken},
    line_up::{self, Lobby},
    remembered::Programme,
    seat::Editing,
};
use crate::{
    prelude::*,
    round::party::{SEATS, SeatIndex},
    screens::{
        chrome::{Chrome, footer, open_with},
        play::lobby::{pictured, rules_and_menu, start_buttons},
    },
};

pub fn page(
    chrome: Chrome,
    (lobby, seats, session): (Res<Lobby>, Seats, Res<Session>),
    (catalogue, records): (Res<Catalogue>, Res<Records>),
) -> Widget {
    let cards = (0..SEATS).map(|seat| card(seat, &seats, &chrome));
    let option = |programme: Programme, title: Phrase, picture: SpriteId| {
        let choose =
            Callback::new(move |world| world.resource_mut::<Lobby>().programme = programme);
        pictured(picture.info().name, &title, sprite(picture), choose)
            .chosen(lobby.programme == programme)
    };
    let games = catalogue.parties().count();
    let evenings = [
        option(Programme::EachOnce, t!("party-rounds", rounds = games), sprites::MODE_PARTY_THREE),
        option(
            Programme::EachTwice,
            t!("party-rounds", rounds = 2 * games),
            sprites::MODE_PARTY_SIX,
        ),
    ];
    let singles = (catalogue.parties())
        .map(|info| option(Programme::Only(info.mode.code), (info.title)(), info.picture));
    let advice = match (seats.line_up.people().count(), seats.line_up.taken().count()) {
        (0, _) => t!("party-advice-nobody"),
        (_, 1) => t!("party-advice-alone"),
        _ if seats.line_up.shares_device => t!("party-advice-pass"),
        (SEATS, _) => t!("party-advice-full"),
        _ => t!("party-advice-join"),
    };
    let body = list([
        row()
            .key("seats")
            .gap(2.)
            .wrapping()
            .style(|it| it.align_items = AlignItems::Stretch)
            .children(cards),
        text(advice).ink(Ink::Orange).key("advice").introduces(),
        row().key("programmes").gap(2.).wrapping().children(evenings).children(singles),
    ]);
    let start =
        seats.line_up.people().next().map(|_| run_with(line_up::begin, RoundRequest::offered()));
    let buttons = footer(start_buttons(&session.setup, &records, start));
    let parts = [chrome.title(&t!("party-title")), body, buttons.children(rules_and_menu(&chrome))];
    chrome.dialog(chrome.panel(46.).gap(1.).children(parts))
}

fn card(seat: SeatIndex, seats: &Seats, chrome: &Chrome) -> Widget {
    let is_taken = seats.line_up.is_taken(seat);
    let card = seat_card(seat, is_taken).gap(1.).style(|node| {
        (node.flex_direction, node.min_width) =
            (FlexDirection::Column, px(chrome.theme.measure(9.5)));
    });
    let card = card.pressable(format!("seat {seat}"), t!("party-seat", number = seat + 1));
    let mut marks = row().gap(2.).child(badge(seat));
    let (picture, name, detail) = if is_taken {
        let passes = seats.line_up.is_person(seat) && seats.line_up.shares_device;
        let passes = passes.then(|| (sprites::ICON_PASS, t!("party-passes")));
        let (icon, device) = passes.or(seats.devices[seat].map(device_icon)).unzip();
        marks = marks.child(icon.map(sprite)).child(helping_paw(seat, seats));
        (seats.portrait(seat), text(seats.name(seat)), spoken(seat, seats, device))
    } else {
        let plus = row().size(32., 32.).child(sprite(sprites::ICON_PLUS));
        (plus, note(t!("party-empty")), t!("party-empty").into())
    };
    let picture = picture.key("picture").style(|node| node.margin.top = px(9));
    let edit = open_with(Screen::Seat, Editing(seat));
    card.detail(detail).on_press(edit).children([picture, name.one_line(), marks])
}
