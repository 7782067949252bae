//! Each cat and each moon does what its sentence says.

use super::{
    super::{Cat, MOONS, Prize, Purchase, ROOMS, Rarity, seed_for},
    rooms::*,
    *,
};

fn climb(cat: &str, moon: u8, is_quiet: bool, dice: Seed) -> Climb {
    let cat: &Cat = CATS.iter().find(|it| it.id == cat).unwrap();
    Climb::new(seed_for(cat, [true; 8], &mut Dice::new(dice)), VERSIONS, moon, is_quiet, &GAMES)
}

#[test]
fn each_cat_starts_with_its_charm_and_its_drawback_on_either_climb() {
    for (cat, charms, lives, hand_size, offer_size) in [
        ("sooty", &[][..], 9, 5, 3),
        ("marmalade", &["rod"], 6, 5, 3),
        ("duchess", &["yarn*"], 9, 4, 3),
        ("smudge", &["longshot*"], 9, 5, 2),
        ("wisp", &["halo"], 9, 5, 3),
        ("patches", &["pumpkin"], 9, 5, 3),
    ] {
        for is_quiet in [false, true] {
            let run = Run::new(climb(cat, 1, is_quiet, 0));
            assert_eq!(
                (run.hand(), run.lives(), run.climb().hand_size()),
                (&hand(charms), lives, hand_size)
            );
            assert!(run.hand().0.iter().all(|held| held.charm.works_among(&run.climb().games)));
            let after = visit_from(run, door("table"), 100);
            assert_eq!(offered(after.rules()).len(), offer_size);
            assert!(!after.rules().gives_a_life_back());
        }
    }
}

#[test]
fn wisp_never_gets_a_life_back() {
    for run in (0..10).flat_map(|dice| stages(climb("wisp", 1, false, dice))) {
        assert!(!run.gives_a_life_back() && !run.is_for_sale(Purchase::Life));
        assert!(run.next_doors().iter().all(|door| door.prize != Some(Prize::Life)));
    }
}

#[test]
fn patches_has_targets_a_quarter_higher_above_the_first_floor() {
    let targets = |cat| [2, 3].map(|room| climb(cat, 1, false, 0).target(room, 100));
    assert_eq!([targets("sooty"), targets("patches")], [[120, 200], [120, 250]]);
}

#[test]
fn the_second_and_third_moons_raise_every_target_above_the_first_floor() {
    for room in 0..ROOMS {
        let [first, second, third] =
            [1, 2, 3].map(|moon| climb("sooty", moon, false, 0).target(room, 100));
        assert!(if room < 3 { first == third } else { first < second && second < third });
    }
}

#[test]
fn from_the_third_moon_every_offer_has_a_cursed_charm_until_one_is_held() {
    let is_cursed = |charm: &Charm| charm.rarity == Rarity::Cursed;
    let always_has_one = |moon, holds_one| {
        let runs = (0..10).flat_map(|dice| stages(climb("sooty", moon, false, dice)));
        runs.filter(|run| run.hand().0.iter().any(|held| is_cursed(held.charm)) == holds_one)
            .all(|run| offered(&run).is_empty() || offered(&run).into_iter().any(is_cursed))
    };
    assert_eq!(
        [always_has_one(2, false), always_has_one(3, false), always_has_one(3, true)],
        [false, true, false]
    );
}

#[test]
fn the_last_moon_holds_a_charm_fewer() {
    let sizes = |cat| [MOONS - 1, MOONS].map(|moon| climb(cat, moon, false, 0).hand_size());
    assert_eq!([sizes("sooty"), sizes("duchess")], [[5, 4], [4, 3]]);
}
