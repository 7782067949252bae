//! The page that chooses who has a seat, and whether they have the Helping paw.

use super::{
    line_up::{Lobby, has_helping_paw},
    remembered::Who,
};
use crate::{
    board::Party,
    catalogue::SeatNames,
    prelude::*,
    profile::Faces,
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
    let option = |key: String, name: String, about: Option<String>, who: Who| {
        let is_chosen = seats.who(seat) == Some(who);
        let face = seats.face_of(who.player(), who.strength());
        let button = blank_button(key, &name)
            .full_width()
            .on_press(run_with(fill_seat, Some(who)))
            .chosen(is_chosen)
            .first(is_chosen)
            .children([face.small(), text(name).left().grow()]);
        about
            .into_iter()
            .fold(button, |button, about| button.detail(&about).child(text(about).one_line()))
    };
    let helping = line_up.is_person(seat).then(|| {
        let switch = switch(t!("party-helping"), line_up.is_helped(seat), run(toggle_help));
        [switch, note(t!("party-helping-about"))]
    });
    let players = records.players.iter().map(|player| {
        option(format!("{:?}", player.id), player.name.to_string(), None, Who::Player(player.id))
    });
    let guest = option("guest".into(), t!("party-guest").into(), None, Who::Guest);
    let computers = Strength::ALL.map(|strength| {
        let (name, level) =
            (SeatNames::of_computer(strength), t!("party-strength", level = strength as u8));
        option(name.id.into(), name.text, Some(level.text), Who::Computer(strength as usize))
    });
    let rows = (helping.into_iter().flatten())
        .chain([section(t!("party-people")), guest])
        .chain(players)
        .chain([section(t!("party-computers"))])
        .chain(computers);
    let new = PickPlayer { title: t!("pick-new"), about: t!("party-people"), on_pick: seat_new };
    let add = button(t!("pick-new"), pick_player::ask_for_new(new));
    let vacate =
        line_up.is_taken(seat).then(|| button(t!("party-vacate"), run_with(fill_seat, None)));
    let buttons = [add].into_iter().chain(vacate);
    chrome.page(t!("party-seat", number = seat + 1), 38., [list(rows)], buttons)
}

fn seat_new(player: Player) -> Callback {
    Callback::new(move |world| {
        run(go_back).call(world);
        run_with(fill_seat, Some(Who::Player(player.id))).call(world);
    })
}

fn fill_seat(
    In(who): In<Option<Who>>,
    (editing, mut party, mut lobby): (Res<Editing>, ResMut<Party>, ResMut<Lobby>),
    (faces, presser): (Faces, Res<LastPresser>),
    mut navigator: Navigator,
) {
    let (seat, player) = (editing.0, who.and_then(Who::player));
    // A player sits in one seat, and leaves a guest in any other.
    party.players.iter_mut().for_each(|other| _ = other.take_if(|it| Some(*it) == player));
    let held = party.devices[seat];
    party.put(seat, who, player.is_some_and(|player| has_helping_paw(player, &faces)));
    if party.line_up.is_person(seat) {
        // A device that has no seat comes with whoever it seats.
        party.devices[seat] = held.or(Some(presser.seated()).filter(|&it| party.is_free(it)));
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
