//! A crowd of toddlers on the porch, with every device.

use std::collections::BTreeSet;

use super::*;
use crate::{
    input::InputQueue,
    journeys::monkey::meddle,
    round::{Dice, testing::test_seed},
    settings::ActiveSettings,
};

fn assert_shut_in(arcade: &Arcade) {
    assert_eq!(arcade.app.should_exit(), None);
    assert!(arcade.is_on_the_porch() && arcade.screen() != Screen::Owner);
    assert!(!arcade.focused().is_empty() && !arcade.shows("Ann") && !arcade.offers("Ann"));
}

fn monkey(events: usize, to_a_frame: usize) {
    let files = Setup::lived_in();
    let before = household_files(&files);
    let (mut arcade, mut dice) = (files.porch(), Dice::stream(test_seed(), 28));
    let (pads, settings) = (arcade.plug_two_pads(), arcade.get::<ActiveSettings>().0.clone());
    let (mut lock, mut screens) = (None, BTreeSet::new());
    for event in 1..=events {
        meddle(&mut arcade, pads, &mut lock, &mut dice);
        if dice.one_in(200) {
            let control =
                |it: &mut Arcade, down| _ = it.key_event(KeyCode::ControlLeft, "", down, false);
            control(&mut arcade, true);
            control(arcade.strike_text("v"), false);
        }
        if dice.one_in(to_a_frame) {
            arcade.step_by(Duration::from_millis(dice.pick([0, 7, 16, 33, 100, 100, 3000])));
            screens.insert(format!("{:?}", arcade.screen()));
            assert_shut_in(&arcade);
        }
        // Left to itself, it would never let the show begin, and would seldom reach the sum.
        if event % 500 == 0 {
            arcade.set_in_front(false).set_in_front(true).resize(1280, 720, 1.);
            // Each new page holds the rest of the presses back for a frame.
            let is_heard = |it: &Arcade| it.get::<InputQueue>().is_empty();
            arcade.step().repeat_until(1000, is_heard, |it, _| assert_shut_in(it.step()));
            let wait = |it: &mut Arcade, _| _ = it.step_by(Duration::from_secs(10));
            arcade.repeat_until(20, |it| it.screen() == Screen::Watch, wait);
            screens.insert("Watch".into());
            if event % 1000 == 0 {
                // A direction that is still held would move the focus off the padlock.
                pads.into_iter().for_each(|pad| _ = arcade.with_pad(pad).plug(false).plug(true));
                arcade.key(KeyCode::Enter).step().using(Using::Reader).hold_gate(3100);
                assert_eq!(arcade.screen(), Screen::Sum);
                screens.insert("Sum".into());
            }
        }
    }
    assert_eq!((&arcade.requests[..], &arcade.get::<ActiveSettings>().0), (&[][..], &settings));
    drop(lock);
    let files = arcade.close();
    assert!(household_files(&files) == before);
    let db = rusqlite::Connection::open(files.folder.path().join("porch/arcade.db")).unwrap();
    let rounds: u32 = db.query_row("SELECT count(*) FROM rounds", [], |row| row.get(0)).unwrap();
    println!("{events} events, {rounds} rounds, on {screens:?}");
    assert!(rounds > 5 && screens.len() >= 7);
}

#[test]
fn a_monkey_cannot_get_out() {
    monkey(3000, 4);
}

#[test]
#[ignore = "takes minutes"]
fn a_hundred_thousand_events() {
    monkey(100_000, 10);
}
