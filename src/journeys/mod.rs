//! The whole arcade with no window, played through real input events and read as a screen reader
//! reads it. These live in the crate so that its public surface can stay one function.

mod access;
mod adding_a_game;
mod arcade;
mod cards;
mod cat;
mod contract;
mod crash;
mod devices;
mod goals;
mod hands;
mod household;
mod languages;
mod layout;
mod little;
mod lives;
mod looks;
mod monkey;
mod night;
mod number;
mod packs;
mod pads;
mod party;
mod porch;
mod presses;
mod records;
mod results;
mod sharing;
mod soak;
mod speech;
mod tickets;
mod tour;
mod turns;
mod versions;
mod waiting;
mod words;

use bevy::prelude::*;

use crate::{
    catalogue::{Catalogue, Listing},
    navigation::{Phase, Screen},
};
use arcade::{Arcade, Setup};
use hands::Using;

fn catalogue() -> Catalogue {
    Catalogue::of(crate::launch::cabinets)
}

/// The modes of the games themselves, without the evening and the runs that are made of them.
fn plain_listings() -> impl Iterator<Item = Listing> {
    catalogue().games.into_iter().flat_map(|game| game.cabinet.listings())
}

fn listing(id: &str) -> Listing {
    catalogue().listing(id.parse().unwrap()).unwrap()
}

/// For a test that changes something global. Runs it again in a process of its own, where this is true.
fn is_alone_in_its_process() -> bool {
    const CHILD: &str = "ARCADE_TEST_ALONE";
    if std::env::var_os(CHILD).is_some() {
        return true;
    }
    let this_test = std::thread::current().name().unwrap().to_owned();
    let mut child = std::process::Command::new(std::env::current_exe().unwrap());
    let output = child.args(["--exact", &this_test]).env(CHILD, "1").output().unwrap();
    let printed = String::from_utf8_lossy(&output.stdout);
    assert!(printed.contains("1 passed"), "{printed}");
    false
}
