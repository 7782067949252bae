//! Doors, their prizes, and taking a charm.

use super::{
    super::{MOONS, Prize, ROOMS_A_FLOOR, seed_for},
    rooms::*,
    *,
};

#[test]
fn an_empty_hand_can_pass_every_room_of_the_first_floor() {
    let climbs = (0..100).flat_map(|seed| (1..=MOONS).map(move |moon| (seed, moon)));
    for (seed, moon) in climbs {
        let seed = seed_for(&CATS[seed as usize % CATS.len()], [true; 8], &mut Dice::new(seed));
        let run = Run::new(Climb::new(seed, VERSIONS, moon, seed.is_multiple_of(2), &GAMES));
        for door in
            (0..ROOMS_A_FLOOR - 1).flat_map(|room| run.climb().doors(room)).chain([run.boss()])
        {
            assert!(flawless_sweets(door) >= door.target, "{door:?}");
        }
    }
}

/// Returns what a room pays an empty hand that makes no mistake.
fn flawless_sweets(door: Door) -> i64 {
    let mut round = Hosted::new(at_the_door(0, door, Hand::default()));
    round.play(Move::Enter(0)).unwrap();
    let prospect = (door.rooms.prospect)(&round);
    // One cat in six is golden, where any is, and the prospect allows for all of them being so.
    let is_gold_rush = door.id() == "gold-rush";
    prospect.successes * if is_gold_rush { (25 + 5 * 5) / 6 } else { prospect.best.sweets }
}

#[test]
fn every_door_has_a_prize_and_one_a_floor_is_haunted_but_a_first_run_meets_them_late() {
    for (seed, prizes_from, haunted_from) in
        (0..50).flat_map(|it| [(it, 0, 0), (FIRST_RUN + it, 1, 2)])
    {
        let climb = Climb::new(seed, VERSIONS, 1, false, &GAMES);
        for floor in 0..3 {
            let rooms = [0, 1].map(|room| floor * ROOMS_A_FLOOR + room);
            let doors = Vec::from_iter(
                rooms
                    .iter()
                    .flat_map(|&room| climb.doors(room).into_iter().map(move |it| (room, it))),
            );
            assert!(doors.iter().all(|(_, door)| door.prize.is_some() == (floor >= prizes_from)));
            let haunted = Vec::from_iter(doors.into_iter().filter(|(_, door)| door.is_haunted));
            assert_eq!(haunted.len(), usize::from(floor >= haunted_from));
            for (room, door) in haunted {
                assert_eq!(door.target, 2 * climb.target(room, door.twist.target_percent));
            }
        }
    }
}

#[test]
fn a_prize_is_won_only_by_meeting_the_target() {
    let won = |prize, percent| {
        let (mut run, door) = (fresh(3), Door { prize: Some(prize), ..door("table") });
        run.lives = 5;
        let round = visit_from(run, door, percent);
        (round.rules().fish(), round.rules().lives(), offered(round.rules()).len())
    };
    let prizes = [Prize::Fish, Prize::Life, Prize::ExtraCharm];
    assert_eq!(prizes.map(|prize| won(prize, 100)), [(1, 5, 3), (0, 6, 3), (0, 5, 4)]);
    assert_eq!(prizes.map(|prize| won(prize, 90)), [(0, 4, 3); 3]);
}

#[test]
fn passing_a_haunted_room_gilds_the_charm_that_is_taken() {
    for (percent, is_gilded) in [(100, true), (90, false)] {
        let mut round = visit(Door { is_haunted: true, ..door("table") }, &[], percent);
        assert_eq!(round.rules().is_offer_gilded(), is_gilded);
        round.play(Move::Take { offer: 0, place: 0 }).unwrap();
        assert_eq!(round.rules().hand().0[0].is_gilded, is_gilded);
    }
}

#[test]
fn a_new_charm_goes_before_those_that_multiply_and_never_parts_a_mirror_from_its_charm() {
    let taken = |held: &[&str], new, place| {
        let mut run = fresh(0);
        (run.hand, run.stage) = (hand(held), RunStage::Offer(vec![charm(new)]));
        ids(&run.hand_after_taking(0, place).unwrap()).join(" ")
    };
    assert_eq!(taken(&["pumpkin", "mirror", "halo"], "bat", 3), "pumpkin mirror bat halo");
    assert_eq!(taken(&["pumpkin", "halo"], "keys", 2), "pumpkin keys halo");
    assert_eq!(taken(&["pumpkin", "halo"], "mirror", 2), "pumpkin halo mirror");
    assert_eq!(
        taken(&["bat", "yarn", "keys", "halo", "star"], "crown", 0),
        "yarn keys halo star crown"
    );
}

#[test]
fn the_doors_shown_during_an_offer_are_those_that_come() {
    let runs = Vec::from_iter((0..10).map(|seed| stages(fresh(seed).climb().clone())));
    for pair in runs.iter().flat_map(|stages| stages.windows(2)) {
        if let (RunStage::Offer(_), RunStage::Doors(doors)) = (pair[0].stage(), pair[1].stage()) {
            assert_eq!(&pair[0].next_doors(), doors);
        }
    }
}
