//! Doors, lives, bosses and offers.

use super::*;

/// Through `door` and out again, with the expert's sweets and a target that they are `percent` of.
fn visit(mut door: Door, ids: &[&str], percent: i64) -> Hosted<Run> {
    let play = |door| {
        let (mut round, mut dice) = (Hosted::new(at_the_door(3, door, hand(ids))), Dice::new(0));
        round.play(Move::Enter(0)).unwrap();
        while round.onward_move().is_none() {
            take_turn(&mut round, &Style::routine(Skill::Expert), &mut dice, |_, _| {});
        }
        round
    };
    door.target = i64::from(play(door).score()) * 100 / percent;
    let mut round = play(door);
    round.play(Move::Leave).unwrap();
    round
}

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

fn stages(seed: u32, is_quiet: bool) -> Vec<Run> {
    let run = Run::new(Climb::new(seed, VERSIONS, 1, is_quiet, &GAMES));
    let (mut round, mut dice, mut seen) = (Hosted::new(run), Dice::new(0), Vec::new());
    let mut climber = Climber::new(Skill::Expert, Picks::AtRandom, 1);
    while !round.is_over() {
        seen.extend(round.part().is_none().then(|| round.rules().clone()));
        climber.step(&mut round, &mut dice);
    }
    seen
}

#[test]
fn a_quiet_climb_has_no_timed_room_nor_a_charm_for_one() {
    for run in (0..20).flat_map(|seed| stages(seed, true)) {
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
    for run in (0..20).flat_map(|seed| stages(0xff00_0000 + seed, false)) {
        if let RunStage::Offer(charms) = run.stage() {
            assert_eq!(charms.iter().filter(|charm| charm.group.is_none()).count(), charms.len());
        }
    }
}

/// Saved runs and their codes rely on this. To change it, give the new charm or game a later `since`.
#[test]
fn a_seed_always_gives_the_same_run() {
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
