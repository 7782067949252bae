//! Each boss does what its sentence says, and stands where it should.

use std::collections::BTreeSet;

use super::{
    super::{Attack, Event, Gain::Plus, ROOMS, Readiness},
    rooms::*,
    *,
};

/// Makes a number room whose boss also has this attack.
fn attacked(attack: Attack, target: i64, ids: &[&str]) -> Run {
    at_the_door(0, Door { second_rule: Some(attack), target, ..door("seance") }, hand(ids))
}

fn last_payment(run: Run) -> super::super::Payment {
    played(run).0.rules().visit().unwrap().purse.last_payment.clone().unwrap()
}

#[test]
fn the_owl_ends_the_room_when_three_cats_have_got_away() {
    let mut round = enter("owl", &[], 0);
    let is_over = [2999, 3000].map(|now| {
        round.advance(now);
        round.onward_move().is_some()
    });
    assert_eq!(is_over, [false, true]);
}

#[test]
fn the_spider_takes_another_card_for_each_wrong_call() {
    let (mut round, mut left) = (enter("spider", &[], 0), 16);
    while round.onward_move().is_none() {
        let score = round.score();
        round.play(cards::Move::Call(cards::Call::Higher)).unwrap();
        left -= if round.score() > score { 1 } else { 2 };
        assert_eq!(Paid::view::<cards::Table>(&round).calls_left(), Some(left.max(0)));
    }
    assert!(left <= 0 && round.score() < 160);
}

#[test]
fn the_mummy_allows_a_guess_fewer_for_each_number() {
    let (mut round, mut dice, mut allowed) = (enter("mummy", &[], 0), Dice::new(0), Vec::new());
    while round.onward_move().is_none() {
        allowed.push(Paid::view::<number::Seance>(&round).attempts());
        take_turn(&mut round, &Style::routine(Skill::Expert), &mut dice, |_, _| {});
    }
    allowed.dedup();
    assert_eq!(allowed, [6, 5, 4, 3]);
}

#[test]
fn the_sandman_puts_the_leftmost_charm_to_sleep() {
    let run = attacked(Attack::Sleep, 100, &["teacup", "mirror", "pumpkin"]);
    let (round, _) = played(run);
    let readiness = Vec::from_iter(round.rules().statuses().iter().map(|it| it.readiness));
    assert_eq!(readiness, [Readiness::Asleep, Readiness::Idle, Readiness::Ready]);
    assert_eq!(round.score(), 4 * 30 * 2);
    assert!(round.rules().hand().0.iter().all(|held| !held.is_asleep));
}

#[test]
fn the_toad_makes_multiplying_charms_add() {
    let payment = last_payment(attacked(Attack::OnlyAdd, 100, &["pumpkin", "halo", "skull"]));
    assert!(payment.firings.iter().all(|firing| firing.gain == Plus(1)));
    assert_eq!(payment.multiplier, 4);
}

#[test]
fn the_miser_pays_no_success_over_a_tenth_of_the_target() {
    let paid = |target| last_payment(attacked(Attack::Cap, target, &["pumpkin", "halo"]));
    assert_eq!([200, 1000, 2000].map(|target| paid(target).total()), [20, 100, 120]);
    assert_eq!([1000, 2000].map(|target| paid(target).is_capped()), [true, false]);
}

#[test]
fn two_games_bosses_come_and_then_one_who_attacks_the_hand() {
    let mut met = BTreeSet::new();
    for seed in 0..100 {
        let bosses @ [first, second, last] = fresh(seed).bosses();
        assert!(first.rooms != second.rooms && !first.has_phases() && !second.has_phases());
        assert!(last.has_phases() && bosses.iter().all(|boss| boss.second_rule.is_none()));
        met.extend(bosses.map(|boss| boss.id()));
    }
    assert_eq!(met.len(), 12);
    for seed in 0..10 {
        let stages = stages(fresh(seed).climb().clone());
        assert!(stages.iter().all(|run| run.bosses() == stages[0].bosses()));
    }
}

#[test]
fn from_the_fourth_moon_every_boss_has_a_second_rule() {
    for (seed, moon) in (0..50).flat_map(|seed| [(seed, 3), (seed, 4), (seed, 5)]) {
        for boss in Run::new(Climb::new(seed, VERSIONS, moon, false, &GAMES)).bosses() {
            assert_eq!(boss.second_rule.is_some_and(|rule| rule.id() != boss.id()), moon >= 4);
        }
    }
}

#[test]
fn the_last_boss_has_a_phase_for_each_game_and_one_target() {
    for (is_quiet, games) in [(false, "cat cards number"), (true, "cards number")] {
        let mut run = Run::new(Climb::new(0, VERSIONS, 1, is_quiet, &GAMES));
        (run.room, run.stage) = (ROOMS - 1, RunStage::Doors(vec![run.bosses()[2]]));
        let (mut round, _) = played(run);
        let (mut seen, mut sweets) = (Vec::new(), 0);
        loop {
            let visit = round.rules().visit().unwrap();
            seen.push(round.board().unwrap().game().to_string());
            assert_eq!(
                (visit.phase().0, round.part().unwrap().number + 1),
                (seen.len(), seen.len())
            );
            assert!(std::mem::replace(&mut sweets, visit.purse.sweets) < sweets);
            if round.play(Move::Leave).unwrap().of::<Event>() != [Event::PhaseBegun] {
                break;
            }
            play_on(&mut round);
        }
        assert_eq!((seen.join(" ").as_str(), round.rules().visits()), (games, 1));
    }
}

#[test]
fn only_the_first_loss_to_a_boss_is_followed_by_an_offer() {
    let first = visit(door("magpie"), &[], 90).rules().clone();
    assert!(matches!(first.stage(), RunStage::Offer(_)));
    let second = visit_from(first, door("magpie"), 90);
    assert!(matches!(second.rules().stage(), RunStage::Doors(_)));
    assert_eq!((second.rules().retries(), second.rules().lives()), (2, 7));
}
