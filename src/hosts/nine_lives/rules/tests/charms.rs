//! Each charm does what its sentence says. They are held in real rooms, and judged by what a player sees.

use super::{
    super::Gain::{Plus, Sweets, Times},
    rooms::*,
    *,
};

/// Returns how long each cat stays, and how many come.
fn cats(round: &Hosted<Run>) -> (u32, u32) {
    let cat = Paid::view::<cat::Patch>(round).visitors()[0];
    (cat.leaves - cat.appeared, round.time_allowed().unwrap() / (cat.leaves - cat.appeared))
}

#[test]
fn cobweb_fishbone_and_whiskers() {
    pays("patch", &["cobweb"], |it| {
        [0, 2, 6, 8].contains(&it.cat().hole.index()).then_some(Times(3))
    });
    pays("patch", &["fishbone"], |_| Some(Sweets(5)));
    pays("patch", &["whiskers"], |it| {
        (it.after.now() - it.cat().appeared <= 600).then_some(Plus(3))
    });
}

#[test]
fn the_bell_makes_one_more_cat_in_six_golden() {
    for (twist, golden) in [("patch", 4), ("gold-rush", 8)] {
        let mut round = enter(twist, &["bell"], 0);
        let (stay, count) = cats(&round);
        let is_golden = |number: &u32| {
            round.advance(number * stay);
            Paid::view::<cat::Patch>(&round).visitors()[0].kind == cat::Kind::Golden
        };
        assert_eq!((0..count).filter(is_golden).count(), golden);
    }
    let worth = |it: &Paid| if it.cat().kind == cat::Kind::Golden { 25 } else { 5 };
    assert!(successes("patch", &["bell"]).iter().all(|it| it.payment.total() == worth(it)));
}

#[test]
fn catnip_brings_more_cats_for_longer() {
    assert_eq!(
        [&[][..], &["catnip"]].map(|ids| cats(&enter("patch", ids, 0))),
        [(1000, 24), (1200, 36)]
    );
}

#[test]
fn the_broom_sweeps_a_row() {
    pays("patch", &["broom"], |_| Some(Plus(2)));
    for hole in cat::Hole::ALL {
        let mut round = enter("patch", &["broom"], 0);
        let row = Paid::view::<cat::Patch>(&round).visitors()[0].hole.row();
        round.play(cat::Move(hole)).unwrap();
        assert_eq!(round.score() > 0, hole.row() == row);
    }
}

#[test]
fn the_lantern_shows_the_next_cat() {
    pays("patch", &["lantern"], |_| Some(Sweets(3)));
    let mut round = enter("patch", &["lantern"], 0);
    let omen = Paid::view::<cat::Patch>(&round).omen();
    round.advance(1000);
    assert_eq!(omen, Some(Paid::view::<cat::Patch>(&round).visitors()[0].hole));
    assert_eq!(room::<cat::Patch>("patch", &[]).omen(), None);
}

#[test]
fn ribbon_crown_dice_and_bat() {
    use cards::Suit::{Diamonds, Hearts};
    pays("table", &["ribbon"], |it| {
        matches!(it.cards()[1].suit, Hearts | Diamonds).then_some(Times(3))
    });
    pays("table", &["crown"], |it| (it.cards()[1].rank >= 11).then_some(Times(5)));
    pays("table", &["dice"], |it| (5..=9).contains(&it.cards()[0].rank).then_some(Times(4)));
    pays("no-ties", &["bat"], |it| (it.cards()[1].rank < it.cards()[0].rank).then_some(Sweets(20)));
}

/// Calls Higher to the end, and lists the card that was seen beforehand, the two cards, and whether it paid.
fn calls(ids: &[&str]) -> Vec<(Option<cards::Card>, [cards::Card; 2], bool)> {
    let mut round = enter("table", ids, 0);
    let call = || {
        let (table, score) = (Paid::view::<cards::Table>(&round).clone(), round.score());
        round.play(cards::Move::Call(cards::Call::Higher)).ok()?;
        Some((
            table.foreseen(),
            [table.face(), Paid::view::<cards::Table>(&round).face()],
            round.score() > score,
        ))
    };
    std::iter::from_fn(call).collect()
}

#[test]
fn spyglass_horseshoe_and_sleeve() {
    pays("table", &["spyglass"], |_| Some(Plus(2)));
    for (call, (seen, [_, next], _)) in (1..).zip(calls(&["spyglass"])) {
        assert_eq!(seen, (call % 3 == 0).then_some(next));
    }
    pays("table", &["horseshoe"], |_| Some(Sweets(5)));
    let lucky = calls(&["horseshoe", "sleeve", "mirror"]);
    assert!(lucky.iter().all(|(_, [face, next], won)| *won == (next.rank + 2 >= face.rank)));
    assert!(lucky.iter().any(|(_, [face, next], won)| *won && next.rank < face.rank));
    assert_eq!((calls(&[]).len(), calls(&["sleeve"]).len()), (16, 24));
}

#[test]
fn sock_and_planchette() {
    pays("seance", &["sock"], |it| {
        (it.seance().is_odd()? == (it.seance().secret()? % 2 == 1)).then_some(Sweets(20))
    });
    assert_eq!(room::<number::Seance>("seance", &[]).is_odd(), None);
    pays("seance", &["planchette"], |_| Some(Plus(2)));
    let right_guesses = |ids| {
        let is_right = |&guess: &u8| {
            let mut round = enter("seance", ids, 0);
            round.play(number::Move::Guess(guess)).unwrap();
            round.score() > 0
        };
        (1..=20).filter(is_right).collect::<Vec<_>>()
    };
    let secret = right_guesses(&[])[0];
    assert_eq!(right_guesses(&["planchette"]), [secret - 1, secret, secret + 1]);
}

