//! Damaged, missing and newer databases.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use super::*;

const PAGE: usize = 4096;

/// One run of the game that scores `score` in a long round, and leaves a backup.
fn run(folder: &Path, score: i32) {
    let (mut store, ann) = open(folder);
    store.maintain();
    let steps = (0..2000).map(|at| Step { at, act: Act::Play(1) }).collect();
    store.finish(&RoundRecord { steps, ..round(ann, score) });
}

fn spoil(path: &Path, how: impl FnOnce(&mut Vec<u8>)) -> Vec<u8> {
    let mut bytes = fs::read(path).unwrap();
    how(&mut bytes);
    fs::write(path, &bytes).unwrap();
    bytes
}

/// The file that the only notice names.
fn set_aside(store: &mut Store, folder: &Path, remedy: &str) -> Vec<u8> {
    let [notice] = &store.take_notices()[..] else { panic!("expected one notice") };
    assert!(notice.contains("arcade.db was damaged") && notice.contains(remedy), "{notice}");
    let name = notice.split(' ').find(|word| word.starts_with("arcade-damaged")).unwrap();
    fs::read(folder.join(name.trim_end_matches('.'))).unwrap()
}

#[test]
fn a_damaged_file_is_set_aside_and_the_backup_restored() {
    let harms: [fn(&mut Vec<u8>); 7] = [
        |bytes| bytes.clear(),
        |bytes| bytes.truncate(50),
        |bytes| bytes.truncate(3 * PAGE),
        |bytes| bytes.truncate(bytes.len() - 1),
        |bytes| bytes.fill(0),
        |bytes| bytes[100..PAGE].fill(0x55),
        // The schema format, which SQLite refuses with a plain error.
        |bytes| bytes[47] = 9,
    ];
    let folder = folder();
    run(folder.path(), 7);
    for harm in harms {
        let damaged = spoil(&folder.path().join("arcade.db"), harm);
        let (mut store, ann) = open(folder.path());
        assert_eq!(set_aside(&mut store, folder.path(), "has been restored"), damaged);
        assert_eq!((store.trouble(), scores(&mut store, ann)), (None, vec![7]));
    }
    let kept = files(folder.path()).into_keys().filter(|name| name.contains("damaged"));
    assert_eq!(kept.filter(|name| name.ends_with(".db")).count(), harms.len());
}

#[test]
fn damage_deep_inside_is_found_by_maintenance_and_never_backed_up() {
    let folder = folder();
    run(folder.path(), 7);
    let backup = fs::read(folder.path().join("arcade-backup-1.db")).unwrap();
    spoil(&folder.path().join("arcade.db"), |bytes| {
        let among_the_moves = bytes.len() - PAGE / 2;
        bytes[among_the_moves..][..16].fill(b'!');
    });
    let (mut store, ann) = open(folder.path());
    assert!(store.take_notices().is_empty());
    store.maintain();
    store.maintained = false;
    retry_until(&mut store, |store| !store.notices.is_empty());
    set_aside(&mut store, folder.path(), "has been restored");
    assert_eq!(store.last_round(ann).unwrap().unwrap().steps.len(), 2000);
    assert_eq!(fs::read(folder.path().join("arcade-backup-1.db")).unwrap(), backup);
}

#[test]
fn damage_met_by_a_query_or_a_write_is_mended_on_the_spot() {
    for by_writing in [false, true] {
        let folder = folder();
        run(folder.path(), 7);
        let sql = "SELECT rootpage FROM sqlite_schema WHERE name = 'rounds'";
        let page: u16 = raw(folder.path()).query_row(sql, [], |row| row.get(0)).unwrap();
        let start = (usize::from(page) - 1) * PAGE;
        spoil(&folder.path().join("arcade.db"), |bytes| bytes[start..][..PAGE].fill(0xff));
        let (mut store, ann) = open(folder.path());
        let newcomer = store.add_player(&name("Bo")).unwrap().id;
        if by_writing {
            play(&mut store, newcomer, 3);
            assert_eq!(scores(&mut store, newcomer), [3]);
        }
        assert_eq!((scores(&mut store, ann), store.trouble()), (vec![7], None));
        set_aside(&mut store, folder.path(), "has been restored");
    }
}

#[test]
fn a_damaged_backup_gives_way_to_the_older_one_and_then_to_a_fresh_start() {
    let folder = folder();
    run(folder.path(), 7);
    run(folder.path(), 8);
    for (backup, remedy) in [("1", "has been restored"), ("2", "no backup")] {
        for file in ["arcade.db", &format!("arcade-backup-{backup}.db")] {
            spoil(&folder.path().join(file), |bytes| bytes.truncate(2 * PAGE));
        }
        let (mut store, ann) = open(folder.path());
        set_aside(&mut store, folder.path(), remedy);
        assert_eq!(scores(&mut store, ann).contains(&7), backup == "1");
    }
}

#[test]
fn a_missing_file_or_table_is_restored() {
    let folder = folder();
    run(folder.path(), 7);
    fs::remove_file(folder.path().join("arcade.db")).unwrap();
    assert!(Store::open(folder.path()).take_notices()[0].contains("was missing"));

    raw(folder.path()).execute("DROP TABLE bests", []).unwrap();
    let (mut store, ann) = open(folder.path());
    set_aside(&mut store, folder.path(), "has been restored");
    assert_eq!(scores(&mut store, ann), [7]);
}

#[test]
fn newer_data_is_left_untouched_while_play_goes_on() {
    let folder = folder();
    run(folder.path(), 7);
    raw(folder.path()).pragma_update(None, "user_version", 99).unwrap();
    let before = files(folder.path());
    let (mut store, ann) = open(folder.path());
    store.maintain();
    play(&mut store, ann, 1);
    assert!(matches!(&store.take_notices()[..], [notice] if notice.contains("newer version")));
    assert!(store.trouble().unwrap().to_string().contains("newer version"));
    assert_eq!(scores(&mut store, ann), [1]);
    drop(store);
    assert!(files(folder.path()) == before);
}

#[test]
fn whatever_bytes_are_spoiled_the_next_round_is_kept() {
    let original = folder();
    run(original.path(), 7);
    let mut dice = Xoshiro256PlusPlus::seed_from_u64(13);
    for attempt in 0..60 {
        let folder = folder();
        for (name, bytes) in files(original.path()) {
            fs::write(folder.path().join(name), bytes).unwrap();
        }
        spoil(&folder.path().join("arcade.db"), |bytes| {
            // Pages keep their pointers at the start and their rows at the end.
            let page = dice.random_range(0..bytes.len() / PAGE) * PAGE;
            let start = page + [0, PAGE - 64][dice.random_range(0..2)] + dice.random_range(0..56);
            dice.fill(&mut bytes[start..][..8]);
        });
        // The first run may only find the damage as it ends.
        Store::open(folder.path()).maintain();
        let (mut store, ann) = open(folder.path());
        let new = play(&mut store, ann, 9);
        assert_eq!(store.trouble(), None, "attempt {attempt}");
        assert_eq!(
            store.leaderboard(&board(), ann).unwrap().top[0].round,
            new,
            "attempt {attempt}"
        );
    }
}
