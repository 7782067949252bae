//! A file in each version of the format, which every later release must read. Never regenerate one.

use jiff::civil::date;

use super::*;

pub const VERSION_1: &[u8] = include_bytes!("../../../tests/fixtures/arcade-v1.db");

#[test]
fn a_version_1_database_opens_whole() {
    let folder = folder();
    fs::write(folder.path().join("arcade.db"), VERSION_1).unwrap();
    let mut store = Store::open(folder.path());
    assert_eq!((store.take_notices(), store.trouble()), (vec![], None));
    assert_eq!(schema::check_whole(&raw(folder.path())), Ok(()));

    assert_eq!(names(&mut store), ["Zoë", "美咲"]);
    let zoe = store.sign_in(None).id;
    assert_eq!(store.preferences(zoe).unwrap().0, [("hat".into(), "witch".into())].into());
    let top = store.leaderboard(&board(), zoe).unwrap().top;
    let rows: Vec<_> = top.iter().map(|row| (row.name.as_str(), row.score)).collect();
    assert_eq!(rows, [("美咲", 20), ("Zoë", 12)]);
    let best = RoundRecord { id: top[1].round, finished_at: Some(at(2)), ..round(zoe, 12) };
    assert_eq!(store.round(best.id).unwrap(), Some(best));
    assert_eq!(store.personal(&board(), zoe).unwrap().recent, [9, 12]);
    assert_eq!(store.bests(zoe).unwrap()[&LeaderboardKey { speed: 70, ..board() }], 30);
    let score = Total { mode: MODE, name: "score".into(), best: 30, sum: 56, count: 4 };
    assert_eq!(store.totals(zoe).unwrap()[2], score);
    assert_eq!(store.night_rounds(date(2026, 10, 31)).unwrap()[0].1.outcome.score, 5);
    assert_eq!(store.last_round(zoe).unwrap().unwrap().origin, Origin::Challenge { to_beat: 15 });
    let [unfinished] = &store.unfinished(zoe).unwrap()[..] else { panic!("expected one") };
    assert_eq!(unfinished, &RoundRecord { id: unfinished.id, played: 1500, ..round(zoe, 2) });

    let sql = "SELECT * FROM rounds";
    let all: Vec<_> = store.read(|db| db.rows(sql, [], RoundRecord::from_row)).unwrap();
    assert_eq!(all.len(), 9);
    // Its rounds have one move each, on one seed, and the first of them has no medal.
    assert_eq!((store.tickets_won(zoe), store.unpaid_rounds()), (Ok(0), Ok(vec![])));
}

#[test]
fn a_version_2_database_opens_whole() {
    let folder = folder();
    let fixture = include_bytes!("../../../tests/fixtures/arcade-v2.db");
    fs::write(folder.path().join("arcade.db"), fixture).unwrap();
    let mut store = Store::open(folder.path());
    assert_eq!((store.take_notices(), store.trouble()), (vec![], None));
    assert_eq!(schema::check_whole(&raw(folder.path())), Ok(()));

    assert_eq!(names(&mut store), ["Bo", "Zoë"]);
    let (zoe, bo) = (store.sign_in(None).id, store.players().unwrap()[0].id);
    let chosen = store.preferences(zoe).unwrap().0;
    let keys = ["face:portrait", "face:colour", "aid:game_speed", "bought:hat-party", "wear:hat"];
    assert_eq!(keys.map(|key| chosen[key].as_str()), ["face-owl", "pink", "90", "60", "hat-party"]);
    assert_eq!(store.last_round(zoe).unwrap().unwrap().seats, [None, Some(bo), None, None]);
    assert_eq!([zoe, bo].map(|it| store.tickets_won(it).unwrap()), [97, 1]);
}
