//! Lives, offers, and the ways in which rooms and runs end.

use super::{
    super::{ROOMS, Stair, payment::MOST, stamp_tally},
    rooms::*,
    *,
};
use crate::round::{Act, HostRules};

#[test]
fn falling_short_costs_one_to_three_lives_and_the_skull_triples_that() {
    let lives = |ids, percent| visit(door("table"), ids, percent).rules().lives();
    assert_eq!(
        [100, 95, 75, 74, 50, 49, 1].map(|percent| lives(&[], percent)),
        [9, 8, 8, 7, 7, 6, 6]
    );
    assert_eq!([100, 95, 60, 10].map(|percent| lives(&["skull"], percent)), [9, 6, 3, 0]);
}

#[test]
fn a_failed_room_is_left_behind_but_a_boss_is_not_and_gives_no_life_back() {
    for (twist, room, lives) in [("table", 1, 9), ("magpie", 0, 8)] {
        let mut round = visit(door(twist), &[], 90);
        round.play(Move::TakeNone).unwrap();
        assert_eq!((round.rules().room(), round.rules().lives()), (room, lives));
    }
}

#[test]
fn the_toadstool_grows_after_a_flawless_room_and_the_snail_after_a_boss() {
    let grown = |twist, percent| {
        let round = visit(door(twist), &["toadstool", "snail"], percent);
        round.rules().hand().0.iter().map(|held| held.grown).collect::<Vec<_>>()
    };
    assert_eq!(
        [grown("seance", 100), grown("magpie", 100), grown("magpie", 90)],
        [[1, 0], [0, 1], [0, 0]]
    );
}

#[test]
fn a_quiet_climb_has_no_timed_room_nor_a_charm_for_one() {
    for run in (0..20).flat_map(|seed| stages(Climb::new(seed, VERSIONS, 1, true, &GAMES))) {
        match run.stage() {
            RunStage::Doors(doors) => assert!(doors.iter().all(|door| !door.rooms.timed)),
            RunStage::Offer(charms) => {
                assert!(charms.iter().all(|charm| !charm.concerns(GAMES[0])))
            }
            _ => {}
        }
    }
}

#[test]
fn a_first_run_offers_only_the_simplest_dozen() {
    assert_eq!(CHARMS.iter().filter(|charm| charm.group.is_none()).count(), 12);
    for run in
        (0..20).flat_map(|seed| stages(Climb::new(FIRST_RUN + seed, VERSIONS, 1, false, &GAMES)))
    {
        if let RunStage::Offer(charms) = run.stage() {
            assert_eq!(charms.iter().filter(|charm| charm.group.is_none()).count(), charms.len());
        }
    }
}

/// Saved runs and their codes rely on this. To change a rule, add a version.
#[test]
fn a_seed_always_gives_the_same_run_by_the_first_rules() {
    let told = [(1, false), (3, false), (5, false), (2, true)].map(|(moon, is_quiet)| {
        let mut climber = Climber::new(Skill::Expert, Picks::AtRandom, moon);
        (climber.version, climber.is_quiet) = (1, is_quiet);
        let round = climber.climb(1031);
        let (run, steps) = (round.rules(), round.steps().len());
        let held: Vec<_> = run.hand().0.iter().map(|held| held.charm.id).collect();
        format!(
            "{} in room {} of {} after {steps}: {}",
            round.score(),
            run.room(),
            run.boss().target,
            held.join(" ")
        )
    });
    assert_eq!(
        told,
        [
            "4885 in room 8 of 690 after 293: spyglass cobweb spring sleeve teacup",
            "4735 in room 7 of 2060 after 232: spyglass cobweb spring mouse teacup",
            "1645 in room 5 of 1260 after 198: spyglass cobweb teacup mouse",
            "4920 in room 8 of 1030 after 202: snail sock eye crown yarn"
        ]
    );
}

