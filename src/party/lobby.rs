//! Before an evening: the four seats, and the programme.

use bevy::prelude::*;

use super::{
    ID,
    gathering::{self, Gathering, Programme},
    hud::{device_icon, helping_paw, spoken},
    seat,
};
use crate::{
    navigation::{Screen, open},
    profile::Records,
    round::party::{SEATS, Seat},
    screens::{
        chrome::Chrome,
        host::{FillSlot, Slot},
        play::{
            lobby::{continue_button, pictured, start_button},
            menu_button,
        },
    },
    session::{Catalogue, Sofa, badge, seat_card},
    text::{Phrase, t},
    ui::{Callback, Ink, Widget, kit::*, run},
};

pub fn plugin(app: &mut App) {
    app.fill_slot(ID, Slot::Lobby, lobby);
}

fn lobby(
    chrome: Chrome,
    (gathering, sofa): (Res<Gathering>, Res<Sofa>),
    (catalogue, records): (Res<Catalogue>, Res<Records>),
) -> Widget {
    let seats = (0..SEATS).map(|seat| card(seat, &sofa, &chrome));
    let option = |programme: Programme, title: Phrase, picture| {
        let choose =
            Callback::new(move |world| world.resource_mut::<Gathering>().programme = programme);
        pictured(picture, &title, sprite(picture), choose).chosen(gathering.programme == programme)
    };
    let games = catalogue.parties().count();
    let evenings = [
        option(Programme::EachOnce, t!("party-rounds", rounds = games), "mode-party-three"),
        option(Programme::EachTwice, t!("party-rounds", rounds = 2 * games), "mode-party-six"),
    ];
    let singles = (catalogue.parties())
        .map(|info| option(Programme::Only(info.mode.code), (info.title)(), info.picture));
    let advice = match (sofa.people().count(), sofa.taken().count()) {
        (0, _) => t!("party-advice-nobody"),
        (_, 1) => t!("party-advice-alone"),
        _ if gathering.is_passed() => t!("party-advice-pass"),
        (SEATS, _) => t!("party-advice-full"),
        _ => t!("party-advice-join"),
    };
    let body = list([
        row()
            .key("seats")
            .gap(2.)
            .wrapping()
            .style(|it| it.align_items = AlignItems::Stretch)
            .children(seats),
        text(advice).ink(Ink::Orange).key("advice").introduces(),
        row().key("programmes").gap(2.).wrapping().children(evenings).children(singles),
    ]);
    let start = start_button(run(gathering::begin)).enabled(sofa.people().count() > 0);
    let footer =
        row().key("footer").wrapping().child(continue_button(ID, &records, &catalogue)).children([
            start,
            labelled_icon_button("icon-book", t!("rules"), open(Screen::Rules)),
            menu_button(&chrome),
        ]);
    let panel =
        chrome.panel(46.).gap(1.).children([chrome.title(&t!("party-title")), body, footer]);
    chrome.window().child(chrome.within_reach(panel))
}

fn card(seat: Seat, sofa: &Sofa, chrome: &Chrome) -> Widget {
    let occupant = sofa.seats[seat].as_ref();
    let card = seat_card(seat, occupant.is_some()).gap(1.).style(|node| {
        (node.flex_direction, node.min_width) =
            (FlexDirection::Column, px(chrome.theme.measure(9.5)));
    });
    let (picture, name, marks, detail) = match occupant {
        Some(occupant) => {
            let device = occupant.device.map(device_icon);
            let passes = (occupant.is_person && sofa.is_shared && sofa.people().count() > 1)
                .then(|| ("icon-pass", t!("party-passes")));
            let (icon, device) = passes.or(device).unzip();
            let marks = icon.map(sprite).into_iter().chain(helping_paw(occupant));
            (occupant.portrait(), text(&occupant.name), marks.collect(), spoken(seat, sofa, device))
        }
        None => {
            let plus = row().size(32., 32.).child(sprite("icon-plus"));
            (plus, note(t!("party-empty")), Vec::new(), t!("party-empty").into())
        }
    };
    card.pressable(format!("seat {seat}"), t!("party-seat", number = seat + 1))
        .detail(detail)
        .on_press(seat::edit(seat))
        .children([
            picture.key("picture").style(|node| node.margin.top = px(9)),
            name.one_line(),
            row().gap(2.).child(badge(seat)).children(marks),
        ])
}
