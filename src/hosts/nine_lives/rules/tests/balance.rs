//! The figures in `docs/developing/balance.md`. The ignored tests give them in full, and the rest
//! are quick checks of the same limits on fewer runs.

use std::{fmt::Debug, ops::RangeBounds};

use super::{
    super::{MOONS, Outlook, ROOMS, ROOMS_A_FLOOR, forecast, payment::MOST, rehearsal::Rehearsals},
    *,
};

const IN_FULL: Seed = 1000;
/// Most comparisons are made on this moon.
const MIDDLE_MOON: u8 = 3;

/// Prints each figure, and fails at the end if any was outside its limit.
#[derive(Default)]
struct Table(Vec<String>);

impl Table {
    fn check(&mut self, what: &str, measured: f64, limit: impl RangeBounds<f64> + Debug) {
        println!("{what}: {measured:.1}");
        if !limit.contains(&measured) {
            self.0.push(format!("{what}: {measured} is not in {limit:?}"));
        }
    }

    fn of(rows: impl FnOnce(&mut Self)) {
        let mut table = Self::default();
        rows(&mut table);
        table.finish();
    }

    fn finish(self) {
        assert_eq!(self.0, [""; 0]);
    }
}

fn expert(moon: u8) -> Climber {
    Climber::new(Skill::Expert, Picks::Well, moon)
}

fn percent(part: usize, whole: usize) -> f64 {
    100. * part as f64 / whole as f64
}

fn beginner_rows(table: &mut Table, runs: Seed) {
    let [with_cats, quiet] = [false, true].map(|is_quiet| {
        let mut beginner = Climber::new(Skill::Beginner, Picks::AtRandom, 1);
        beginner.is_quiet = is_quiet;
        Vec::from_iter((0..runs).map(|run| beginner.climb(beginner.seed(run)).rules().room()))
    });
    let reach = |rooms: &[usize], room| {
        percent(rooms.iter().filter(|&&it| it >= room).count(), rooms.len())
    };
    let wins = reach(&with_cats, ROOMS);
    table.check("the beginner wins moon 1", wins, 15.0..=35.);
    table.check("the beginner reaches floor 2", reach(&with_cats, ROOMS_A_FLOOR), 80.0..);
    table.check("the beginner wins quiet moon 1", reach(&quiet, ROOMS), wins - 12.0..=wins + 12.);
}

/// Returns the expert's wins on the middle moon.
fn moon_rows(table: &mut Table, runs: Seed) -> f64 {
    let wins = Vec::from_iter((1..=MOONS).map(|moon| expert(moon).wins(runs)));
    table.check("the expert wins moon 1", wins[0], 80.0..);
    for (moon, pair) in (2..).zip(wins.windows(2)) {
        table.check(&format!("the expert wins moon {moon}"), pair[1], ..pair[0]);
    }
    table.check("the expert wins the last moon", wins[wins.len() - 1], 10.0..=30.);
    for (moon, wins) in (1..).zip(&wins) {
        let mut quiet = expert(moon);
        quiet.is_quiet = true;
        table.check(
            &format!("the expert wins quiet moon {moon}"),
            quiet.wins(runs),
            wins - 12.0..=wins + 12.,
        );
    }
    wins[usize::from(MIDDLE_MOON) - 1]
}

fn choice_rows(table: &mut Table, runs: Seed, wins: f64) {
    let (mut hoarder, mut blind) = (expert(MIDDLE_MOON), expert(MIDDLE_MOON));
    (hoarder.spends_fish, blind.takes_first_door) = (false, true);
    table.check("never spending fish", hoarder.wins(runs), ..=wins - 10.);
    table.check("always taking the first door", blind.wins(runs), ..=wins - 10.);
}

fn cat_rows(table: &mut Table, runs: Seed, wins: f64) {
    for cat in &CATS[1..] {
        let mut expert = expert(MIDDLE_MOON);
        expert.cat = cat;
        table.check(cat.id, expert.wins(runs), wins - 15.0..=wins + 15.);
    }
}

fn chasing_rows(table: &mut Table, rooms: Seed) {
    let mut rehearsals = Rehearsals::new(rooms);
    for (twist, ids) in [
        ("patch", ["drum", "bait", "cushion"]),
        ("table", ["ladder", "seesaw", "longshot"]),
        ("seance", ["ivy", "snuffer", "ember"]),
    ] {
        let door = door(twist);
        let visit = fresh(0).visit_behind(door, &hand(&ids));
        let styles =
            [rehearsals.best_style(&visit, &door, Skill::Expert), Style::routine(Skill::Expert)];
        let [chased, routine] =
            styles.map(|style| rehearsals.total(&visit, &door, &visit.modifiers(&door), &style));
        table.check(
            &format!("{ids:?} played for, over routine"),
            chased as f64 / routine as f64,
            1.5..,
        );
    }
}

