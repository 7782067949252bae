//! The real window, on a display of its own.

use std::{
    io::{BufRead, BufReader, Read},
    process::{Child, Command, Stdio},
    thread::sleep,
    time::{Duration, Instant},
};

use tempfile::TempDir;

const TITLE: &str = "Black Cat Arcade";

struct Running(Child);

impl Drop for Running {
    fn drop(&mut self) {
        self.0.kill().ok();
        self.0.wait().ok();
    }
}

struct Desktop {
    _server: Running,
    display: String,
    home: TempDir,
}

impl Desktop {
    fn start() -> Self {
        let mut server = Command::new("Xvfb");
        server.args([
            "-displayfd",
            "1",
            "-nolisten",
            "tcp",
            "-noreset",
            "-screen",
            "0",
            "800x600x24",
        ]);
        let mut server = Running(
            server
                .stdout(Stdio::piped())
                .stderr(Stdio::null())
                .spawn()
                .expect("scripts/test installs Xvfb"),
        );
        let number =
            BufReader::new(server.0.stdout.as_mut().unwrap()).lines().next().unwrap().unwrap();
        Self { _server: server, display: format!(":{number}"), home: TempDir::new().unwrap() }
    }

    fn command(&self, program: &str) -> Command {
        let mut command = Command::new(program);
        command.env_clear().envs(std::env::var_os("PATH").map(|path| ("PATH", path)));
        let home = self.home.path();
        command
            .env("DISPLAY", &self.display)
            .env("HOME", home)
            .env("XDG_RUNTIME_DIR", home)
            .current_dir(home);
        command
    }

    fn game(&self) -> Command {
        let mut game = self.command(env!("CARGO_BIN_EXE_black-cat-arcade"));
        game.args(["--play", "cat", "--seed", "1", "--window", "640x480", "--data-dir", "."]);
        game
    }

    fn tool(&self, program: &str, args: &[&str]) -> Option<String> {
        let output = self.command(program).args(args).output().unwrap();
        output.status.success().then(|| String::from_utf8_lossy(&output.stdout).trim().into())
    }

    fn score(&self) -> Option<i32> {
        let db = rusqlite::Connection::open(self.home.path().join("arcade.db")).ok()?;
        db.query_row("SELECT score FROM rounds", [], |row| row.get(0)).ok()
    }
}

fn eventually<T>(what: &str, mut attempt: impl FnMut() -> Option<T>) -> T {
    let deadline = Instant::now() + Duration::from_secs(120);
    loop {
        if let Some(found) = attempt() {
            return found;
        }
        assert!(Instant::now() < deadline, "no {what}");
        sleep(Duration::from_millis(300));
    }
}

#[test]
fn a_real_click_catches_a_cat_and_the_window_closes_cleanly() {
    let desktop = Desktop::start();
    let _manager = Running(desktop.command("openbox").stderr(Stdio::null()).spawn().unwrap());
    eventually("window manager", || desktop.tool("wmctrl", &["-m"]));
    let mut game =
        Running(desktop.game().stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap());
    let window = eventually("window", || {
        desktop.tool("xdotool", &["search", "--onlyvisible", "--name", TITLE])
    });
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
    for (variable, value, advice) in
        [("VK_ICD_FILENAMES", "none.json", "no graphics driver"), ("DISPLAY", "", "no display")]
    {
        let output = desktop.game().env(variable, value).output().unwrap();
        let said = String::from_utf8_lossy(&output.stderr);
        assert!(
            output.status.code() == Some(1) && said.contains(advice) && said.lines().count() == 1,
            "{said}"
        );
    }
}
