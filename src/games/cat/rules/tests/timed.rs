//! Easy and Hard.

use super::*;

fn place(hole: Hole) -> String {
    crate::games::cat::report::place(hole).to_lowercase()
}

#[test]
fn holes_are_named_by_their_place() {
    let places = [0, 4, 5, 7].map(|at| Hole::ALL[at]).map(|it| (it.row(), it.column(), place(it)));
    let expected = [(0, 0, "top left"), (1, 1, "centre"), (1, 2, "right"), (2, 1, "bottom")];
    assert_eq!(places, expected.map(|(row, column, name)| (row, column, name.to_owned())));
}

#[test]
fn cats_come_on_the_beat_until_time_is_up() {
    for (level, interval, count, last_stay) in [(EASY, 1000, 30, 1000), (HARD, 700, 29, 400)] {
        let cats: Vec<_> = waves(level, 1).flatten().collect();
        assert!(cats.iter().map(|cat| cat.appeared).eq((0..count).map(|nth| nth * interval)));
        assert!(cats.iter().all(|cat| cat.kind == Kind::Cat));
        assert_eq!(cats.last().map(|cat| cat.leaves - cat.appeared), Some(last_stay));
    }
}

#[test]
fn the_next_cat_takes_any_of_the_other_eight_holes_alike() {
    let mut counts = [[0; 9]; 9];
    for seed in 0..1000 {
        for pair in waves(EASY, seed).flatten().collect::<Vec<_>>().windows(2) {
            counts[pair[0].hole.index()][pair[1].hole.index()] += 1;
        }
    }
    for (from, row) in counts.iter().enumerate() {
        for (to, count) in row.iter().enumerate() {
            // 29,000 steps over 72 pairs: 403 each, give or take four standard deviations.
            let expected = if from == to { 0..=0 } else { 323..=483 };
            assert!(expected.contains(count), "{from} to {to}: {count}");
        }
    }
}

#[test]
fn a_cat_is_caught_only_once_and_the_next_is_not_hurried() {
    let mut round = start(EASY, 1);
    let hole = cat(&round).hole;
    round.play(Move(hole)).unwrap();
    round.advance(999);
    assert!(round.play(Move(hole)).is_err());
    assert_eq!((round.score(), cat(&round).caught), (1, Some(0)));
    assert_eq!(round.outcome().tallies["empty_swipes"], 0);
}

#[test]
fn a_double_click_is_forgiven_as_the_next_cat_comes() {
    let mut round = start(EASY, 1);
    let hole = cat(&round).hole;
    round.advance(999);
    round.play(Move(hole)).unwrap();
    round.advance(1100);
    assert!(round.play(Move(hole)).is_err());
    round.advance(1300);
    assert_eq!(round.play(Move(hole)).unwrap(), [Event::Missed(hole)]);
}

#[test]
fn an_empty_swipe_dazes_the_paw_for_250_ms() {
    let mut round = start(EASY, 1);
    round.play(Move(empty_hole(&round))).unwrap();
    round.advance(249);
    assert_eq!(round.rules().dazed_until(), Some(250));
    assert!(round.play(Move(cat(&round).hole)).is_err());
    round.advance(250);
    round.play(Move(cat(&round).hole)).unwrap();
    let outcome = round.outcome();
    assert_eq!((outcome.score, outcome.tie_breaks), (1, [1, 250]));
}

#[test]
fn a_pause_moves_the_cat_in_secret_and_keeps_its_clock_running() {
    let mut round = start(EASY, 1);
    let before = cat(&round);
    round.advance(300);
    assert!(round.act(Act::Pause).unwrap().is_empty());
    let hole = cat(&round).hole;
    assert_ne!(hole, before.hole);
    assert_eq!(cat(&round), Visitor { hole, ..before });
    assert_eq!(round.advance(310).of::<Event>(), [Event::Appeared { hole, kind: Kind::Cat }]);
    round.play(Move(hole)).unwrap();
    assert_eq!(round.outcome().tallies["best_reaction"], 310);
}

#[test]
fn every_cat_escapes_an_idle_player() {
    let mut round = start(HARD, 1);
    round.advance(Millis::MAX);
    let tallies = round.outcome().tallies;
    assert_eq!((round.is_over(), round.time_left(), tallies["escaped"]), (true, Some(0), 29));
    assert!(!tallies.contains_key("median_reaction"));
}

#[test]
fn only_a_whole_round_is_flawless() {
    let mut round = start(EASY, 1);
    for _ in 0..30 {
        assert_eq!(round.outcome().tallies["flawless"], 0);
        clear_wave(&mut round, 300);
    }
    assert_eq!(round.outcome().tallies["flawless"], 1);
}

#[test]
fn the_result_tells_reactions_and_the_slowest_hole() {
    let mut round = start(EASY, 1);
    round.play(Move(empty_hole(&round))).unwrap();
    clear_wave(&mut round, 300);
    let slowest = place(cat(&round).hole);
    clear_wave(&mut round, 500);
    round.act(Act::Stop).unwrap();

    let summary = |usual| {
        round
            .rules()
            .summary(&Tallies::from([("median_reaction".into(), usual)]), &Default::default())
    };
    let values: Vec<_> = summary(400).figures.into_iter().map(|figure| figure.value).collect();
    assert_eq!(values, ["2", "0", "66%", "400 ms", "300 ms"]);
    assert_eq!(summary(450).insights[0], "Your paw was 50 ms quicker than usual.");
    assert_eq!(summary(405).insights[0], "Your paw was as quick as usual.");
    assert_eq!(summary(380).insights[0], "Your paw was 20 ms slower than usual.");
    assert_eq!(summary(400).insights[1], format!("You were slowest at the {slowest} hole."));
}