/// Saved runs and their codes rely on this. To change a rule, add a version.
#[test]
fn a_seed_always_gives_the_same_run_by_the_second_rules() {
    let told = [(1, false, 0), (2, true, 1), (3, false, 2), (4, true, 3), (5, false, 5)].map(
        |(moon, is_quiet, cat)| {
            let mut climber = Climber::new(Skill::Expert, Picks::AtRandom, moon);
            (climber.version, climber.is_quiet, climber.cat, climber.climbs_on) =
                (2, is_quiet, &CATS[cat], true);
            // On the first moon it takes a run that is won, so as to cover the rooms past the lamp.
            let mut rounds = (1031..1100).map(|run| climber.climb(climber.seed(run)));
            let round = rounds.find(|round| moon > 1 || round.rules().is_won()).unwrap();
            let (run, steps) = (round.rules(), round.steps().len());
            let (score, room, target) = (round.score(), run.room(), run.boss().target);
            format!(
                "{score} in room {room} of {target} after {steps}: {}",
                ids(run.hand()).join(" ")
            )
        },
    );
    assert_eq!(
        told,
        [
            "8830 in room 11 of 4510 after 302: gull bat keys compass star",
            "6700 in room 6 of 6200 after 138: toadstool spyglass ivy matchbox skull",
            "4215 in room 5 of 960 after 164: yarn bat gull ribbon",
            "1630 in room 4 of 1380 after 101: longshot pumpkin wick skull eye",
            "1940 in room 5 of 900 after 129: drum fishbone skull cushion"
        ]
    );
}

#[test]
fn a_room_can_be_left_once_its_target_is_met_or_cannot_be() {
    let escapes_until_it_can_be_left = |target| {
        let mut round =
            Hosted::new(at_the_door(0, Door { target, ..door("patch") }, hand(&["pumpkin"])));
        round.play(Move::Enter(0)).unwrap();
        (0..24).find(|escaped| {
            round.advance(escaped * 1000);
            round.play(Move::LeaveNow).is_ok()
        })
    };
    assert_eq!([250, 240, 100].map(escapes_until_it_can_be_left), [Some(0), Some(1), Some(15)]);

    let (mut round, mut dice) = (enter("table", &[], 0), Dice::new(0));
    while round.play(Move::LeaveNow).is_err() {
        take_turn(&mut round, &Style::routine(Skill::Expert), &mut dice, |_, _| {});
    }
    assert_eq!((round.score(), round.rules().stairs()), (100, &[Stair::Passed][..]));
}

#[test]
fn a_lost_run_says_what_ended_it() {
    let round = visit(door("table"), &["skull"], 10);
    let run = round.rules();
    assert_eq!((run.defeat().unwrap().door.id(), run.stairs()), ("table", &[Stair::FellShort][..]));
    assert_eq!(visit(door("table"), &[], 10).rules().defeat(), None);
}

#[test]
fn climbing_on_from_the_lamp_changes_neither_the_win_nor_the_score_and_comes_to_an_end() {
    let (_, mut round) = climbed_until(|run| *run.stage() == RunStage::Lamp);
    let (at_lamp, held) = (round.outcome(), ids(round.rules().hand()));
    assert!(held.iter().chain(&["sooty"]).all(|id| at_lamp.tallies[&stamp_tally(id)] == 1));

    let (mut climber, mut dice) = (Climber::new(Skill::Expert, Picks::Well, 1), Dice::new(0));
    climber.climbs_on = true;
    while !round.is_over() {
        climber.step(&mut round, &mut dice);
    }
    let end = round.outcome();
    assert!(round.rules().is_won() && round.rules().defeat().is_some());
    assert_eq!((end.score, end.tie_breaks), (at_lamp.score, at_lamp.tie_breaks));
    assert_eq!(["won", "rooms", "bosses"].map(|it| end.tallies[it]), [1, 9, 3]);
    assert!(end.tallies["height"] > at_lamp.tallies["height"]);
}

#[test]
fn targets_past_the_lamp_rise_by_three_fifths_until_no_hand_could_meet_them() {
    let target = |room| fresh(0).climb().target(room, 100);
    assert_eq!(target(ROOMS), target(ROOMS - 1) * 8 / 5);
    // The longest room is a boss's 40 cats, 32 cards and 8 numbers.
    assert!(target(1000) > 80 * MOST && target(1000) < i32::MAX.into());
}

#[test]
fn stopping_with_the_last_target_met_is_a_win() {
    let (_, mut round) = climbed_until(|run| {
        run.room() == ROOMS - 1 && run.part().is_some() && run.visit().unwrap().is_passed()
    });
    round.act(Act::Stop).unwrap();
    assert!(round.rules().is_won());
}
