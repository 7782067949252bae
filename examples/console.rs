//! The game's console twin, shipped for Windows as `black-cat-arcade.com`.
//!
//! The game is a windowed program, so `cmd` would not wait for it, and would go on reading the
//! keyboard itself. It finds a `.com` before an `.exe`, and does wait for this one.

use std::{
    env, io,
    process::{self, Command, ExitStatus},
};

const GAME: &str = "black-cat-arcade.exe";

fn main() {
    #[cfg(windows)]
    leave_ctrl_c_to_the_game();
    // `ExitCode` has only eight bits, and Windows reports a crash in 32.
    process::exit(match run_game() {
        Ok(status) => status.code().unwrap_or(1),
        Err(error) => {
            eprintln!("Could not start {GAME}, which must be in this program's folder: {error}");
            1
        }
    })
}

fn run_game() -> io::Result<ExitStatus> {
    Command::new(env::current_exe()?.with_file_name(GAME)).args(env::args_os().skip(1)).status()
}

/// Both hear it, and the prompt must not come back while the game is still saving.
#[cfg(windows)]
fn leave_ctrl_c_to_the_game() {
    #[link(name = "kernel32")]
    unsafe extern "system" {
        safe fn SetConsoleCtrlHandler(handler: extern "system" fn(u32) -> i32, add: i32) -> i32;
    }
    // A null handler would do as well, but the game would inherit it.
    extern "system" fn handled(_event: u32) -> i32 {
        1
    }
    SetConsoleCtrlHandler(handled, 1);
}
