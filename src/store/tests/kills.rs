//! A real process, killed at random moments.

use std::io::{BufRead, BufReader};
use std::process::{Child, Stdio};

use super::*;

const KILLS: usize = 200;
/// Starting over now and then lets kills land while the database is being created.
const KILLS_PER_FOLDER: usize = 10;

/// Plays until it is killed, and says each thing only once the store has returned.
fn play_for_ever(folder: &Path) -> ! {
    println!("\nstarting");
    let (mut store, ann) = open(folder);
    store.maintain();
    loop {
        let mut round = round(ann, 1);
        for clock in 1..=3 {
            round.clock = clock;
            store.save_progress(&round);
            println!("saved {} {clock}", round.id);
        }
        store.finish(&round);
        assert_eq!(store.trouble(), None);
        println!("shown {}", round.id);
    }
}

fn start(folder: &Path) -> (Child, impl Iterator<Item = String> + use<>) {
    let mut game = child(&[], folder).stdout(Stdio::piped()).spawn().unwrap();
    let mut lines = BufReader::new(game.stdout.take().unwrap()).lines().map(Result::unwrap);
    assert!(lines.any(|line| line == "starting"));
    (game, lines)
}

/// How long this machine takes to make a database and finish a few rounds in it.
fn time_for_a_few_results() -> Duration {
    let folder = folder();
    let (mut game, lines) = start(folder.path());
    let started = Instant::now();
    let mut results = lines.filter(|line| line.starts_with("shown"));
    assert!(results.nth(2).is_some());
    let time = started.elapsed();
    game.kill().unwrap();
    game.wait().unwrap();
    time
}

/// What the child said before it died.
fn kill_one(folder: &Path, within: Duration) -> Vec<String> {
    let (mut game, lines) = start(folder);
    std::thread::sleep(within.mul_f64(rand::random()));
    assert_eq!(game.try_wait().unwrap(), None, "the child ended by itself");
    game.kill().unwrap();
    game.wait().unwrap();
    lines.collect()
}

#[test]
fn a_kill_loses_no_result_that_was_shown_and_no_move_that_was_saved() {
    if let Some(folder) = folder_if_child() {
        play_for_ever(&folder);
    }
    let within = time_for_a_few_results().max(Duration::from_millis(40));
    let mut results = 0;
    for _ in 0..KILLS / KILLS_PER_FOLDER {
        let (folder, mut said) = (folder(), Vec::new());
        for _ in 0..KILLS_PER_FOLDER {
            said.extend(kill_one(folder.path(), within));
            check(folder.path(), &said);
        }
        results += said.iter().filter(|line| line.starts_with("shown")).count();
    }
    assert!(results > 0, "every kill came before the first result");
}

fn check(folder: &Path, said: &[String]) {
    // Opening a database that was never made would take that chance from the next child.
    if said.is_empty() && !folder.join("arcade.db").exists() {
        return;
    }
    let (mut store, ann) = open(folder);
    assert_eq!((store.take_notices(), store.trouble()), (vec![], None));
    assert_eq!(schema::check_whole(&raw(folder)), Ok(()));
    let sql = "SELECT id FROM rounds WHERE finished_at IS NOT NULL";
    let finished: Vec<_> =
        store.read(|db| db.rows(sql, [], |row| Ok(row.get::<_, RoundId>(0)?.to_string()))).unwrap();
    assert_eq!(store.personal(&board(), ann).unwrap().played as usize, finished.len());

    // Windows frees a dead process's locks a moment late.
    let sql = "SELECT id FROM rounds WHERE finished_at IS NULL";
    let left: Vec<RoundId> = store.read(|db| db.rows(sql, [], |row| row.get(0))).unwrap();
    retry_until(&mut store, |store| store.unfinished(ann).unwrap().len() == left.len());
    let offered = store.unfinished(ann).unwrap();
    for line in said {
        let kept = match line.split(' ').collect::<Vec<_>>()[..] {
            [_, id, ..] if finished.iter().any(|done| done == id) => true,
            ["saved", id, clock] => offered
                .iter()
                .any(|round| round.id.to_string() == id && round.clock >= clock.parse().unwrap()),
            _ => false,
        };
        assert!(kept, "lost: {line}");
    }
}

#[test]
fn a_log_that_was_only_begun_or_is_garbage_does_not_delay_the_start() {
    let folder = folder();
    let beside = |suffix| folder.path().join(format!("arcade.db-{suffix}"));
    let (mut store, ann) = open(folder.path());
    play(&mut store, ann, 7);
    store.save_progress(&round(ann, 1));
    let header = fs::read(beside("wal")).unwrap()[..32].to_vec();
    drop(store);
    for log in [header, vec![7; 5000]] {
        fs::write(beside("wal"), log).unwrap();
        fs::write(beside("shm"), [0; 32768]).unwrap();
        let start = Instant::now();
        assert_eq!(scores(&mut Store::open(folder.path()), ann), [7]);
        assert!(start.elapsed() < Duration::from_secs(8));
    }
}
