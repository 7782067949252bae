//! A walk through every page of porch mode, by each device, in each language and in each window.

use super::*;
use crate::{
    journeys::layout::{faults, switch_to},
    text::Language,
};

/// Starts at the household's menu, ends there, and calls `look` on each page.
pub fn tour(arcade: &mut Arcade, look: &mut impl FnMut(&mut Arcade)) {
    let mut go = |arcade: &mut Arcade, keys: &str| {
        keys.split_whitespace().for_each(|key| look(arcade.press_key(key).step()));
        look(arcade);
    };
    go(arcade, "more porch start porch-board back cards-title face-monster pause resume");
    go(arcade.make_a_move(0).stop(), "porch-next porch-board next-game back");
    go(arcade.idle_until(Screen::Watch).step(), "");
    go(arcade.idle_until(Screen::Tonight).idle_until(Screen::Menu).hold_gate(3100), "");
    go(arcade.give_answer(), "porch-show-sound porch-clear porch-clear-yes porch-leave");
}

#[test]
fn each_device_alone_gets_in_plays_and_gets_out() {
    for device in [Using::Mouse, Using::Touch, Using::Keyboard, Using::Pad, Using::Reader] {
        let mut arcade = Setup::default().player("Ann").launch();
        tour(arcade.using(device), &mut |arcade| assert!(!arcade.focused().is_empty()));
        assert!(!arcade.is_on_the_porch() && arcade.has("Quit"), "{device:?}");
    }
}

#[test]
fn every_page_fits_a_wide_and_a_tall_window_in_every_language() {
    if !is_alone_in_its_process() {
        return;
    }
    let mut found = std::collections::BTreeSet::new();
    let mut seen = std::collections::BTreeSet::new();
    tour(Arcade::at_menu().using(Using::Reader), &mut |arcade| {
        let page = arcade.get::<Page>().key.clone();
        if !seen.insert((page.clone(), arcade.labels().len())) {
            return;
        }
        for &language in Language::all() {
            switch_to(language, arcade);
            for (width, height) in [(360, 640), (640, 480), (1280, 720)] {
                let faults = faults(arcade.resize(width, height, 1.), width, height);
                let place = format!("{page} {width}x{height} {}", language.tag());
                found.extend(faults.into_iter().map(|fault| format!("{place}: {fault}")));
            }
        }
        switch_to(Language::ENGLISH, arcade);
    });
    assert!(seen.len() > 10 && found.is_empty(), "{found:#?}");
}
