//! Provokes panics, each in a process of its own, since the hook that reports them is global.

use std::{thread, time::Duration};

use super::*;
use crate::{desktop::explain_failures, profile::DiskThread};

/// Plays two right calls at cards, and then `fault`. Returns what the player is told, if anything.
fn told_after(files: &Setup, fault: impl FnOnce(&mut Arcade) -> AppExit) -> Option<String> {
    let outcome = explain_failures(files.folder.path().into(), |failures| {
        let mut arcade = files.clone().mode("cards:classic").play();
        failures.attach(&mut arcade.app);
        fault(arcade.call(true).call(true))
    });
    drop(std::panic::take_hook());
    outcome.err()
}

fn panic_in_a_frame(arcade: &mut Arcade) -> AppExit {
    arcade.app.add_systems(Update, || -> () { panic!("the cauldron boiled over") });
    arcade.step();
    AppExit::Success
}

fn report_named_in(said: &str) -> String {
    std::fs::read_to_string(said.split_once("A report is in ").unwrap().1).unwrap()
}

#[test]
fn a_panic_leaves_the_round_safe_and_names_its_report() {
    if !is_alone_in_its_process() {
        return;
    }
    let files = Setup::default();
    let said = told_after(&files, panic_in_a_frame).unwrap();
    assert!(said.contains("Your round is saved"), "{said}");
    let report = report_named_in(&said);
    assert!(
        report.contains("the cauldron boiled over") && report.contains(env!("CARGO_PKG_VERSION"))
    );
    assert_eq!(files.launch().press("Continue").label("Score"), "Score 2");
}

#[test]
fn a_panic_while_the_database_is_locked_does_not_say_that_the_round_is_saved() {
    if !is_alone_in_its_process() {
        return;
    }
    let files = Setup::default();
    let mut other_program = None;
    let said = told_after(&files, |arcade| {
        let db = rusqlite::Connection::open(arcade.folder().join("arcade.db")).unwrap();
        other_program.insert(db).execute_batch("BEGIN IMMEDIATE").unwrap();
        panic_in_a_frame(arcade.call(true))
    });
    let said = said.unwrap();
    assert!(said.contains("may not have been saved") && !said.contains("is saved"), "{said}");
    drop(other_program);
    assert_eq!(files.launch().press("Continue").label("Score"), "Score 2");
}

#[test]
fn a_panic_on_the_disk_thread_ends_the_game_and_does_not_say_that_the_round_is_saved() {
    if !is_alone_in_its_process() {
        return;
    }
    let files = Setup::default();
    let said = told_after(&files, |arcade| {
        arcade.get::<DiskThread>().tell(|_| panic!("the ink ran dry"));
        let exit = (0..500).find_map(|_| {
            thread::sleep(Duration::from_millis(10));
            arcade.app.update();
            arcade.app.should_exit()
        });
        exit.unwrap()
    });
    let said = said.unwrap();
    assert!(said.contains("may not have been saved"), "{said}");
    assert!(report_named_in(&said).contains("the ink ran dry"));
}

#[test]
fn a_panic_in_a_library_that_the_game_can_do_without_costs_nothing_else() {
    if !is_alone_in_its_process() {
        return;
    }
    let files = Setup::default();
    let outcome = explain_failures(files.folder.path().into(), |failures| {
        let mut arcade = files.clone().mode("cards:classic").play();
        thread::spawn(|| panic!("the bus has gone")).join().unwrap_err();
        assert_eq!(failures.contain(|| -> u8 { panic!("its lock is poisoned") }), None);
        // By now a panic that was taken for fatal would have ended the process.
        thread::sleep(Duration::from_secs(5));
        assert_eq!(arcade.call(true).label("Score"), "Score 1");
        AppExit::Success
    });
    drop(std::panic::take_hook());
    assert_eq!(outcome, Ok(()));
}
