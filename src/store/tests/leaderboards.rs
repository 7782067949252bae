use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use super::*;

#[test]
fn the_own_row_is_given_even_outside_the_top_ten() {
    let folder = folder();
    let (mut store, ann) = open(folder.path());
    assert_eq!(store.leaderboard(&board(), ann).unwrap(), Leaderboard::default());
    play(&mut store, ann, 0);
    for score in 1..=11 {
        let rival = store.add_player(&name(&format!("Rival {score}"))).unwrap();
        play(&mut store, rival.id, score);
    }
    let Leaderboard { top, own } = store.leaderboard(&board(), ann).unwrap();
    assert_eq!((top.len(), top[0].name.as_str(), top[9].rank), (10, "Rival 11", 10));
    assert_eq!(own.map(|row| (row.rank, row.player)), Some((12, ann)));
}

#[test]
fn slowed_rounds_rank_apart_and_unranked_ones_not_at_all() {
    let folder = folder();
    let (mut store, ann) = open(folder.path());
    let unranked = RoundRecord { ranked: false, ..round(ann, 99) };
    store.finish(&unranked);
    store.finish(&RoundRecord { speed: 70, ..round(ann, 50) });
    play(&mut store, ann, 5);
    assert_eq!(
        store.bests(ann).unwrap(),
        [(board(), 5), (LeaderboardKey { speed: 70, ..board() }, 50)].into()
    );
    assert_eq!((scores(&mut store, ann), store.placing(unranked.id).unwrap()), (vec![5], None));
}

/// Few distinct values, so that every tie-break is needed often.
#[test]
fn boards_and_placings_agree_with_a_plain_sort() {
    let folder = folder();
    let (mut store, ann) = open(folder.path());
    let players = ["Ann", "Bo", "Cy", "Di"].map(|text| store.sign_in(Some(&name(text))).id);
    let mut dice = Xoshiro256PlusPlus::seed_from_u64(31);
    let mut played: Vec<RoundRecord> = Vec::new();
    let best_first = |rounds: &[RoundRecord]| {
        let mut rounds = rounds.to_vec();
        rounds.sort_by_key(|r| (-r.outcome.score, r.outcome.tie_breaks, r.finished_at));
        rounds
    };
    let first_of_each = |mut rounds: Vec<RoundRecord>| {
        let mut seen = std::collections::BTreeSet::new();
        rounds.retain(|round| seen.insert(round.player));
        rounds
    };
    let ids = |rounds: &[RoundRecord]| rounds.iter().map(|round| round.id).collect::<Vec<_>>();
    let shown = |rows: &[Row]| rows.iter().map(|row| row.round).collect::<Vec<_>>();

    for turn in 0..120 {
        let mut new = round(players[dice.random_range(0..4)], dice.random_range(-1..2));
        new.outcome.tie_breaks = [dice.random_range(0..2), dice.random_range(0..2)];
        new.finished_at = Some(at(turn / 3 - dice.random_range(0..3)));
        store.finish(&new);
        played.push(new.clone());

        let sorted = best_first(&played);
        let standings = first_of_each(sorted.clone());
        assert_eq!(shown(&store.leaderboard(&board(), ann).unwrap().top), ids(&standings));
        let ahead = sorted.into_iter().take_while(|round| round.id != new.id);
        let (own, others): (Vec<_>, Vec<_>) = ahead.partition(|round| round.player == new.player);
        let expected = Placing {
            own_rank: own.len() as u32 + 1,
            rank: first_of_each(others).len() as u32 + 1,
            players: standings.len() as u32,
            personal_best: own.is_empty(),
        };
        assert_eq!(store.placing(new.id).unwrap(), Some(expected));
    }

    played.retain(|round| round.player == ann);
    let personal = store.personal(&board(), ann).unwrap();
    assert_eq!(personal.played as usize, played.len());
    assert_eq!(shown(&personal.best), ids(&best_first(&played)[..10]));
    played.sort_by_key(|round| round.finished_at);
    let recent: Vec<_> = played[played.len() - 20..].iter().map(|r| r.outcome.score).collect();
    assert_eq!(personal.recent, recent);
}
