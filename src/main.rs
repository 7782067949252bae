// On Windows the game opens no console window of its own.
#![windows_subsystem = "windows"]

fn main() -> std::process::ExitCode {
    black_cat_arcade::run()
}
