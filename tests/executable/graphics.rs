//! Runs the game on each way to draw, and on drivers that fail.

use std::{fs, process::Command, thread::sleep, time::Duration};

use crate::desktop::{Desktop, NO_OPENGL, NO_VULKAN, Running, TITLE, eventually};

type Picture = Vec<[u8; 3]>;

/// Mesa then passes its software OpenGL off as the chip of a laptop from 2011.
const OLD_LAPTOP: [(&str, &str); 4] = [
    ("force_gl_renderer", "Mesa Intel(R) HD Graphics 3000"),
    ("MESA_GL_VERSION_OVERRIDE", "3.3"),
    ("MESA_GLSL_VERSION_OVERRIDE", "330"),
    ("MESA_EXTENSION_OVERRIDE", "-GL_ARB_compute_shader -GL_ARB_shader_storage_buffer_object"),
];

impl Desktop {
    /// Returns a command for a new game of cards that holds still, and logs how it draws.
    fn still_cards(&self) -> Command {
        let data = tempfile::tempdir_in(self.home.path()).unwrap().keep();
        fs::write(data.join("settings.toml"), "reduced_motion = true\nfullscreen = true\n")
            .unwrap();
        let mut game = self.command(env!("CARGO_BIN_EXE_black-cat-arcade"));
        game.arg("--data-dir").arg(data).args(["--play", "cards", "--seed", "1"]);
        // With nothing on the path, no message box waits to be closed.
        game.env("PATH", "").env("RUST_LOG", "black_cat_arcade=info");
        game.stderr(fs::File::create(self.home.path().join("log")).unwrap());
        game
    }

    /// Does the same with `faulty_vulkan.c` in front of the system's Vulkan.
    fn still_cards_on_faulty_vulkan(&self) -> Command {
        let source = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/executable/faulty_vulkan.c");
        self.tool("cc", &["-shared", "-fPIC", "-o", "libvulkan.so.1", source, "-ldl"]).unwrap();
        let real = self.tool("cc", &["-print-file-name=libvulkan.so.1"]).unwrap();
        let mut game = self.still_cards();
        game.env("LD_LIBRARY_PATH", self.home.path()).env("REAL_VULKAN", real);
        game
    }

    fn switch_on(&self, fault: &str) {
        fs::write(self.home.path().join(fault), "").unwrap();
    }

    fn log(&self) -> String {
        fs::read_to_string(self.home.path().join("log")).unwrap()
    }

    /// Returns the back end of each device that the game has opened.
    fn backends(&self) -> Vec<String> {
        let backend = |line: &str| {
            Some(line.split_once("drawing with ")?.1.rsplit_once(" on ")?.1.to_owned())
        };
        self.log().lines().filter_map(backend).collect()
    }

    /// Waits for a picture other than `before`, which has colours and has stopped changing.
    fn settled_picture(&self, before: &Picture) -> Picture {
        eventually("still picture", || {
            let first = self.screen();
            sleep(Duration::from_secs(2));
            let corners_are_drawn = first.last() != Some(&[0; 3]);
            (corners_are_drawn && first != *before && first == self.screen()).then_some(first)
        })
    }

    /// Returns the table as a sound Vulkan driver draws it, before and after one call.
    fn reference_pictures(&self) -> [Picture; 2] {
        let empty = self.screen();
        let game = Running(self.still_cards().spawn().unwrap());
        let dealt = self.settled_picture(&empty);
        self.keys("l");
        let called = self.settled_picture(&dealt);
        assert_eq!(self.backends(), ["Vulkan"]);
        self.close(game);
        [dealt, called]
    }

    /// Waits for this picture. Drivers may round a blended colour differently.
    fn shows(&self, wanted: &Picture) {
        let is_close = |(one, other): (&u8, &u8)| one.abs_diff(*other) <= 2;
        eventually("matching picture", || {
            self.screen()
                .as_flattened()
                .iter()
                .zip(wanted.as_flattened())
                .all(is_close)
                .then_some(())
        });
    }

    fn close(&self, mut game: Running) {
        self.tool("wmctrl", &["-c", TITLE]);
        assert!(eventually("exit", || game.0.try_wait().unwrap()).success(), "{}", self.log());
        eventually("empty screen", || (self.screen().last() == Some(&[0; 3])).then_some(()));
    }
}

#[test]
fn opengl_looks_the_same_and_is_used_with_no_vulkan_or_in_place_of_a_software_one() {
    let desktop = Desktop::start();
    let [dealt, called] = desktop.reference_pictures();
    for machine in [&[NO_VULKAN][..], &OLD_LAPTOP] {
        let game = Running(desktop.still_cards().envs(machine.to_vec()).spawn().unwrap());
        desktop.shows(&dealt);
        desktop.keys("l");
        desktop.shows(&called);
        assert_eq!(desktop.backends(), ["Gl"]);
        desktop.close(game);
    }
}

#[test]
fn an_old_opengl_that_would_draw_the_wrong_textures_is_passed_over() {
    let desktop = Desktop::start();
    let [dealt, _] = desktop.reference_pictures();
    let with_compute_shaders = OLD_LAPTOP[..3].to_vec();
    let _game = Running(desktop.still_cards().envs(with_compute_shaders).spawn().unwrap());
    desktop.shows(&dealt);
    assert!(desktop.log().contains("giving up Mesa Intel"), "{}", desktop.log());
}

#[test]
fn a_chip_that_cannot_present_is_passed_over_and_named_if_it_is_the_last() {
    let desktop = Desktop::start();
    let [dealt, _] = desktop.reference_pictures();
    desktop.switch_on("cannot-present");
    let game = Running(desktop.still_cards_on_faulty_vulkan().spawn().unwrap());
    desktop.shows(&dealt);
    assert_eq!(desktop.backends(), ["Vulkan", "Gl"]);
    desktop.close(game);

    let mut game =
        Running(desktop.still_cards_on_faulty_vulkan().envs([NO_OPENGL]).spawn().unwrap());
    assert_eq!(eventually("exit", || game.0.try_wait().unwrap()).code(), Some(1));
    assert!(desktop.log().contains("on Vulkan: it cannot present"), "{}", desktop.log());
}

#[test]
fn a_lost_device_is_opened_again_and_one_that_stays_lost_is_replaced() {
    let desktop = Desktop::start();
    let [dealt, called] = desktop.reference_pictures();
    for (fault, backends) in
        [("lose-device", ["Vulkan"; 2]), ("keep-losing-device", ["Vulkan", "Gl"])]
    {
        let game = Running(desktop.still_cards_on_faulty_vulkan().spawn().unwrap());
        desktop.shows(&dealt);
        desktop.switch_on(fault);
        desktop.keys("l");
        desktop.shows(&called);
        assert_eq!(desktop.backends(), backends);
        desktop.close(game);
    }
}
