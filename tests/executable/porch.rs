//! Tests porch mode in a real window, and what is left of it after a kill.

use std::{thread::sleep, time::Duration};

use crate::desktop::{Desktop, HEIGHT, Running, TITLE, WIDTH, eventually};

fn finished_rounds(desktop: &Desktop) -> Option<u32> {
    let db = rusqlite::Connection::open(desktop.home.path().join("porch/arcade.db")).ok()?;
    db.query_row("SELECT count(finished_at) FROM rounds", [], |row| row.get(0)).ok()
}

fn start(desktop: &Desktop) -> Running {
    let game = Running(desktop.arcade(&["--porch", "--window", "640x480"]).spawn().unwrap());
    eventually("full screen", || (desktop.window_size() == [WIDTH, HEIGHT]).then_some(()));
    game
}

#[test]
fn only_the_system_can_end_it_and_a_kill_loses_no_finished_round() {
    let desktop = Desktop::start();
    for visitor in 1..=2 {
        let _killed_when_dropped = start(&desktop);
        // The visitor picks the cards and a face, makes a call, and stops from the pause.
        for keys in ["Right Return", "Return", "h", "Escape", "Tab Return"] {
            desktop.keys(keys);
            sleep(Duration::from_millis(700));
        }
        eventually("finished round", || finished_rounds(&desktop).filter(|&it| it == visitor));
    }

    let mut game = start(&desktop);
    desktop.keys("F11");
    desktop.tool("wmctrl", &["-c", TITLE]);
    sleep(Duration::from_secs(2));
    assert_eq!((game.0.try_wait().unwrap(), desktop.window_size()), (None, [WIDTH, HEIGHT]));
    // This is how the system ends a program when it shuts down.
    desktop.tool("sh", &["-c", &format!("kill -TERM {}", game.0.id())]).unwrap();
    eventually("exit", || game.0.try_wait().unwrap());
    assert_eq!(finished_rounds(&desktop), Some(2));
    for file in ["arcade.db", "settings.toml"] {
        assert!(!desktop.home.path().join(file).exists(), "{file}");
    }
}