/// The expert plays each moon in turn. Each door that it enters is forecast first.
fn forecast_rows(table: &mut Table, runs: Seed) {
    let (mut rehearsals, mut results) = (Rehearsals::new(forecast::TAKES), Vec::new());
    let mut experts = Vec::from_iter((1..=MOONS).map(expert));
    for run in 0..runs {
        let expert = &mut experts[(run % Seed::from(MOONS)) as usize];
        let (mut at_the_door, mut called) = (None, None);
        let mut watch = |run: &Run| match (run.stage(), run.visit()) {
            (RunStage::Room(_), Some(visit)) => {
                if let Some(before) = at_the_door.take() {
                    called = Some(rehearsals.forecast(&before, visit.door, run.hand()).outlook);
                }
            }
            (_, visit) => {
                results.extend(called.take().zip(visit.map(|visit| visit.is_passed())));
                at_the_door = Some(run.clone());
            }
        };
        let round = expert.climb_watched(expert.seed(run), &mut watch);
        watch(round.rules());
    }
    for (outlook, limit) in [
        (Outlook::Safe, 85.0..=100.),
        (Outlook::Close, 0.0..=100.),
        (Outlook::OutOfReach, 0.0..=10.),
    ] {
        let called = results.iter().filter(|it| it.0 == outlook);
        let (passed, all) = (called.clone().filter(|it| it.1).count(), called.count());
        table.check(
            &format!("passed, of {all} rooms called {outlook:?}"),
            percent(passed, all),
            limit,
        );
    }
}

#[test]
#[ignore = "takes minutes"]
fn in_full() {
    Table::of(|table| {
        beginner_rows(table, IN_FULL);
        let wins = moon_rows(table, IN_FULL);
        choice_rows(table, IN_FULL, wins);
        cat_rows(table, IN_FULL, wins);
        chasing_rows(table, IN_FULL);
        forecast_rows(table, IN_FULL);
    });
}

#[test]
fn a_beginner_sometimes_wins_the_first_moon() {
    Table::of(|table| beginner_rows(table, 200));
}

#[test]
fn the_expert_mostly_wins_the_first_moon_and_seldom_the_last() {
    Table::of(|table| {
        table.check("the expert wins moon 1", expert(1).wins(20), 80.0..);
        table.check("the expert wins the last moon", expert(MOONS).wins(50), 10.0..=30.);
    });
}

#[test]
fn the_charms_that_change_play_pay_for_it() {
    Table::of(|table| chasing_rows(table, 100));
}

#[test]
fn forecasts_come_true() {
    Table::of(|table| forecast_rows(table, 25));
}

/// The medals are set from these scores.
#[test]
#[ignore = "takes minutes"]
fn typical_runs_of_the_first_moon() {
    for (skill, picks) in [
        (Skill::Beginner, Picks::AtRandom),
        (Skill::Beginner, Picks::Well),
        (Skill::Expert, Picks::Well),
    ] {
        let mut climber = Climber::new(skill, picks, 1);
        climber.climbs_on = true;
        let runs =
            Vec::from_iter((0..IN_FULL).map(|run| climber.climb(climber.seed(run)).outcome()));
        let (mut scores, mut heights): (Vec<_>, Vec<_>) =
            runs.iter().map(|it| (it.score, it.tallies["height"])).unzip();
        scores.sort_unstable();
        heights.sort_unstable();
        for percentile in [10, 25, 50, 75, 90, 100] {
            let at = (runs.len() - 1) * percentile / 100;
            let (score, height) = (scores[at], heights[at]);
            println!(
                "{skill:?}, {picks:?}, percentile {percentile}: score {score}, height {height}"
            );
        }
        let capped = scores.iter().filter(|&&score| i64::from(score) == MOST).count();
        Table::of(|table| table.check("scores at the cap", percent(capped, runs.len()), ..10.));
    }
}

#[test]
fn some_pairs_are_worth_more_together() {
    let mut rehearsals = Rehearsals::new(50);
    let mut table = Table::default();
    for (pair, twist) in [
        (["fishbone", "cobweb"], "patch"),
        (["bell", "whiskers"], "patch"),
        (["lantern", "broom"], "patch"),
        (["drum", "spring"], "patch"),
        (["star", "mirror"], "patch"),
        (["bat", "ribbon"], "table"),
        (["spyglass", "dice"], "table"),
        (["horseshoe", "halo"], "table"),
        (["matchbox", "wick"], "seance"),
        (["planchette", "eye"], "seance"),
        (["ivy", "ember"], "seance"),
    ] {
        let mut pays = |ids: &[&str]| -> i64 {
            rehearsals
                .sweets(&fresh(0).visit_behind(door(twist), &hand(ids)), Skill::Expert)
                .iter()
                .sum()
        };
        let bare = pays(&[]);
        let apart: i64 = pair.iter().map(|id| pays(&[id]) - bare).sum();
        table.check(
            &format!("{pair:?} together, over apart"),
            (pays(&pair) - bare) as f64 / apart as f64,
            1.2..,
        );
    }
    table.finish();
}

/// Each must add a tenth to some hand that the expert really holds, behind some door.
#[test]
fn every_charm_that_pays_in_sweets_helps_some_hand() {
    let mut unproven = Vec::from_iter(CHARMS.iter().filter(|charm| charm.id != "rod"));
    let (mut climber, mut judge) = (expert(MIDDLE_MOON), expert(MIDDLE_MOON));
    for seed in 0..10 {
        climber.climb_watched(seed, |run| {
            let RunStage::Doors(doors) = run.stage() else { return };
            unproven.retain(|&charm| {
                let mut more = run.hand().clone();
                more.insert_sensibly(Held { grown: run.room() as i64 / 3, ..Held::new(charm) });
                let mut pays = |door, hand| judge.expects(run, door, hand);
                !doors.iter().any(|&door| pays(door, &more) > 1.1 * pays(door, run.hand()))
            });
        });
    }
    assert_eq!(unproven, [] as [&Charm; 0]);
}
