use jiff::civil::date;

use super::*;

fn night(player: PlayerId, day: i8, score: i32) -> RoundRecord {
    let origin = Origin::Night { date: date(2026, 10, day), scored: true };
    RoundRecord { origin, ranked: false, finished_at: Some(at(9)), ..round(player, score) }
}

#[test]
fn a_round_comes_back_exactly_as_it_was_saved() {
    let folder = folder();
    let (mut store, ann) = open(folder.path());
    let date = date(2026, 10, 31);
    for origin in [
        Origin::Fresh,
        Origin::Seeded,
        Origin::Challenge { to_beat: -3 },
        Origin::Night { date, scored: true },
        Origin::Night { date, scored: false },
    ] {
        let round = RoundRecord { origin, finished_at: Some(Timestamp::now()), ..round(ann, -1) };
        store.finish(&round);
        assert_eq!(store.round(round.id).unwrap().as_ref(), Some(&round));
        assert_eq!(store.last_round(ann).unwrap(), Some(round));
    }
}

#[test]
fn unfinished_rounds_are_offered_to_their_player_newest_first() {
    let folder = folder();
    let (mut store, ann) = open(folder.path());
    let bo = store.add_player(&name("Bo")).unwrap().id;
    let (older, mut newer) = (round(ann, 1), round(ann, 2));
    store.save_progress(&older);
    store.save_progress(&newer);
    newer.clock += 500;
    newer.steps.push(Step { at: 1900, act: Act::Play(0) });
    store.save_progress(&newer);
    assert_eq!(store.unfinished(ann).unwrap(), []);
    drop(store);

    let (mut store, _) = open(folder.path());
    assert_eq!(store.unfinished(ann).unwrap(), [newer, older]);
    assert_eq!(store.unfinished(bo).unwrap(), []);
    assert_eq!((store.last_round(ann).unwrap(), scores(&mut store, ann)), (None, vec![]));
}

#[test]
fn a_discarded_round_is_gone_with_its_lock() {
    let folder = folder();
    let (mut store, ann) = open(folder.path());
    let locks = || fs::read_dir(folder.path().join("locks")).unwrap().count();
    let (before, round) = (locks(), round(ann, 1));
    store.save_progress(&round);
    store.discard(round.id);
    assert_eq!(
        (store.round(round.id).unwrap(), store.claim(round.id).unwrap(), locks()),
        (None, None, before)
    );
}

#[test]
fn a_finished_round_is_counted_once_and_never_changes() {
    let folder = folder();
    let (mut store, ann) = open(folder.path());
    let mut round = round(ann, 5);
    store.save_progress(&round);
    store.finish(&round);
    round.outcome.score = 99;
    store.finish(&round);
    store.save_progress(&round);
    store.discard(round.id);
    assert_eq!(scores(&mut store, ann), [5]);
    assert_eq!(store.personal(&board(), ann).unwrap().played, 1);
    assert!(store.totals(ann).unwrap().iter().all(|total| total.count == 1));
}

#[test]
fn totals_count_only_rounds_on_a_fresh_seed_at_any_speed() {
    let folder = folder();
    let (mut store, ann) = open(folder.path());
    store.finish(&round(ann, 4));
    store.finish(&RoundRecord { speed: 50, ..round(ann, 10) });
    store.finish(&night(ann, 31, -1));
    store.finish(&night(ann, 31, 500));
    store.finish(&RoundRecord { origin: Origin::Seeded, ..round(ann, 500) });
    store.finish(&RoundRecord { origin: Origin::Challenge { to_beat: 1 }, ..round(ann, 500) });
    store.save_progress(&round(ann, 500));
    let total =
        |name: &str, best, sum| Total { mode: MODE, name: name.into(), best, sum, count: 2 };
    let expected = [total("caught", 3, 6), total("rounds", 1, 2), total("score", 10, 14)];
    assert_eq!(store.totals(ann).unwrap(), expected);
}

