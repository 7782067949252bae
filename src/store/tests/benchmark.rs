//! Timings with many rounds stored. `docs/developing/performance.md` has the command and the
//! figures.

use std::hint::black_box;

use super::*;

/// A round of 60 moves. Every one is on the same board, and half are Ann's: the worst case.
fn typical(players: &[PlayerId], number: u32) -> RoundRecord {
    let player = if number.is_multiple_of(2) { 0 } else { 1 + number as usize % 19 };
    RoundRecord {
        steps: (0..60).map(|step| Step { at: step * 500, act: Act::Play(4) }).collect(),
        seed: rand::random(),
        finished_at: Some(at(number.into())),
        ..round(players[player], rand::random_range(0..100))
    }
}

/// Prints the median of `runs`.
fn time<T>(what: &str, runs: usize, mut work: impl FnMut() -> T) {
    let mut once = |_| {
        let start = Instant::now();
        black_box(work());
        start.elapsed()
    };
    let mut times: Vec<_> = (0..runs).map(&mut once).collect();
    times.sort();
    println!("  {what:<28} {:>9.2} ms", times[runs / 2].as_secs_f64() * 1000.0);
}

#[test]
#[ignore = "takes a while, and prints timings"]
fn store_benchmark() {
    for count in [10_000, 100_000] {
        let folder = folder();
        let (mut store, ann) = open(folder.path());
        let mut players = vec![ann];
        players.extend((1..20).map(|n| store.add_player(&name(&format!("P{n}"))).unwrap().id));
        drop(store);
        let mut db = raw(folder.path());
        let batch = db.transaction().unwrap();
        for number in 0..count {
            crate::store::rounds::save(&batch, &typical(&players, number)).unwrap();
        }
        batch.commit().unwrap();
        drop(db);
        let data = DataFolder::new(folder.path());
        println!("{count} rounds, {} MB", folders::size_of_file(&data.database()) / 1_000_000);

        time("open, sign in, close", 21, || open(folder.path()).0.unfinished(ann).unwrap());
        let (mut store, _) = open(folder.path());
        assert_eq!(store.personal(&board(), ann).unwrap().played, count / 2);
        time("leaderboard", 21, || store.leaderboard(&board(), ann).unwrap());
        time("personal", 21, || store.personal(&board(), ann).unwrap());
        time("bests, totals, nights", 21, || {
            (store.bests(ann).unwrap(), store.totals(ann).unwrap(), store.nights_of(ann).unwrap())
        });
        let going = typical(&players, 0);
        time("save_progress", 201, || {
            store.save_progress(&RoundRecord { clock: rand::random(), ..going.clone() });
        });
        time("finish", 21, || store.finish(&typical(&players, 0)));
        let last = play(&mut store, ann, -1);
        time("placing, in last place", 21, || store.placing(last).unwrap());
        time("check and back up", 3, || {
            backup::check_and_back_up(&raw(folder.path()), &data).unwrap();
        });
        time("fall back to memory", 3, || StandIn::new(&data, Fault::Full, &mut Vec::new()));
        let file = folder.path().join("export.db");
        time("export", 1, || store.write_copy(&file).unwrap());
        time("import into a new folder", 1, || {
            let (mut store, file) =
                (Store::open(&folder.path().join("new")), Import::open(&file).unwrap());
            assert!(store.preview(&file).unwrap().rounds >= count as usize);
            store.import(&file, |_| {}).unwrap();
        });
        let archive = Archive::open(folder.path()).unwrap();
        time("export as JSON", 3, || archive.write_json(None, std::io::sink()).unwrap());
    }
}
