// On Windows the game opens no console window of its own.
#![cfg_attr(not(debug_assertions), windows_subsystem = "windows")]

fn main() -> std::process::ExitCode {
    black_cat_arcade::run()
}
