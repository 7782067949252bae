//! What the tests share.

mod benchmark;
mod copies;
mod damage;

mod export;
mod fixture;
mod import;
mod kills;
mod leaderboards;
mod payments;
mod players;
#[cfg(unix)]
mod replaced;
mod rounds;
mod unwritable;

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::{Duration, Instant};

use jiff::Timestamp;
use rusqlite::Connection;
use tempfile::TempDir;

use super::*;
use crate::round::{Act, ModeId, Outcome, Step};

const MODE: ModeId = ModeId::new("cat:easy");
const CHILD_FOLDER: &str = "ARCADE_TEST_FOLDER";

fn folder() -> TempDir {
    // Characters that mean something in an SQLite address.
    TempDir::with_prefix("arcade é #%41 ").unwrap()
}

fn name(text: &str) -> Name {
    Name::parse(text).unwrap()
}

fn board() -> LeaderboardKey {
    LeaderboardKey { mode: MODE, rules_version: 1, speed: 100 }
}

/// A store with Ann signed in.
fn open(folder: &Path) -> (Store, PlayerId) {
    let mut store = Store::open(folder);
    let ann = store.sign_in(Some(&name("Ann"))).id;
    (store, ann)
}

fn at(second: i64) -> Timestamp {
    Timestamp::from_second(1_793_448_000 + second).unwrap()
}

fn round(player: PlayerId, score: i32) -> RoundRecord {
    RoundRecord {
        id: RoundId::random(),
        player,
        seats: [None; 4],
        mode: MODE,
        rules_version: 1,
        seed: u32::MAX,
        steps: vec![Step { at: 1200, act: Act::Play(4) }, Step { at: 1500, act: Act::Pause }],
        clock: 1500,
        played: 0,
        points: None,
        speed: 100,
        origin: Origin::Fresh,
        ranked: true,
        outcome: Outcome { score, tie_breaks: [0, 0], tallies: [("caught".into(), 3)].into() },
        started_at: at(0),
        finished_at: None,
    }
}

fn play(store: &mut Store, player: PlayerId, score: i32) -> RoundId {
    let round = round(player, score);
    store.finish(&round);
    round.id
}

fn scores(store: &mut Store, player: PlayerId) -> Vec<i32> {
    store.personal(&board(), player).unwrap().best.iter().map(|row| row.score).collect()
}

fn names(store: &mut Store) -> Vec<String> {
    store.players().unwrap().iter().map(|player| player.name.to_string()).collect()
}

/// A connection from outside the game.
fn raw(folder: &Path) -> Connection {
    Connection::open(folder.join("arcade.db")).unwrap()
}

/// The files directly in `folder`, with their contents.
fn files(folder: &Path) -> BTreeMap<String, Vec<u8>> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let entry = |path: PathBuf| {
        (path.file_name().unwrap().to_string_lossy().into_owned(), fs::read(path).unwrap())
    };
    paths.filter(|path| path.is_file()).map(entry).collect()
}

fn retry_until(store: &mut Store, mut done: impl FnMut(&mut Store) -> bool) {
    let deadline = Instant::now() + Duration::from_secs(30);
    while !done(store) {
        assert!(Instant::now() < deadline, "gave up waiting: {:?}", store.trouble());
        std::thread::sleep(Duration::from_millis(5));
        store.retry();
    }
}

/// Runs the current test again in a process of its own, through the `wrapper` command if any.
/// There, [`folder_if_child`] gives `folder`.
fn child(wrapper: &[&str], folder: &Path) -> Command {
    let mut words = wrapper.iter().map(PathBuf::from).chain([std::env::current_exe().unwrap()]);
    let mut command = Command::new(words.next().unwrap());
    let test = std::thread::current().name().unwrap().to_owned();
    command.args(words).args(["--exact", &test, "--nocapture"]).env(CHILD_FOLDER, folder);
    command
}

fn folder_if_child() -> Option<PathBuf> {
    std::env::var_os(CHILD_FOLDER).map(PathBuf::from)
}
