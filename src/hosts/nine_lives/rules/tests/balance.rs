//! The figures in `docs/balance.md`. The ignored tests give them in full.

use super::{
    climber::{Climber, Picks},
    players::Skill::{Beginner, Expert},
    *,
};
use crate::round::{Round, Seed};

const IN_FULL: Seed = 1000;

fn check(what: &str, measured: f64, limit: impl std::ops::RangeBounds<f64> + std::fmt::Debug) {
    println!("{what}: {measured:.1}");
    assert!(limit.contains(&measured), "{what}: {measured} is not in {limit:?}");
}

fn the_table(seeds: Seed) {
    let mut beginner = Climber::new(Beginner, Picks::AtRandom, 1);
    let rooms: Vec<_> = (0..seeds).map(|seed| beginner.climb(seed).rules().room()).collect();
    let reaches =
        |room| 100. * rooms.iter().filter(|it| **it >= room).count() as f64 / f64::from(seeds);
    check("the beginner wins moon 1", reaches(9), 10.0..=30.);
    check("the beginner reaches floor 2", reaches(3), 80.0..);
    let expert = |picks, moon| Climber::new(Expert, picks, moon).wins(seeds);
    check("the expert wins moon 1", expert(Picks::Well, 1), 75.0..);
    check("the expert wins moon 5", expert(Picks::Well, 5), 10.0..=30.);
    let (well, at_random) = (expert(Picks::Well, 3), expert(Picks::AtRandom, 3));
    check(
        &format!("on moon 3, picking well ({well:.1}) over picking at random"),
        well - at_random,
        20.0..,
    );
    check("the expert wins moon 3 with no charms", expert(Picks::Nothing, 3), 0.0..=0.);
}

#[test]
fn quickly() {
    the_table(60);
}

#[test]
#[ignore = "takes minutes"]
fn in_full() {
    the_table(IN_FULL);
}

#[test]
#[ignore = "takes minutes"]
fn each_moon_is_harder_on_either_climb() {
    let mut easier = [100.; 2];
    for moon in 1..=5 {
        for is_quiet in [false, true] {
            let mut expert = Climber::new(Expert, Picks::Well, moon);
            expert.is_quiet = is_quiet;
            let wins = expert.wins(IN_FULL);
            check(
                &format!("moon {moon}, quiet {is_quiet}"),
                wins,
                5.0..easier[usize::from(is_quiet)],
            );
            easier[usize::from(is_quiet)] = wins;
        }
    }
}

#[test]
#[ignore = "takes minutes"]
fn no_game_is_the_one_to_lean_on() {
    let mut wins =
        GAMES.map(|rooms| Climber::new(Expert, Picks::LeaningOn(rooms), 3).wins(IN_FULL));
    println!("leaning on the cat, the cards and the number: {wins:.1?}");
    wins.sort_by(f64::total_cmp);
    check("the spread", wins[2] - wins[0], ..=15.);
}

#[test]
#[ignore = "takes minutes"]
fn no_gift_decides_a_run() {
    let mut expert = Climber::new(Expert, Picks::Well, 3);
    let without = expert.wins(IN_FULL);
    let moved = |charm| {
        expert.gift = Some(charm);
        (charm.id, expert.wins(IN_FULL) - without)
    };
    let mut moves: Vec<_> = CHARMS.iter().map(moved).collect();
    moves.sort_by(|a, b| a.1.total_cmp(&b.1));
    println!("what each gift adds to {without:.1}: {moves:.1?}");
    assert!(moves.iter().all(|(_, by)| by.abs() < 20.));
}

#[test]
#[ignore = "takes minutes"]
fn runs_last_and_score_as_the_manual_says() {
    for (skill, picks) in [(Beginner, Picks::AtRandom), (Expert, Picks::Well)] {
        let mut climber = Climber::new(skill, picks, 1);
        let runs: Vec<_> = (0..IN_FULL).map(|seed| climber.climb(seed)).collect();
        let mut scores: Vec<_> = runs.iter().map(Round::score).collect();
        scores.sort_unstable();
        let minutes =
            runs.iter().map(|run| f64::from(run.now())).sum::<f64>() / 6e4 / f64::from(IN_FULL);
        println!(
            "{skill:?}: scores by tenths {:?}",
            scores.iter().step_by(100).collect::<Vec<_>>()
        );
        check("minutes in rooms", minutes, 3.0..=12.);
    }
}

/// What `ids` add to the expert's sweets behind `door`, at the start of a run.
fn adds(ids: &[&str], door: Door) -> f64 {
    let mut expert = Climber::new(Expert, Picks::Well, 1);
    let mut pays = |ids| expert.expects(&fresh(0), door, &hand(ids));
    pays(ids) - pays(&[])
}

#[test]
fn some_pairs_are_worth_more_together() {
    for (pair, twist) in [
        (["fishbone", "cobweb"], "patch"),
        (["bell", "whiskers"], "patch"),
        (["lantern", "broom"], "patch"),
        (["bat", "ribbon"], "table"),
        (["spyglass", "dice"], "table"),
        (["horseshoe", "halo"], "table"),
        (["matchbox", "wick"], "seance"),
        (["planchette", "eye"], "seance"),
        (["star", "mirror"], "patch"),
    ] {
        let apart: f64 = pair.iter().map(|id| adds(&[id], door(twist))).sum();
        check(
            &format!("{pair:?} together, over {apart:.0} apart"),
            adds(&pair, door(twist)) / apart,
            1.2..,
        );
    }
}

#[test]
fn every_charm_helps_in_some_build() {
    let (mut expert, mut unproven) = (Climber::new(Expert, Picks::Well, 3), Vec::from_iter(CHARMS));
    for seed in 0..10 {
        let mut round = crate::round::Hosted::new(Run::new(Climb::new(seed, 1, 3, false, &GAMES)));
        let mut dice = crate::round::Dice::new(seed);
        while !round.is_over() {
            let run = round.rules();
            if let super::super::RunStage::Doors(doors) = run.stage() {
                unproven.retain(|&charm| {
                    let mut more = run.hand().clone();
                    more.0.push(Held { charm, grown: run.room() as i64 / 3 });
                    let mut pays = |door, hand| expert.expects(run, door, hand);
                    !doors.iter().any(|&door| pays(door, &more) > 1.1 * pays(door, run.hand()))
                });
            }
            expert.step(&mut round, &mut dice);
        }
    }
    assert_eq!(unproven, [] as [&Charm; 0]);
}
