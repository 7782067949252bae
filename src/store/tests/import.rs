//! Moving house.

use std::io::{BufRead, BufReader};
use std::process::Stdio;

use jiff::civil::date;
use proptest::prelude::*;

use super::*;

fn export(store: &Store, folder: &Path) -> PathBuf {
    let path = folder.join(format!("export {}.db", RoundId::random()));
    store.write_copy(&path).unwrap();
    path
}

fn import(store: &mut Store, path: &Path) -> Result<Additions, String> {
    let file = Import::open(path)?;
    let additions = store.preview(&file)?;
    store.import(&file, |_| {}).map(|()| additions)
}

/// All that a player could see, by name, since ids differ between computers.
fn contents(store: &mut Store) -> Vec<String> {
    let mut lines = Vec::new();
    for Player { id, name } in store.players().unwrap() {
        let sql = "SELECT id, origin, score, steps FROM rounds WHERE player = ? ORDER BY id";
        let read = |row: &rusqlite::Row| row.try_into();
        let rounds: Vec<(i64, String, i32, String)> =
            store.read(|db| db.rows(sql, [id], read)).unwrap();
        let sums = (store.bests(id), store.tickets_won(id));
        lines.push(format!("{:?}", store.totals(id).unwrap()));
        lines.push(format!("{name} {:?} {sums:?} {rounds:?}", store.preferences(id)));
    }
    lines
}

fn real_try(player: PlayerId, seed: u32, second: i64) -> RoundRecord {
    RoundRecord {
        seed,
        steps: vec![Step { at: 0, act: Act::Play(4) }; 5],
        started_at: at(second),
        finished_at: Some(at(second + 20 + i64::from(seed))),
        ..round(player, second as i32 % 7)
    }
}

fn live_a_little(store: &mut Store, (who, what, second): (usize, u32, i64)) {
    let player = store.sign_in(Some(&name(["Ann", "ANN", "Bo", "Cy"][who]))).id;
    let night = Origin::Night { date: date(2026, 10, 31), scored: true };
    match what {
        0 => store.set_preference(player, Preference::Worn(Slot::Hat), &second.to_string()),
        1 => store.set_preference(player, Preference::Bought((second % 3).to_string()), "60"),
        2 => store.finish(&RoundRecord {
            origin: night,
            ranked: false,
            ..real_try(player, 9, second)
        }),
        seed => {
            let round = real_try(player, seed, second);
            store.finish(&round);
            store.pay(vec![Payment { player, reason: Reason::Round(round.id), tickets: second }]);
        }
    }
}

proptest! {
    #![proptest_config(crate::round::testing::seeded(12))]

    #[test]
    fn two_computers_that_import_each_other_agree_and_again_changes_nothing(
        lives in prop::array::uniform2(prop::collection::vec((0..4_usize, 0..6_u32, 0..900_i64), 0..14)),
        is_at_once: bool,
    ) {
        let folders = [folder(), folder()];
        let [mut here, mut there] = folders.each_ref().map(|folder| Store::open(folder.path()));
        lives[0].iter().for_each(|deed| live_a_little(&mut here, *deed));
        lives[1].iter().for_each(|deed| live_a_little(&mut there, *deed));
        let (ours, theirs) = (export(&here, folders[0].path()), export(&there, folders[1].path()));
        import(&mut here, &theirs).unwrap();
        let ours = if is_at_once { ours } else { export(&here, folders[0].path()) };
        import(&mut there, &ours).unwrap();
        let merged = contents(&mut here);
        prop_assert_eq!(&merged, &contents(&mut there));
        prop_assert!(import(&mut here, &theirs).unwrap().is_nothing());
        prop_assert_eq!(contents(&mut here), merged);
    }
}

#[test]
fn a_player_is_followed_through_a_rename_and_first_players_are_told_apart() {
    let folders = [folder(), folder()];
    let [mut here, mut there] = folders.each_ref().map(|folder| Store::open(folder.path()));
    let first = [(&mut here, "Ann"), (&mut there, "Bo")].map(|(store, called)| {
        let id = store.sign_in(None).id;
        store.rename_player(id, &name(called)).unwrap();
        play(store, id, 3);
        id
    });
    assert_eq!(first[0], first[1]);
    let added = import(&mut here, &export(&there, folders[1].path()));
    assert_eq!(added, Ok(Additions { players: 1, rounds: 1, ..Additions::default() }));
    there.rename_player(first[1], &name("Bobby")).unwrap();
    play(&mut there, first[1], 8);
    let added = import(&mut here, &export(&there, folders[1].path()));
    assert_eq!(added, Ok(Additions { players: 0, rounds: 1, choices: 1, ..Additions::default() }));
    assert_eq!(here.sign_in(None).name.as_str(), "Ann");
    let bobby = here.sign_in(Some(&name("Bobby"))).id;
    assert_eq!((names(&mut here).len(), scores(&mut here, bobby)), (2, vec![8, 3]));
}

#[test]
fn default_names_in_any_language_stay_apart_however_often_they_are_imported() {
    for default in ["Player 1", "Jugador 1"] {
        let folders = [folder(), folder()];
        let [mut here, mut there] = folders.each_ref().map(|folder| Store::open(folder.path()));
        let ids = [&mut here, &mut there].map(|store| store.sign_in(Some(&name(default))).id);
        assert!(import(&mut here, &export(&there, folders[1].path())).unwrap().is_nothing());
        play(&mut here, ids[0], 3);
        play(&mut there, ids[1], 8);
        let theirs = export(&there, folders[1].path());
        assert_eq!(
            import(&mut here, &theirs).unwrap().kept_apart,
            [(name(default), name("Player 2"))]
        );
        assert!(import(&mut here, &theirs).unwrap().is_nothing());
        import(&mut there, &export(&here, folders[0].path())).unwrap();
        for (store, score) in [(&mut here, 3), (&mut there, 8)] {
            let own = store.sign_in(Some(&name(default))).id;
            assert_eq!((names(store).len(), scores(store, own)), (2, vec![score]));
        }
    }
}