#[test]
fn wick_teacup_eye_and_matchbox() {
    let guesses = |it: &Paid| it.seance().answers().len() as i64;
    pays("seance", &["wick"], |it| Some(Plus(2 * (5 - guesses(it)))));
    pays("seance", &["eye"], |it| (guesses(it) <= 3).then_some(Times(3)));
    pays("seance", &["matchbox"], |it| Some(Sweets(8 * (7 - guesses(it)))));
    assert_eq!(
        [&[][..], &["teacup"]].map(|ids| room::<number::Seance>("seance", ids).progress().1),
        [4, 6]
    );
}

#[test]
fn pumpkin_star_yarn_halo_garlic_and_spring() {
    for twist in ["patch", "table", "seance"] {
        pays(twist, &["pumpkin"], |_| Some(Plus(1)));
        pays(twist, &["halo"], |it| (it.mistakes == 0).then_some(Times(2)));
    }
    pays("table", &["star"], |it| (it.in_a_row % 5 == 0).then_some(Times(4)));
    pays("patch", &["yarn"], |it| {
        Some(Plus([3, 6].into_iter().filter(|&from| it.in_a_row >= from).count() as i64))
    });
    pays("table", &["spring"], |it| it.follows_mistake.then_some(Times(5)));
    pays("magpie", &["garlic"], |_| Some(Plus(2)));
    assert!(successes("table", &["garlic"]).iter().all(|it| it.payment.firings.is_empty()));
}

#[test]
fn the_plaster_forgives_three_mistakes() {
    let mut round = enter("patch", &["plaster"], 0);
    let mistakes = [1, 2, 3, 4].map(|escaped| {
        round.advance(escaped * 1000);
        round.rules().visit().unwrap().purse.mistakes
    });
    assert_eq!(mistakes, [0, 0, 0, 1]);
}

/// Plays `first` as the expert, and goes into `second` with the same charms.
fn after(first: &str, ids: &[&str], second: &str) -> (Vec<Paid>, Hosted<Run>) {
    let mut round = enter(first, ids, 0);
    let paid = play_room(&mut round, Skill::Expert, 0);
    round.play(Move::Leave).unwrap();
    let mut run = round.rules().clone();
    run.stage = RunStage::Doors(vec![door(second)]);
    let mut next = Hosted::new(run);
    next.advance(round.now());
    next.play(Move::Enter(0)).unwrap();
    (paid, next)
}

fn first_multiplier((_, mut round): (Vec<Paid>, Hosted<Run>)) -> i64 {
    play_room(&mut round, Skill::Expert, 0)[0].payment.multiplier
}

#[test]
fn toadstool_snail_gravestone_and_compass() {
    assert_eq!(first_multiplier(after("seance", &["toadstool"], "table")), 2);
    assert_eq!(first_multiplier(after("fog", &["snail", "fishbone"], "table")), 2);
    let short = after("patient", &["gravestone"], "table");
    assert_eq!((short.1.rules().lives(), first_multiplier(short)), (8, 2));
    assert_eq!(
        ["table", "seance"].map(|last| first_multiplier(after(last, &["compass"], "table"))),
        [1, 2]
    );
}

#[test]
fn the_hourglass_and_the_mouse_link_games() {
    let (found, round) = after("seance", &["hourglass"], "patch");
    let spare: u32 = found.iter().map(|it| u32::from(it.seance().attempts_left())).sum();
    assert!(spare > 0 && cats(&round).1 == 24 + 2 * spare);
    let (caught, round) = after("patch", &["mouse"], "table");
    assert_eq!(Paid::view::<cards::Table>(&round).calls_left(), Some(16 + caught.len() as i32 / 2));
}

#[test]
fn the_mirror_and_the_keys_link_charms() {
    pays("table", &["crown", "mirror"], |it| (it.cards()[1].rank >= 11).then_some(Times(5)));
    assert_eq!((calls(&["sleeve", "mirror"]).len(), calls(&["mirror", "sleeve"]).len()), (32, 24));
    pays("table", &["pumpkin", "crown", "keys"], |it| {
        Some(Plus(1 + i64::from(it.cards()[1].rank >= 11)))
    });
}

#[test]
fn the_skull_and_the_thorn_double_at_a_price() {
    pays("seance", &["skull"], |_| Some(Times(2)));
    pays("seance", &["thorn"], |_| Some(Times(2)));
    assert_eq!(cats(&enter("patch", &["thorn"], 0)).0, 800);
    assert!(!room::<cards::Table>("table", &["thorn"]).variant().ties_win);
    assert_eq!(room::<number::Seance>("seance", &["thorn"]).attempts(), 4);
}

#[test]
fn order_matters() {
    let multiplier = |ids| successes("table", ids)[0].payment.multiplier;
    assert_eq!([multiplier(&["pumpkin", "skull"]), multiplier(&["skull", "pumpkin"])], [4, 3]);
}

#[test]
fn no_charm_is_without_a_test() {
    let source =
        [include_str!("charms.rs"), include_str!("chasing.rs"), include_str!("fish.rs")].concat();
    assert!(CHARMS.iter().all(|charm| source.contains(&format!("\"{}\"", charm.id))));
}
