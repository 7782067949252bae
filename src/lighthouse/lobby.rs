//! At the foot of the lighthouse: the moons, the quiet climb and the book.

use bevy::prelude::*;

use super::{ID, listing::best_ever, rules::MOONS};
use crate::{
    navigation::{Screen, open},
    profile::Records,
    screens::{
        chrome::Chrome,
        host::{FillSlot, Slot},
        play::{
            lobby::{choose, continue_button, mode_button, start_button},
            menu_button,
        },
    },
    session::{Catalogue, RoundControl, Session},
    store::Origin,
    text::t,
    ui::{Ink, Widget, kit::*, run, run_with},
};

pub fn plugin(app: &mut App) {
    app.fill_slot(ID, Slot::Lobby, lobby);
}

fn lobby(
    chrome: Chrome,
    (session, records, catalogue): (Res<Session>, Res<Records>, Res<Catalogue>),
) -> Widget {
    let (setup, moons) = (session.setup, usize::from(MOONS));
    let listings: Vec<_> = setup.listing.game.listings().collect();
    let place = listings.iter().position(|listing| *listing == setup.listing).unwrap_or(0);
    let (moon, is_quiet) = (place % moons, place >= moons);
    // A friend's code opens any moon, for that run.
    let is_locked = |moon: usize| {
        moon as i64 > best_ever(&records, "moon_won") && setup.origin == Origin::Fresh
    };

    let buttons = (0..moons).map(|other| {
        let lock = is_locked(other).then(|| sprite("icon-lock").at(2., 2.));
        mode_button(listings[place - moon + other], &setup, &records).child(lock)
    });
    let quiet = switch(
        t!("lives-quiet"),
        is_quiet,
        run_with(choose, listings[(place + moons) % listings.len()]),
    );
    let top = match setup.origin {
        Origin::Challenge { to_beat } => vec![
            text((setup.listing.info.title)()).ink(Ink::Yellow).introduces(),
            text(t!("lobby-challenge", score = to_beat)).ink(Ink::Green).introduces(),
        ],
        _ => vec![row().key("moons").gap(2.).wrapping().children(buttons)],
    };
    let rule = text((setup.listing.info.blurb)()).ink(Ink::Orange).key("rule").introduces();
    let lock =
        is_locked(moon).then(|| text(t!("lives-locked", moon = moon)).ink(Ink::Red).key("lock"));
    let quiet = (!matches!(setup.origin, Origin::Challenge { .. }))
        .then(|| quiet.detail(t!("lives-quiet-about")));
    let story = row().gap(8.).full_width().children([
        sprite("lamp").frame(chrome.clock.every(2)),
        text(t!("lives-blurb")).left().grow().introduces(),
    ]);
    let about_quiet = quiet.as_ref().map(|_| note(t!("lives-quiet-about")).silent());
    let body =
        [story].into_iter().chain(top).chain([rule]).chain(lock).chain(quiet).chain(about_quiet);

    let start = start_button(run(|mut control: RoundControl| control.start()));
    let footer =
        row().key("footer").wrapping().child(continue_button(ID, &records, &catalogue)).children([
            start.enabled(!is_locked(moon)),
            labelled_icon_button("icon-book", t!("lives-book"), open(Screen::Book)),
            button(t!("rules"), open(Screen::Rules)),
            menu_button(&chrome),
        ]);
    let panel =
        chrome.panel(46.).gap(1.).children([chrome.title(&t!("lives-title")), list(body), footer]);
    chrome.window().child(chrome.within_reach(panel))
}
