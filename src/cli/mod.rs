//! The command line, and the commands that need no window.

mod args;
mod transfer;

use std::{
    io::{self, Write},
    path::Path,
    process::ExitCode,
};

use crate::{
    desktop, games,
    launch::{self, Launch, Opening},
    progress::packs,
    round::Dice,
    share::Replay,
    store::{Archive, ExportError, Folders},
};
use args::{Args, CATALOGUE, Command, PackCommand, Selection};

/// Does what the process's arguments ask.
pub fn run() -> ExitCode {
    #[cfg(windows)]
    use_parents_console();
    let args = Args::read();
    let opens_a_window = matches!(args.command, None | Some(Command::Replay { .. }));
    let Err(message) = dispatch(args) else { return ExitCode::SUCCESS };
    if opens_a_window {
        desktop::tell_of_failure(&message);
    } else {
        // With no terminal to write to, the status must do.
        writeln!(io::stderr(), "black-cat-arcade: {message}").ok();
    }
    ExitCode::FAILURE
}

/// Attaches to the console that started the game, which has none of its own to print to.
#[cfg(windows)]
fn use_parents_console() {
    const PARENT: u32 = u32::MAX;
    #[link(name = "kernel32")]
    unsafe extern "system" {
        safe fn AttachConsole(process: u32) -> i32;
    }
    AttachConsole(PARENT);
}

fn dispatch(args: Args) -> Result<(), String> {
    let folders = Folders::choose(args.data_dir);
    let opening = match args.command {
        Some(Command::Text) => {
            return printed(games::number::terminal::play(
                args.seed,
                &mut io::stdin().lock(),
                &mut io::stdout(),
            ));
        }
        Some(Command::Scores { of, json, csv }) => return scores(&folders, of, json, csv),
        Some(Command::Verify { file }) => {
            let replay = read_replay(&file)?;
            let (mode, player) = (replay.rules.mode.id, replay.player.as_str());
            return say(format!("Score {}\nVerified: {mode}, played by {player}", replay.score));
        }
        Some(Command::Pack(command)) => return pack(command, &folders),
        Some(Command::Export { file }) => return transfer::export(&folders, &file),
        Some(Command::Import { file, dry_run, keep_apart }) => {
            return transfer::import(&folders, &file, dry_run, keep_apart);
        }
        Some(Command::Replay { file }) => Some(Opening::Replay(read_replay(&file)?)),
        None if args.porch => Some(Opening::Porch),
        None => args
            .challenge
            .map(Opening::Challenge)
            .or(args.play.map(|play| Opening::Game(play.first))),
    };
    desktop::run(
        Launch {
            cabinets: launch::cabinets,
            dice: Dice::stream(rand::random(), rand::random()),
            folders,
            player: args.player,
            seed: args.seed,
            mute: args.mute,
            system_language: crate::text::Language::of_the_system(),
            opening,
        },
        args.window,
    )
}

fn pack(command: PackCommand, folders: &Folders) -> Result<(), String> {
    match command {
        PackCommand::Add { file } => say(packs::install(&file, folders)?),
        PackCommand::Remove { id } => say(packs::remove(&id, folders)?),
        PackCommand::List => {
            packs::installed(folders).into_iter().try_for_each(|pack| match pack {
                Ok(pack) => say(format!("{}\t{}", pack.id, pack.name)),
                Err(unusable) => say(unusable.why),
            })
        }
    }
}

fn read_replay(file: &Path) -> Result<Replay, String> {
    Replay::read(file, &CATALOGUE.rulebook())
        .map_err(|why| format!("{} is refused: {why}.", file.display()))
}

fn say(words: impl std::fmt::Display) -> Result<(), String> {
    printed(writeln!(io::stdout(), "{words}"))
}

/// Words a failure to print. A reader that stops early, as `head` does, is no failure.
fn printed(result: io::Result<()>) -> Result<(), String> {
    match result {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => Err(error.to_string()),
        _ => Ok(()),
    }
}

fn scores(folders: &Folders, of: Option<Selection>, json: bool, csv: bool) -> Result<(), String> {
    let chosen: Option<Vec<_>> = of.map(|of| of.listings().collect());
    let ids: Option<Vec<_>> = chosen.as_ref().map(|it| it.iter().map(|it| it.mode.id).collect());
    let shown =
        chosen.unwrap_or_else(|| CATALOGUE.listings().filter(|it| it.mode.ranked).collect());
    let shown: Vec<_> = shown.iter().map(|it| (it.mode.id, it.mode.versions)).collect();
    let out = io::stdout().lock();
    let written = Archive::open(&folders.data).and_then(|archive| match (json, csv) {
        (true, _) => archive.write_json(ids.as_deref(), out),
        (_, true) => archive.write_csv(ids.as_deref(), out),
        _ => archive.write_leaderboards(&shown, out),
    });
    match written {
        Err(ExportError::Write(error)) => printed(Err(error)),
        other => other.map_err(|error| error.to_string()),
    }
}
