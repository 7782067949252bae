//! The page before a run, which chooses the moon (its difficulty), the cat and the quiet climb.

use super::{
    cats,
    rules::{MOONS, VERSIONS},
    run_of,
    words::Entry,
};
use crate::{
    prelude::*,
    screens::{
        chrome::{Chrome, footer},
        play::{
            lobby::{choose, mode_button, start_buttons},
            menu_button,
        },
    },
    store::Origin,
};

pub fn lobby(
    (chrome, highlight): (Chrome, Highlight),
    (session, records, catalogue): (Res<Session>, Res<Records>, Res<Catalogue>),
) -> Option<Widget> {
    let cat = run_of(&session)?.climb().cat;
    let (setup, moons) = (session.setup, usize::from(MOONS));
    let listings: Vec<_> = setup.listing.cabinet.listings().collect();
    let place = listings.iter().position(|listing| *listing == setup.listing).unwrap_or(0);
    let (moon, is_quiet) = (place % moons, place >= moons);
    // A friend's code opens any moon, for that run.
    let lock =
        |listing| catalogue.lock(listing, &records).filter(|_| setup.origin == Origin::Fresh);

    let buttons = listings[place - moon..][..moons].iter().map(|&listing| {
        let padlock = lock(listing).map(|_| sprite(sprites::ICON_LOCK).at(2., 2.));
        mode_button(listing, &setup, &records).child(padlock)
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
    let rule = match setup.rules.version() {
        VERSIONS => (setup.listing.info.blurb)(),
        _ => t!("earlier-rules"),
    };
    let rule = text(rule).ink(Ink::Orange).key("rule").introduces();
    // A code or a seed comes with its cat.
    let cats = match setup.origin {
        Origin::Fresh => cats::choice(cat, &records, &highlight),
        _ => cat.feat.is_some().then(|| text(Entry::cat(cat.id).in_full()).introduces()),
    };
    let lock = lock(setup.listing).map(|why| text(why).ink(Ink::Red).key("lock"));
    let start = lock.is_none().then(|| RoundRequest::offered().started().on_press());
    let quiet = (!matches!(setup.origin, Origin::Challenge { .. }))
        .then(|| quiet.detail(t!("lives-quiet-about")));
    let story = row().gap(8.).full_width().children([
        sprite(sprites::LAMP).frame(chrome.clock.every(2)),
        text(t!("lives-blurb")).left().grow().introduces(),
    ]);
    let about_quiet = quiet.as_ref().map(|_| note(t!("lives-quiet-about")).silent());
    // A player who has a choice of cats knows the story, and the cats need its room.
    let story = cats.is_none().then_some(story);
    let moons = top.into_iter().chain([rule]).chain(lock);
    let body = story.into_iter().chain(moons).chain(cats).chain(quiet).chain(about_quiet);

    let buttons = footer(start_buttons(&setup, &records, start)).children([
        labelled_icon_button(sprites::ICON_BOOK, t!("lives-book"), open(Screen::Book)),
        button(t!("rules"), open(Screen::Rules)),
        menu_button(&chrome),
    ]);
    let parts = [chrome.title(&t!("lives-title")), list(body), buttons];
    Some(chrome.dialog(chrome.panel(46.).gap(1.).children(parts)))
}
