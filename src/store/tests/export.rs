use std::io::ErrorKind::WriteZero;

use serde_json::{Value, json};

use super::*;

const STAKES: ModeId = ModeId::new("cards:stakes");

fn text(
    folder: &Path,
    write: impl Fn(&Archive, &mut Vec<u8>) -> Result<(), ExportError>,
) -> String {
    let mut out = Vec::new();
    write(&Archive::open(folder).unwrap(), &mut out).unwrap();
    String::from_utf8(out).unwrap()
}

fn exported(folder: &Path, modes: Option<&[ModeId]>) -> Vec<Value> {
    serde_json::from_str(&text(folder, |archive, out| archive.write_json(modes, out))).unwrap()
}

fn busy_store(folder: &Path) -> Store {
    let (mut store, ann) = open(folder);
    let sum = store.add_player(&name("=1+1, \"é\"")).unwrap().id;
    let done = |round| RoundRecord { finished_at: Some(at(60)), ..round };
    store.finish(&done(round(ann, 12)));
    store.finish(&done(RoundRecord { speed: 50, ..round(sum, 30) }));
    store.finish(&done(RoundRecord { mode: STAKES, ranked: false, ..round(ann, -2) }));
    store.save_progress(&round(ann, 99));
    store
}

#[test]
fn json_holds_every_finished_round_even_while_the_game_runs() {
    let folder = folder();
    let _running = busy_store(folder.path());
    assert_eq!(exported(folder.path(), None).len(), 3);
    let [round] = &exported(folder.path(), Some(&[STAKES]))[..] else { panic!() };
    let expected = json!({
        "game": "cards", "mode": "stakes", "player": "Ann", "score": -2, "seed": u32::MAX,
        "ranked": false, "finished_at": "2026-10-31T12:01:00Z",
        "started_at": "2026-10-31T12:00:00Z", "tie_break_1": 0, "tie_break_2": 0, "speed": 100,
        "origin": "fresh", "night": null, "rules_version": 1, "id": round["id"],
    });
    assert_eq!(round, &expected);
}

#[test]
fn csv_says_the_same_and_keeps_a_formula_as_text() {
    let folder = folder();
    drop(busy_store(folder.path()));
    let csv = text(folder.path(), |archive, out| archive.write_csv(None, out));
    let rows = csv::Reader::from_reader(csv.as_bytes()).into_deserialize();
    let rows: Vec<BTreeMap<String, String>> = rows.map(Result::unwrap).collect();
    assert_eq!((rows.len(), rows[1]["player"].as_str()), (3, "'=1+1, \"é\""));
    for (column, value) in exported(folder.path(), None)[2].as_object().unwrap() {
        assert_eq!(rows[2][column], value.to_string().trim_matches('"').replace("null", ""));
    }
}

#[test]
fn the_leaderboard_lists_slowed_rounds_apart() {
    let folder = folder();
    drop(busy_store(folder.path()));
    let day = at(60).to_zoned(jiff::tz::TimeZone::system()).date();
    let expected = format!(
        "cat:easy\n   1.     12  {day}  Ann\n\n\
         cat:easy at 50% speed\n   1.     30  {day}  =1+1, \"é\"\n\n\
         cards:stakes\n  No ranked rounds yet.\n"
    );
    let modes = [(MODE, 1), (STAKES, 1)];
    assert_eq!(text(folder.path(), |a, out| a.write_leaderboards(&modes, out)), expected);
}

#[test]
fn exporting_creates_and_changes_nothing() {
    let (folder, killed) = (folder(), folder());
    let nowhere = folder.path().join("nowhere");
    assert!(exported(&nowhere, None).is_empty() && !nowhere.exists());
    assert_eq!(text(&nowhere, |archive, out| archive.write_csv(None, out)).lines().count(), 1);

    let store = busy_store(folder.path());
    // As a kill leaves it, with the rounds still in the log. Windows will not read a live index.
    for name in ["arcade.db", "arcade.db-wal"] {
        fs::copy(folder.path().join(name), killed.path().join(name)).unwrap();
    }
    fs::write(killed.path().join("arcade.db-shm"), [0; 32768]).unwrap();
    drop(store);
    for folder in [folder.path(), killed.path()] {
        let before = files(folder);
        assert_eq!(exported(folder, None).len(), 3);
        assert!(files(folder) == before);
    }
}

#[test]
fn a_garbage_log_is_passed_over_and_left_as_it_is() {
    let folder = folder();
    drop(busy_store(folder.path()));
    for part in ["wal", "shm"] {
        fs::write(folder.path().join(format!("arcade.db-{part}")), [7; 32768]).unwrap();
    }
    // SQLite's slow way ends by building the index again, which this would see.
    let before = files(folder.path());
    assert_eq!(exported(folder.path(), None).len(), 3);
    assert!(files(folder.path()) == before);
}

#[test]
fn damaged_and_newer_data_are_refused_by_name() {
    let folder = folder();
    let refusal = || Archive::open(folder.path()).err().unwrap().to_string();
    drop(busy_store(folder.path()));
    raw(folder.path()).pragma_update(None, "user_version", 99).unwrap();
    assert!(refusal().contains("arcade.db: the file is from a newer version"));
    for garbage in [&[][..], &[7; 4096]] {
        fs::write(folder.path().join("arcade.db"), garbage).unwrap();
        assert!(refusal().contains("arcade.db: the file is damaged"));
    }
}

#[test]
fn a_failure_to_write_keeps_its_kind() {
    let folder = folder();
    drop(busy_store(folder.path()));
    let archive = Archive::open(folder.path()).unwrap();
    let full = || std::io::Cursor::new([0; 8]);
    for result in [archive.write_json(None, full()), archive.write_csv(None, full())] {
        assert!(matches!(result, Err(ExportError::Write(error)) if error.kind() == WriteZero));
    }
}
