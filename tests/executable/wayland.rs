//! Runs the game under Sway, a real Wayland compositor, whose one monitor is the test's screen.

use std::{
    fs,
    os::unix::{self, fs::MetadataExt, process::CommandExt},
    path::PathBuf,
    process::{Command, Stdio},
};

use serde_json::Value;
use tempfile::TempDir;

use crate::desktop::{Desktop, NO_OPENGL, NO_VULKAN, Running, TITLE, eventually};

const SCREEN: [usize; 2] = [1200, 900];
const NOBODY: u32 = 65534;
/// The window floats in the top left corner, so its coordinates are the monitor's.
const CONFIG: &str = "xwayland disable
default_border none
default_floating_border none
for_window [app_id=black-cat-arcade] floating enable, move position 0 0
";

struct Sway {
    _process: Running,
    folder: TempDir,
    desktop: Desktop,
}

impl Sway {
    fn start(scale: f32) -> Self {
        let (desktop, folder) = (Desktop::with_screen(SCREEN), TempDir::new().unwrap());
        let config = folder.path().join("config");
        fs::write(&config, format!("{CONFIG}output * scale {scale}\n")).unwrap();
        let mut sway = desktop.command("sway");
        sway.arg("--config").arg(config).current_dir(&folder).stderr(Stdio::null());
        sway.env("XDG_RUNTIME_DIR", folder.path());
        sway.envs([("WLR_BACKENDS", "x11"), ("WLR_RENDERER", "pixman")]);
        // Sway will not run as root, which a container's user often is.
        if folder.path().metadata().unwrap().uid() == 0 {
            unix::fs::chown(&folder, Some(NOBODY), Some(NOBODY)).unwrap();
            sway.uid(NOBODY).gid(NOBODY);
        }
        let _process = Running(sway.spawn().expect("scripts/test installs Sway"));
        let sway = Self { _process, folder, desktop };
        eventually("monitor", || {
            sway.desktop.tool("wmctrl", &["-r", "wlroots", "-b", "add,fullscreen"])?;
            (sway.ask(&["-t", "get_outputs"])?[0]["current_mode"]["width"] == SCREEN[0])
                .then_some(())
        });
        sway
    }

    fn socket(&self, prefix: &str) -> Option<PathBuf> {
        let mut files = fs::read_dir(&self.folder).unwrap().flatten();
        let is_socket = |name: &str| name.starts_with(prefix) && !name.ends_with(".lock");
        files.find(|file| is_socket(&file.file_name().to_string_lossy())).map(|file| file.path())
    }

    fn ask(&self, args: &[&str]) -> Option<Value> {
        let socket = self.socket("sway-ipc")?;
        let args = [&["--raw", "--socket", socket.to_str()?], args].concat();
        serde_json::from_str(&self.desktop.tool("swaymsg", &args)?).ok()
    }

    fn arcade(&self, args: &[&str]) -> Command {
        let mut game = self.desktop.arcade(args);
        game.env_remove("DISPLAY").env("WAYLAND_DISPLAY", self.socket("wayland").unwrap());
        game
    }

    /// Returns the size of the game's window in logical pixels, once there is one.
    fn window_size(&self) -> Option<[u64; 2]> {
        let workspaces = self.ask(&["-t", "get_workspaces"])?;
        let window = &workspaces[0]["floating_nodes"][0];
        let size =
            [window["window_rect"]["width"].as_u64()?, window["window_rect"]["height"].as_u64()?];
        (window["name"] == TITLE).then_some(size)
    }
}

/// Catches a cat by key and mouse, and closes the game while it is out of sight.
fn play_under_sway(scale: f32, hidden_driver: (&str, &str)) {
    let sway = Sway::start(scale);
    let (desktop, saved) = (&sway.desktop, "window_width = 640\nwindow_height = 480\n");
    let settings = desktop.home.path().join("settings.toml");
    fs::write(&settings, saved).unwrap();
    let mut game = sway.arcade(&["--play", "cat", "--seed", "1"]);
    let mut game = Running(game.envs([hidden_driver]).spawn().unwrap());
    eventually("window", || sway.window_size());
    eventually("round", || {
        desktop.score().or_else(|| desktop.tool("xdotool", &["key", "Return"]).and(None))
    });
    let [x, y] = [320., 260.].map(|at| (at * scale).to_string());
    eventually("catch", || {
        desktop.tool("xdotool", &["mousemove", &x, &y, "click", "1"]);
        desktop.score().filter(|score| *score > 0)
    });
    let is_orange = |&&[red, green, blue]: &&[u8; 3]| red > 200 && green < 200 && blue < 80;
    assert!(desktop.screen().iter().filter(is_orange).count() > 100);
    assert_eq!(sway.window_size(), Some([640, 480]));

    // A hidden window is sent no frame callbacks, and must not wait for one.
    sway.ask(&["workspace 2"]).unwrap();
    std::thread::sleep(std::time::Duration::from_secs(2));
    sway.ask(&["[app_id=black-cat-arcade] kill"]).unwrap();
    assert!(eventually("exit", || game.0.try_wait().unwrap()).success());
    assert_eq!(fs::read_to_string(settings).unwrap(), saved);
}

#[test]
fn it_plays_on_vulkan_at_a_fractional_scale_and_keeps_its_size() {
    play_under_sway(1.5, NO_OPENGL);
}

#[test]
fn it_plays_on_opengl_at_a_whole_scale() {
    play_under_sway(1., NO_VULKAN);
}
