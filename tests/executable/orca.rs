//! Listens to the real Orca screen reader, by what it hands to its voice.

use std::{fs, process::Stdio, sync::Mutex};

use crate::desktop::{Desktop, Running, eventually};

/// Orca reads this from its preferences. Without it, its log lags by a whole buffer.
const FLUSH_EACH_LINE: &str =
    "from orca import debug\ndebug.debugFile.reconfigure(line_buffering=True)\n";

struct Orca<'a> {
    desktop: &'a Desktop,
    _process: Running,
    heard: usize,
}

impl<'a> Orca<'a> {
    fn start(desktop: &'a Desktop) -> Self {
        fs::write(desktop.home.path().join("orca-customizations.py"), FLUSH_EACH_LINE).unwrap();
        let mut orca = desktop.command("orca");
        // No voice is started: it would outlive the test.
        orca.args(["--user-prefs", ".", "--debug-file", "orca.log"])
            .env("SPEECHD_CMD", "/bin/false");
        let _process = Running(orca.stdout(Stdio::null()).stderr(Stdio::null()).spawn().unwrap());
        let mut orca = Self { desktop, _process, heard: 0 };
        orca.hears("Screen reader on");
        orca
    }

    fn said(&self) -> Vec<String> {
        let log = fs::read(self.desktop.home.path().join("orca.log")).unwrap_or_default();
        let speech = |line: &str| Some(line.split_once("SPEECH OUTPUT: '")?.1.to_owned());
        String::from_utf8_lossy(&log).lines().filter_map(speech).collect()
    }

    /// Waits for these words, among what has been said since the last thing waited for.
    fn hears(&mut self, words: &str) -> &mut Self {
        let found = || self.said().iter().skip(self.heard).position(|said| said.contains(words));
        self.heard += eventually(&format!("{words:?} from Orca"), found) + 1;
        self
    }

    fn keys(&mut self, keys: &str) -> &mut Self {
        self.desktop.keys(keys);
        self
    }
}

/// Orca allows each user one instance, so its tests take turns.
static ONE_ORCA: Mutex<()> = Mutex::new(());

impl Desktop {
    fn accessibility_switch(&self, name: &str) -> bool {
        let get = format!(
            "--print-reply --dest=org.a11y.Bus /org/a11y/bus org.freedesktop.DBus.Properties.Get string:org.a11y.Status string:{name}"
        );
        let ask = || self.tool("dbus-send", &get.split(' ').collect::<Vec<_>>());
        eventually("accessibility bus", ask).ends_with("true")
    }
}

#[test]
fn orca_hears_a_game_that_was_started_first() {
    let _turn = ONE_ORCA.lock();
    let desktop = Desktop::with_bus();
    let _game = Running(desktop.arcade(&["--play", "number", "--seed", "7"]).spawn().unwrap());
    desktop.window();
    assert!(!desktop.accessibility_switch("IsEnabled"));
    let mut orca = Orca::start(&desktop);
    orca.hears("Your guess");
    eventually("the state of play", || {
        orca.keys("r").said().iter().any(|said| said.contains("Attempts left 5")).then_some(())
    });
    orca.keys("1 0 Return").hears("10 is too high");
    assert!(!desktop.accessibility_switch("ScreenReaderEnabled"));
}

#[test]
fn orca_speaks_all_three_games() {
    let _turn = ONE_ORCA.lock();
    let desktop = Desktop::with_bus();
    assert!(!desktop.accessibility_switch("IsEnabled"));
    let mut orca = Orca::start(&desktop);
    let start = |mode| Running(desktop.arcade(&["--play", mode, "--seed", "1"]).spawn().unwrap());

    let game = Running(desktop.arcade(&["--seed", "7"]).spawn().unwrap());
    orca.hears("Catch the Black Cat")
        .keys("Right Right Return")
        .hears("Find a number from 1 to 20")
        .hears("Start");
    orca.keys("Return").hears("I have a number").keys("1 0 Return").hears("10 is too high");
    assert_eq!(orca.said().iter().filter(|said| said.contains("10 is too high")).count(), 1);
    orca.keys("r").hears("Attempts left 4").keys("2 Return").hears("2 is right");
    orca.keys("Left Return").hears("Well done! It was 2. Player 1. Score 1");
    drop(game);

    let game = start("cards");
    orca.hears("Higher");
    // Until the game has learnt which Orca this is, it has no way to reach an old one.
    eventually("the state of play", || {
        orca.keys("r").said().iter().any(|said| said.contains("Card: jack of hearts")).then_some(())
    });
    orca.keys("l").hears("Card: 10 of hearts").keys("Tab Tab Tab Tab Tab Tab").hears("Score 1");
    drop(game);

    let _game = start("cat:easy");
    orca.hears("Start").keys("Return");
    let before = orca.heard;
    eventually("three cats", || {
        let places = ["Top", "Left", "Centre", "Right", "Bottom"];
        let is_a_cat = |said: &&String| {
            places.iter().any(|place| said.starts_with(place)) && !said.contains("hole")
        };
        (orca.said()[before..].iter().filter(is_a_cat).count() >= 3).then_some(())
    });
}