#[test]
fn a_hosts_parts_count_for_each_seat_and_a_removed_player_blocks_nothing() {
    let (folder, other) = (folder(), folder());
    let (mut store, ann) = open(folder.path());
    let [bo, cy] = ["Bo", "Cy"].map(|it| store.add_player(&name(it)).unwrap().id);
    let mut credits = crate::round::Credits::default();
    for (seat, caught) in [(0, 2), (0, 5), (1, 9), (2, 9), (7, 9)] {
        credits.add(Some(seat), MODE.game(), &[("caught".into(), caught)].into());
    }
    let mut evening = RoundRecord { seats: [Some(bo), Some(cy), None, None], ..round(ann, 1) };
    evening.outcome.tallies = credits.tallies();
    store.remove_player(cy).unwrap();
    store.finish(&evening);
    assert_eq!((store.trouble(), store.totals(ann).unwrap().len()), (None, 2));

    let mut imported = Store::open(other.path());
    imported.import(&Import::open(&folder.path().join("arcade.db")).unwrap(), |_| {}).unwrap();
    let mode = ModeId::new("cat:hosted");
    let total = || Ok(vec![Total { mode, name: "caught".into(), best: 5, sum: 7, count: 1 }]);
    assert_eq!([store.totals(bo), imported.totals(bo)], [total(), total()]);
}

#[test]
fn a_total_stops_at_the_largest_number() {
    let folder = folder();
    let (mut store, ann) = open(folder.path());
    for _ in 0..2 {
        let mut round = round(ann, 0);
        round.outcome.tallies.insert("caught".into(), i64::MAX);
        store.finish(&round);
    }
    assert_eq!((store.trouble(), store.totals(ann).unwrap()[0].sum), (None, i64::MAX));
}

#[test]
fn only_the_first_try_of_a_night_is_scored_even_across_copies() {
    let folder = folder();
    let ((mut one, ann), (mut two, _)) = (open(folder.path()), open(folder.path()));
    let bo = one.add_player(&name("Bo")).unwrap();
    let (first, second) = (night(ann, 31, 1), night(ann, 31, 2));
    one.save_progress(&first);
    two.finish(&second);
    assert_eq!(one.night_rounds(date(2026, 10, 31)).unwrap(), []);
    for round in [&first, &night(bo.id, 31, 3), &night(ann, 30, 4)] {
        one.finish(round);
    }

    let practice = Origin::Night { date: date(2026, 10, 31), scored: false };
    assert_eq!(one.round(second.id).unwrap().unwrap().origin, practice);
    let tonight = two.night_rounds(date(2026, 10, 31)).unwrap();
    assert_eq!((tonight.len(), &tonight[0].1, &tonight[1].0), (2, &first, &bo));
    let calendar: Vec<_> =
        two.nights_of(ann).unwrap().iter().map(|round| round.outcome.score).collect();
    assert_eq!(calendar, [4, 1]);
}

#[test]
fn a_row_of_nonsense_hides_no_other_round() {
    let folder = folder();
    let (mut store, ann) = open(folder.path());
    let (bad, good) = (round(ann, 1), round(ann, 2));
    for round in [&bad, &good] {
        store.save_progress(round);
        store.release(round.id);
    }
    raw(folder.path()).execute("UPDATE rounds SET seed = -1 WHERE id = ?", [bad.id]).unwrap();
    assert_eq!(store.unfinished(ann).unwrap(), [good]);
    assert!(matches!(&store.take_notices()[..], [notice] if notice.contains("left out")));
}

#[test]
fn a_failed_query_is_an_error_and_not_an_empty_answer() {
    let folder = folder();
    let (mut store, ann) = open(folder.path());
    play(&mut store, ann, 7);
    raw(folder.path()).execute("DROP TABLE bests", []).unwrap();
    assert!(store.leaderboard(&board(), ann).unwrap_err().to_string().contains("bests"));
}
