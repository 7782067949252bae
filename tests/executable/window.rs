//! Tests the real window under X11.

use std::{fs, io::Read, process::Stdio};

use bevy::{image::ImageType, prelude::*};

use crate::desktop::{Desktop, NO_OPENGL, NO_VULKAN, Running, TITLE, WIDTH, eventually};

#[test]
fn a_real_click_catches_a_cat_and_the_window_closes_cleanly() {
    let desktop = Desktop::start();
    let mut game =
        Running(desktop.game().stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap());
    let window = desktop.window();
    eventually("round", || {
        desktop.score().or_else(|| desktop.tool("xdotool", &["key", "Return"]).and(None))
    });
    eventually("catch", || {
        desktop.tool("xdotool", &["mousemove", "--window", &window, "320", "260", "click", "1"]);
        desktop.score().filter(|score| *score > 0)
    });
    desktop.tool("wmctrl", &["-c", TITLE]);
    assert!(eventually("exit", || game.0.try_wait().unwrap()).success());
    let mut printed = String::new();
    game.0
        .stdout
        .take()
        .unwrap()
        .chain(game.0.stderr.take().unwrap())
        .read_to_string(&mut printed)
        .unwrap();
    assert_eq!(printed, "");
}

#[test]
fn with_no_graphics_driver_or_a_dead_display_it_says_what_to_do() {
    let desktop = Desktop::start();
    for (variables, advice) in
        [(&[NO_VULKAN, NO_OPENGL][..], "no graphics driver"), (&[("DISPLAY", "")], "no display")]
    {
        // With nothing on the path, no message box waits to be closed.
        let output = desktop.game().env("PATH", "").envs(variables.to_vec()).output().unwrap();
        let said = String::from_utf8_lossy(&output.stderr);
        assert!(
            output.status.code() == Some(1) && said.contains(advice) && said.lines().count() == 1,
            "{said}"
        );
    }
}

#[test]
fn sprites_and_letters_reach_the_screen_in_their_exact_colours() {
    const SCALE: usize = 2;
    const TITLE_YELLOW: [u8; 3] = [0xff, 0xc7, 0x00];
    let index: serde_json::Value =
        serde_json::from_str(include_str!("../../assets/sprites/ui.json")).unwrap();
    let pair =
        |value: &serde_json::Value| [0, 1].map(|axis| value[axis].as_u64().unwrap() as usize);
    let book = &index["icon-book"];
    let ([width, height], [left, top]) = (pair(&book["size"]), pair(&book["frames"][0]));
    let (png, kind) = (include_bytes!("../../assets/sprites/ui.png"), ImageType::Extension("png"));
    let sheet = Image::from_buffer(png, kind, default(), true, default(), default()).unwrap();
    let solid: Vec<_> = (0..height * SCALE)
        .flat_map(|y| (0..width * SCALE).map(move |x| (x, y)))
        .filter_map(|(x, y)| {
            let at = uvec3((left + x / SCALE) as u32, (top + y / SCALE) as u32, 0);
            let &[red, green, blue, 255] = sheet.pixel_bytes(at).unwrap() else { return None };
            Some((y * WIDTH + x, [red, green, blue]))
        })
        .collect();
    assert!(solid.len() > 100);

    let desktop = Desktop::start();
    let _game = Running(desktop.game().spawn().unwrap());
    let screen = eventually("book on the Rules button", || {
        let screen = desktop.screen();
        let is_at =
            |corner| solid.iter().all(|(at, colour)| screen.get(corner + at) == Some(colour));
        (0..screen.len()).any(is_at).then_some(screen)
    });
    // Lettering has many short strokes side by side, where a wrongly drawn glyph is a block or nothing.
    let strokes =
        |row: &[[u8; 3]]| row.chunk_by(PartialEq::eq).filter(|run| run[0] == TITLE_YELLOW).count();
    assert!(screen.chunks(WIDTH).map(strokes).max() > Some("CatchtheBlackCat".len()));
}

#[test]
fn the_sound_card_is_let_go_while_the_window_is_minimised() {
    let desktop = Desktop::start();
    fs::write(desktop.home.path().join(".asoundrc"), "pcm.!default { type null }").unwrap();
    let game = Running(desktop.game().spawn().unwrap());
    let is_sounding = || {
        let mut threads = fs::read_dir(format!("/proc/{}/task", game.0.id())).unwrap().flatten();
        threads.any(|thread| {
            fs::read_to_string(thread.path().join("comm"))
                .is_ok_and(|name| name.starts_with("cpal"))
        })
    };
    let window = desktop.window();
    eventually("sound", || is_sounding().then_some(()));
    desktop.tool("xdotool", &["windowminimize", &window]);
    eventually("silence", || (!is_sounding()).then_some(()));
    desktop.tool("wmctrl", &["-a", TITLE]);
    eventually("sound again", || is_sounding().then_some(()));
}