#[test]
fn a_released_database_imports_as_it_would_open_and_is_left_as_it_was() {
    let [home, old, opened] = [folder(), folder(), folder()];
    for folder in [&old, &opened] {
        fs::write(folder.path().join("arcade.db"), fixture::VERSION_1).unwrap();
    }
    let (mut store, before) = (Store::open(home.path()), files(old.path()));
    let added = import(&mut store, &old.path().join("arcade.db"));
    assert_eq!(added, Ok(Additions { players: 2, rounds: 8, choices: 1, ..Additions::default() }));
    assert_eq!(files(old.path()), before);
    let mut opened = Store::open(opened.path());
    let zoe = opened.sign_in(None);
    let unfinished = opened.unfinished(zoe.id).unwrap()[0].id;
    opened.discard(unfinished);
    // The sample's own totals count a night's round, which no release has done.
    let but_totals = |store| {
        contents(store).into_iter().filter(|line| !line.starts_with("[Total")).collect::<Vec<_>>()
    };
    assert_eq!(store.totals(zoe.id).unwrap()[2].sum, 9 + 12 + 30);
    assert_eq!((store.sign_in(None), but_totals(&mut store)), (zoe, but_totals(&mut opened)));
}

#[test]
fn a_wrong_damaged_or_newer_file_is_named_and_changes_nothing() {
    let [home, other] = [folder(), folder()];
    let ((mut store, ann), (mut source, _)) = (open(home.path()), open(other.path()));
    play(&mut store, ann, 1);
    (0..30).for_each(|second| live_a_little(&mut source, (2, 5, second)));
    let sound = fs::read(export(&source, other.path())).unwrap();
    let edited = |sql: &str| {
        let path = export(&source, other.path());
        Connection::open(&path).unwrap().execute_batch(sql).unwrap();
        fs::read(path).unwrap()
    };
    let (before, path) = (contents(&mut store), other.path().join("bad.db"));
    for (bytes, cause) in [
        (Vec::new(), "is not Black Cat Arcade data"),
        (b"a shopping list".repeat(512), "is not Black Cat Arcade data"),
        (sound[..sound.len() / 2].to_vec(), "is damaged"),
        (edited("DROP TABLE bests"), "is damaged"),
        (edited("UPDATE rounds SET origin = 'the moon' WHERE number = 30"), "is damaged"),
        (
            edited("PRAGMA ignore_check_constraints = 1; UPDATE rounds SET steps = '['"),
            "is damaged",
        ),
        (edited("PRAGMA user_version = 99"), "newer version"),
    ] {
        fs::write(&path, bytes).unwrap();
        let why = import(&mut store, &path).unwrap_err();
        assert!(why.contains("bad.db") && why.contains(cause), "{why}");
        store.retry();
        assert_eq!((store.take_notices(), store.trouble()), (vec![], None));
        assert_eq!(contents(&mut store), before);
    }
    assert!(import(&mut store, other.path()).unwrap_err().contains("is not Black Cat"));
    assert!(import(&mut store, &other.path().join("gone")).unwrap_err().contains("not found"));
    assert!(source.write_copy(&path).unwrap_err().contains("already there"));
}

#[test]
fn a_confirmed_export_replaces_any_file_but_those_of_the_data_folder() {
    let [home, other] = [folder(), folder()];
    let (mut store, ann) = open(home.path());
    let path = export(&store, other.path());
    play(&mut store, ann, 1);
    store.replace_copy(&path).unwrap();
    assert_eq!(import(&mut open(other.path()).0, &path).unwrap().rounds, 1);
    let database = home.path().join("arcade.db");
    assert!(store.replace_copy(&database).unwrap_err().contains("already there"));
}

#[test]
fn an_import_that_is_killed_half_way_leaves_the_data_as_it_was() {
    if let Some(folder) = folder_if_child() {
        let file = Import::open(&folder.join("other.db")).unwrap();
        let halt = |percent| {
            if percent >= 50 {
                println!("\nhalf way");
                std::thread::sleep(Duration::from_secs(60));
            }
        };
        return Store::open(&folder).import(&file, halt).unwrap();
    }
    let [home, other] = [folder(), folder()];
    let ((mut store, ann), (mut source, _)) = (open(home.path()), open(other.path()));
    play(&mut store, ann, 1);
    (0..40).for_each(|second| live_a_little(&mut source, (2, 5, second)));
    source.write_copy(&home.path().join("other.db")).unwrap();
    let before = contents(&mut store);
    drop(store);
    let mut game = child(&[], home.path()).stdout(Stdio::piped()).spawn().unwrap();
    assert!(
        BufReader::new(game.stdout.take().unwrap()).lines().any(|it| it.unwrap() == "half way")
    );
    game.kill().unwrap();
    game.wait().unwrap();
    let mut store = Store::open(home.path());
    retry_until(&mut store, |store| store.trouble().is_none());
    assert_eq!(contents(&mut store), before);
    assert_eq!(import(&mut store, &home.path().join("other.db")).unwrap().rounds, 40);
}
