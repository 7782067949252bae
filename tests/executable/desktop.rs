//! Gives each test a display of its own.

use std::{
    io::{BufRead, BufReader},
    process::{Child, Command, Stdio},
    thread::sleep,
    time::{Duration, Instant},
};

use tempfile::TempDir;

pub const TITLE: &str = "Black Cat Arcade";
pub const WIDTH: usize = 800;
pub const HEIGHT: usize = 600;
/// These variables hide the system's drivers from the game.
pub const NO_VULKAN: (&str, &str) = ("VK_ICD_FILENAMES", "none.json");
pub const NO_OPENGL: (&str, &str) = ("__EGL_VENDOR_LIBRARY_FILENAMES", "none.json");

pub struct Running(pub Child);

impl Running {
    fn first_line(&mut self) -> String {
        BufReader::new(self.0.stdout.as_mut().unwrap()).lines().next().unwrap().unwrap()
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        self.0.kill().ok();
        self.0.wait().ok();
    }
}

pub struct Desktop {
    _manager: Option<Running>,
    bus: Option<(Running, String)>,
    _server: Running,
    size: [usize; 2],
    pub display: String,
    pub home: TempDir,
}

impl Desktop {
    pub fn start() -> Self {
        Self::with_screen([WIDTH, HEIGHT])
    }

    pub fn with_screen(size @ [width, height]: [usize; 2]) -> Self {
        let home = TempDir::new().unwrap();
        // A sound card that does not exist keeps the real speakers quiet.
        std::fs::write(home.path().join(".asoundrc"), "pcm.!default { type hw card 31 }").unwrap();
        let mut server = Command::new("Xvfb");
        server.args("-displayfd 1 -nolisten tcp -noreset -nocursor -screen 0".split(' '));
        server.arg(format!("{width}x{height}x24")).arg("-fbdir").arg(home.path());
        server.stdout(Stdio::piped()).stderr(Stdio::null());
        let mut server = Running(server.spawn().expect("scripts/test installs Xvfb"));
        let number = server.first_line();
        let mut desktop = Self {
            _manager: None,
            bus: None,
            _server: server,
            size,
            display: format!(":{number}"),
            home,
        };
        let manager =
            desktop.command("openbox").stdout(Stdio::null()).stderr(Stdio::null()).spawn().unwrap();
        desktop._manager = Some(Running(manager));
        eventually("window manager", || desktop.tool("wmctrl", &["-m"]));
        desktop
    }

    /// Starts a desktop that has a session bus, for a screen reader.
    pub fn with_bus() -> Self {
        let mut desktop = Self::start();
        let mut bus = desktop.command("dbus-daemon");
        bus.args(["--session", "--nofork", "--print-address"])
            .stdout(Stdio::piped())
            .stderr(Stdio::null());
        let mut bus = Running(bus.spawn().unwrap());
        let address = bus.first_line();
        desktop.bus = Some((bus, address));
        desktop
    }

    pub fn command(&self, program: &str) -> Command {
        let mut command = Command::new(program);
        command.env_clear().envs(std::env::var_os("PATH").map(|path| ("PATH", path)));
        command.envs(self.bus.as_ref().map(|(_, address)| ("DBUS_SESSION_BUS_ADDRESS", address)));
        let home = self.home.path();
        command
            .env("DISPLAY", &self.display)
            .env("HOME", home)
            .env("XDG_RUNTIME_DIR", home)
            .current_dir(home);
        command
    }

    pub fn arcade(&self, args: &[&str]) -> Command {
        let mut game = self.command(env!("CARGO_BIN_EXE_black-cat-arcade"));
        game.args(["--data-dir", "."]).args(args);
        game
    }

    pub fn game(&self) -> Command {
        self.arcade(&["--play", "cat", "--seed", "1", "--window", "640x480"])
    }

    pub fn keys(&self, keys: &str) {
        self.tool(
            "xdotool",
            &["key", "--delay", "150"].into_iter().chain(keys.split(' ')).collect::<Vec<_>>(),
        )
        .unwrap();
    }

    pub fn tool(&self, program: &str, args: &[&str]) -> Option<String> {
        let output = self.command(program).args(args).output().unwrap();
        output.status.success().then(|| String::from_utf8_lossy(&output.stdout).trim().into())
    }

    pub fn window(&self) -> String {
        eventually("window", || self.tool("xdotool", &["search", "--onlyvisible", "--name", TITLE]))
    }

    /// Returns each pixel's red, green and blue, row by row.
    pub fn screen(&self) -> Vec<[u8; 3]> {
        let dump = std::fs::read(self.home.path().join("Xvfb_screen0")).unwrap();
        let pixels = dump[dump.len() - self.size[0] * self.size[1] * 4..].chunks(4);
        pixels.map(|bgr| [bgr[2], bgr[1], bgr[0]]).collect()
    }

    pub fn score(&self) -> Option<i32> {
        let db = rusqlite::Connection::open(self.home.path().join("arcade.db")).ok()?;
        db.query_row("SELECT score FROM rounds", [], |row| row.get(0)).ok()
    }
}

pub fn eventually<T>(what: &str, mut attempt: impl FnMut() -> Option<T>) -> T {
    let deadline = Instant::now() + Duration::from_secs(120);
    loop {
        if let Some(found) = attempt() {
            return found;
        }
        assert!(Instant::now() < deadline, "no {what}");
        sleep(Duration::from_millis(300));
    }
}
