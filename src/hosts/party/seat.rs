//! The page that chooses who has a seat, and whether they have the Helping paw.

use super::{
    joining::Joining,
    line_up::{Lobby, Seating},
    remembered::Who,
};
use crate::{
    board::{Party, computer_portrait},
    catalogue::SeatNames,
    prelude::*,
    profile::Face,
    round::party::{SeatIndex, Strength},
    screens::{
        chrome::{Chrome, section},
        pick_player::{self, PickPlayer},
    },
    store::{Player, Preference},
    ui::LastPresser,
};

/// Holds the seat that the page is about.
#[derive(Resource, Clone)]
pub struct Editing(pub SeatIndex);

pub fn page(chrome: Chrome, editing: Res<Editing>, seats: Seats, records: Res<Records>) -> Widget {
    let (seat, line_up) = (editing.0, seats.line_up);
    let option = |key: String, name: String, picture: Widget, who: Who| {
        let is_chosen = seats.who(seat) == Some(who);
        blank_button(key, &name)
            .full_width()
            .on_press(run_with(fill_seat, Some((who, seat as u8))))
            .chosen(is_chosen)
            .first(is_chosen)
            .children([picture, text(name).left().grow()])
    };
    let helping = line_up.is_person(seat).then(|| {
        let switch = switch(t!("party-helping"), line_up.is_helped(seat), run(toggle_help));
        [switch, note(t!("party-helping-about"))]
    });
    let players = records.players.iter().map(|Player { id, name, .. }| {
        option(format!("{id:?}"), name.to_string(), chrome.faces.of(*id).small(), Who::Player(*id))
    });
    let guests = (0..).zip(Face::PORTRAITS).map(|(face, portrait)| {
        let wearer =
            line_up.taken().find(|&it| line_up.seats[it].is_some_and(|it| it.face == face));
        let is_chosen = wearer == Some(seat) && seats.who(seat) == Some(Who::Guest);
        let on_press = run_with(fill_seat, Some((Who::Guest, face)));
        let button = icon_button(portrait.small, (portrait.name)(), on_press);
        button.chosen(is_chosen).first(is_chosen).enabled(wearer.is_none_or(|it| it == seat))
    });
    let computers = Strength::ALL.map(|strength| {
        let (name, level) =
            (SeatNames::of_computer(strength), t!("party-strength", level = strength as u8));
        let picture = sprite(computer_portrait(strength).small);
        let button = option(name.id.into(), name.text, picture, Who::Computer(strength as usize));
        button.detail(&*level).child(text(level).one_line())
    });
    let rows = (helping.into_iter().flatten())
        .chain([section(t!("party-people"))])
        .chain(players)
        .chain([section(t!("party-guest")), row().gap(1.).wrapping().children(guests)])
        .chain([section(t!("party-computers"))])
        .chain(computers);
    let new = PickPlayer { title: t!("pick-new"), about: t!("party-people"), on_pick: seat_new };
    let add = button(t!("pick-new"), pick_player::ask_for_new(new));
    let vacate =
        line_up.is_taken(seat).then(|| button(t!("party-vacate"), run_with(fill_seat, None)));
    chrome.page(t!("party-who"), 42., [list(rows)], [add].into_iter().chain(vacate))
}

fn seat_new(player: Player) -> Callback {
    Callback::new(move |world| {
        run(go_back).call(world);
        run_with(fill_seat, Some((Who::Player(player.id), 0))).call(world);
    })
}

/// Puts somebody in the seat, with the face that they would have as a guest, or empties it.
fn fill_seat(
    In(sitter): In<Option<(Who, u8)>>,
    (editing, mut seating, presser): (Res<Editing>, Seating, Res<LastPresser>),
    (mut lobby, mut joining): (ResMut<Lobby>, ResMut<Joining>),
    mut navigator: Navigator,
) {
    let (seat, held) = (editing.0, seating.party.devices[editing.0]);
    seating.vacate(seat);
    if let Some((who, face)) = sitter {
        seating.put(seat, who, face);
    }
    joining.settle(seat, &mut seating);
    if seating.party.line_up.is_person(seat) {
        // A device that has no seat comes with whoever it seats.
        let free = Some(presser.seated()).filter(|&it| !seating.party.devices.contains(&Some(it)));
        seating.party.devices[seat] = held.or(free);
    } else {
        lobby.bystanders.extend(held);
    }
    navigator.back();
}

fn toggle_help(
    (editing, mut party): (Res<Editing>, ResMut<Party>),
    (mut preferences, records, disk): (ResMut<Preferences>, Res<Records>, Res<DiskThread>),
) {
    let Some(seat) = &mut party.line_up.seats[editing.0] else { return };
    seat.is_helped ^= true;
    let value = seat.is_helped.to_string();
    match party.players[editing.0] {
        Some(player) if player == records.player() => {
            preferences.set(&disk, Preference::HelpingPaw, &value)
        }
        Some(player) => {
            disk.tell(move |storage| {
                storage.store.set_preference(player, Preference::HelpingPaw, &value)
            });
            records.refresh(&disk);
        }
        None => {}
    }
}
