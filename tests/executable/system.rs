//! Tests what the game does about its monitor, the screensaver and its own failures.

use std::{fs, os::unix::fs::PermissionsExt, thread::sleep, time::Duration};

use x11rb::protocol::xproto::ConnectionExt;

use crate::desktop::{Desktop, HEIGHT, NO_OPENGL, NO_VULKAN, Running, TITLE, WIDTH, eventually};

impl Desktop {
    fn with_settings(toml: &str) -> Self {
        let desktop = Self::start();
        fs::write(desktop.home.path().join("settings.toml"), toml).unwrap();
        desktop
    }

    pub fn window_size(&self) -> [usize; 2] {
        let geometry =
            self.tool("xdotool", &["getwindowgeometry", "--shell", &self.window()]).unwrap();
        ["WIDTH=", "HEIGHT="].map(|name| {
            geometry.lines().find_map(|line| line.strip_prefix(name)?.parse().ok()).unwrap()
        })
    }

    fn wait_for_size(&self, wanted: impl Fn([usize; 2]) -> bool) {
        eventually("change of size", || wanted(self.window_size()).then_some(()));
        // This is long enough for a size to be remembered.
        sleep(Duration::from_millis(1500));
    }

    fn settings_after_closing(&self, mut game: Running) -> String {
        self.tool("wmctrl", &["-c", TITLE]);
        assert!(eventually("exit", || game.0.try_wait().unwrap()).success());
        fs::read_to_string(self.home.path().join("settings.toml")).unwrap()
    }
}

#[test]
fn the_window_fits_its_monitor_and_only_a_size_that_the_player_chose_is_saved() {
    let saved = "window_width = 2560\nwindow_height = 1440\n";
    let desktop = Desktop::with_settings(saved);
    let game = Running(desktop.arcade(&[]).spawn().unwrap());
    let fitted = desktop.window_size();
    assert!(fitted[0] < WIDTH && fitted[1] < HEIGHT, "{fitted:?}");
    desktop.tool("wmctrl", &["-r", TITLE, "-b", "add,maximized_vert,maximized_horz"]);
    desktop.wait_for_size(|size| size != fitted);
    assert_eq!(desktop.settings_after_closing(game), saved);

    let game = Running(desktop.arcade(&[]).spawn().unwrap());
    desktop.tool("xdotool", &["windowsize", &desktop.window(), "500", "490"]);
    desktop.wait_for_size(|size| size == [500, 490]);
    assert_eq!(desktop.settings_after_closing(game), "window_width = 500\nwindow_height = 490\n");
}

#[test]
fn a_window_that_starts_in_full_screen_comes_out_at_its_own_size() {
    let desktop =
        Desktop::with_settings("fullscreen = true\nwindow_width = 700\nwindow_height = 500\n");
    let game = Running(desktop.arcade(&[]).spawn().unwrap());
    desktop.wait_for_size(|size| size == [WIDTH, HEIGHT]);
    desktop.keys("F11");
    desktop.wait_for_size(|size| size == [700, 500]);
    assert_eq!(
        desktop.settings_after_closing(game),
        "fullscreen = false\nwindow_width = 700\nwindow_height = 500\n"
    );
}

#[test]
fn the_screensaver_is_held_off_during_a_round_and_only_then() {
    let desktop = Desktop::start();
    let (server, _) = x11rb::connect(Some(&desktop.display)).unwrap();
    let _game = Running(desktop.arcade(&["--play", "cards"]).spawn().unwrap());
    desktop.window();
    // With no way to blank it, the server covers the screen with a pattern of its own.
    let is_saving =
        || desktop.screen().iter().all(|&[red, green, blue]| red == green && green == blue);
    eventually("picture", || (!is_saving()).then_some(()));
    server.set_screen_saver(3, 0, 0_u8.into(), 1_u8.into()).unwrap().check().unwrap();
    for _ in 0..20 {
        sleep(Duration::from_millis(300));
        assert!(!is_saving());
    }
    desktop.keys("Escape");
    eventually("screensaver", || is_saving().then_some(()));
}

#[test]
fn with_no_terminal_a_failure_is_shown_by_whatever_the_desktop_has() {
    let desktop = Desktop::start();
    let home = desktop.home.path();
    // Each program is installed in turn, and is preferred to those before it.
    for (program, script) in [
        ("xmessage", "echo \"$0 $*\""),
        ("xdg-open", "read -r text <\"$1\"; echo \"$0 $text\""),
        ("kdialog", "echo \"$0 $*\""),
        ("zenity", "echo \"$0 $*\""),
    ] {
        fs::write(home.join(program), format!("#!/bin/sh\n{{ {script}; }} >>box\n")).unwrap();
        fs::set_permissions(home.join(program), fs::Permissions::from_mode(0o755)).unwrap();
        let mut game = desktop.arcade(&[]);
        game.env("PATH", home).env("TMPDIR", home).envs([NO_VULKAN, NO_OPENGL]);
        assert_eq!(game.output().unwrap().status.code(), Some(1));
        let shown = fs::read_to_string(home.join("box")).unwrap();
        fs::remove_file(home.join("box")).unwrap();
        assert!(shown.contains(program) && shown.contains("no graphics driver"), "{shown}");
        assert_eq!(shown.lines().count(), 1, "{shown}");
    }
}

#[test]
fn the_released_data_opens_and_gains_a_round() {
    let desktop = Desktop::start();
    let fixtures = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures");
    fs::copy(format!("{fixtures}/arcade-v1.db"), desktop.home.path().join("arcade.db")).unwrap();
    let export = || {
        String::from_utf8(desktop.arcade(&["scores", "--csv"]).output().unwrap().stdout).unwrap()
    };
    let before = export();
    let _game = Running(
        desktop
            .arcade(&["--play", "number", "--seed", "7", "--player", "Newcomer"])
            .spawn()
            .unwrap(),
    );
    desktop.window();
    desktop.keys("2 Return Left Return");
    let after = eventually("new round", || {
        Some(export()).filter(|after| after.contains("number,classic,Newcomer,1,7"))
    });
    assert!(before.lines().count() > 2 && after.starts_with(&before));
}
