//! Choosing who has a seat, and whether they have the Helping paw.

use bevy::prelude::*;

use super::gathering::{Chair, Gathering, Who, computer_name};
use crate::{
    navigation::{Navigator, Screen, open},
    profile::{DiskThread, Faces, HELPING_PAW, Preferences, Records},
    round::party::{Seat, Strength},
    screens::{
        chrome::{Chrome, section},
        pick_player::{self, PickPlayer},
    },
    store::Player,
    text::t,
    ui::{AddPage, Callback, LastPresser, Widget, kit::*, run, run_with},
};

pub fn plugin(app: &mut App) {
    app.add_page(Screen::Seat, page);
}

#[derive(Resource)]
struct Editing(Seat);

pub fn edit(seat: Seat) -> Callback {
    Callback::new(move |world| {
        world.insert_resource(Editing(seat));
        open(Screen::Seat).call(world);
    })
}

fn page(
    chrome: Chrome,
    (editing, gathering, records): (Res<Editing>, Res<Gathering>, Res<Records>),
) -> Widget {
    let chair = gathering.chairs[editing.0];
    let option = |key: String, name: String, about: Option<String>, who: Who| {
        let is_chosen = chair.is_some_and(|chair| chair.who == who);
        let button = blank_button(key, &name)
            .full_width()
            .on_press(run_with(seat, Some(who)))
            .chosen(is_chosen)
            .first(is_chosen)
            .children([who.face(&chrome.faces).small(), text(name).left().grow()]);
        about
            .into_iter()
            .fold(button, |button, about| button.detail(&about).child(text(about).one_line()))
    };
    let helping = chair.filter(Chair::is_person).into_iter().flat_map(|chair| {
        [
            switch(t!("party-helping"), chair.is_helped, run(toggle_help)),
            note(t!("party-helping-about")),
        ]
    });
    let players = records.players.iter().map(|player| {
        option(format!("{:?}", player.id), player.name.to_string(), None, Who::Player(player.id))
    });
    let guest = option("guest".into(), t!("party-guest").into(), None, Who::Guest);
    let computers = Strength::ALL.map(|strength| {
        let (name, level) = (computer_name(strength), t!("party-strength", level = strength as u8));
        option(name.id.into(), name.text, Some(level.text), Who::Computer(strength as usize))
    });
    let rows = helping
        .chain([section(t!("party-people")), guest])
        .chain(players)
        .chain([section(t!("party-computers"))])
        .chain(computers);
    let new = PickPlayer { title: t!("pick-new"), about: t!("party-people"), on_pick: seat_new };
    let buttons = [
        Some(button(t!("pick-new"), pick_player::ask_for_new(new))),
        chair.map(|_| button(t!("party-vacate"), run_with(seat, None))),
    ];
    chrome.page(
        t!("party-seat", number = editing.0 + 1),
        38.,
        [list(rows)],
        buttons.into_iter().flatten(),
    )
}

fn seat_new(player: Player) -> Callback {
    Callback::new(move |world| {
        run(crate::navigation::go_back).call(world);
        run_with(seat, Some(Who::Player(player.id))).call(world);
    })
}

fn seat(
    In(who): In<Option<Who>>,
    (editing, mut gathering): (Res<Editing>, ResMut<Gathering>),
    (faces, presser): (Faces, Res<LastPresser>),
    mut navigator: Navigator,
) {
    let before = gathering.chairs[editing.0].take();
    // A player sits in one seat, and leaves a guest in any other.
    for chair in gathering.chairs.iter_mut().flatten() {
        if chair.who.player().is_some() && Some(chair.who) == who {
            chair.who = Who::Guest;
        }
    }
    let device = before.and_then(|chair| chair.device);
    // A device that has no seat comes with whoever it seats.
    let joins = gathering.is_free(presser.seated()).then_some(presser.seated());
    let chair = who.map(|who| Chair {
        who,
        is_helped: who.player().is_some_and(|player| faces.has_helping_paw(player)),
        device: device.or(joins).filter(|_| who.strength().is_none()),
    });
    gathering.bystanders.extend(device.filter(|_| chair.is_none_or(|it| it.device.is_none())));
    gathering.chairs[editing.0] = chair;
    navigator.back();
}

fn toggle_help(
    (editing, mut gathering): (Res<Editing>, ResMut<Gathering>),
    (mut preferences, records, disk): (ResMut<Preferences>, Res<Records>, Res<DiskThread>),
) {
    let Some(chair) = &mut gathering.chairs[editing.0] else { return };
    chair.is_helped ^= true;
    let value = chair.is_helped.to_string();
    match chair.who.player() {
        Some(player) if player == records.player() => {
            preferences.set(&disk, HELPING_PAW.into(), &value)
        }
        Some(player) => {
            disk.tell(move |storage| storage.store.set_preference(player, HELPING_PAW, &value));
            records.refresh(&disk);
        }
        None => {}
    }
}
