//! Earning fish, spending them, and the charms that use them.

use super::{
    super::{
        Event,
        Gain::{Plus, Sweets, Times},
        Purchase,
    },
    rooms::*,
    *,
};

/// Plays a number room with so many fish, and returns its first multiplier and the fish that were left at the door.
fn with_fish(ids: &[&str], fish: u32) -> (i64, u32) {
    let mut run = at_the_door(0, Door { target: 100_000, ..door("seance") }, hand(ids));
    run.fish = fish;
    let (round, _) = played(run);
    let payment = round.rules().visit().unwrap().purse.last_payment.clone().unwrap();
    (payment.multiplier, round.rules().fish())
}

fn at_an_offer(moon: u8, fish: u32) -> Hosted<Run> {
    let mut run = Run::new(Climb::new(3, VERSIONS, moon, false, &GAMES));
    (run.hand, run.fish) = (hand(&["pumpkin", "halo"]), fish);
    visit_from(run, door("table"), 90)
}

#[test]
fn twice_four_times_and_eight_times_the_target_each_earn_a_fish() {
    // The expert finds all four numbers, which pay 120.
    let earned = |target| {
        let (round, events) = played(at_the_door(0, Door { target, ..door("seance") }, hand(&[])));
        let announced = events.iter().filter(|&event| *event == Event::FishEarned).count();
        assert_eq!(announced, round.rules().fish() as usize);
        (announced, round.rules().visit().unwrap().next_fish_at())
    };
    assert_eq!(
        [61, 60, 30, 15, 1].map(earned),
        [(0, Some(122)), (1, Some(240)), (2, Some(240)), (3, None), (3, None)]
    );
}

#[test]
fn the_rod_earns_a_fish_for_meeting_the_target() {
    let fish = |ids, percent| visit(door("table"), ids, percent).rules().fish();
    assert_eq!(
        [fish(&["rod"], 90), fish(&["rod"], 100), fish(&["rod"], 200), fish(&["rod*"], 100)],
        [0, 1, 2, 2]
    );
}

#[test]
fn the_fishbowl_counts_fish_and_the_gull_eats_them() {
    assert_eq!([0, 2, 7].map(|fish| with_fish(&["fishbowl"], fish)), [(1, 0), (3, 2), (6, 7)]);
    assert_eq!([0, 1, 2].map(|fish| with_fish(&["gull"], fish)), [(1, 0), (4, 0), (4, 1)]);
    assert_eq!(with_fish(&["gull", "fishbowl"], 2), (5, 1));
}

#[test]
fn a_gilded_charm_fires_twice_but_its_curse_counts_once() {
    let gains =
        |ids| Vec::from_iter(successes("seance", ids)[0].payment.firings.iter().map(|it| it.gain));
    assert_eq!(gains(&["sock*", "skull*"]), [Sweets(20), Sweets(20), Times(2), Times(2)]);
    assert_eq!(gains(&["pumpkin*", "mirror", "keys"]), [Plus(1), Plus(1), Plus(1), Plus(2)]);
    assert_eq!(room::<number::Seance>("seance", &["teacup*"]).progress().1, 8);
    assert_eq!(room::<number::Seance>("seance", &["thorn*"]).attempts(), 4);
    assert_eq!(visit(door("table"), &["skull*"], 90).rules().lives(), 6);
    assert_eq!(with_fish(&["gull*"], 2), (7, 1));
}

#[test]
fn one_fish_deals_new_charms_two_buy_a_life_and_three_gild() {
    let mut round = at_an_offer(1, 6);
    let first = offered(round.rules());
    for (purchase, left) in
        [(Purchase::NewOffer, 5), (Purchase::Life, 3), (Purchase::Gilding(1), 0)]
    {
        assert_eq!(
            round.play(Move::Buy(purchase)).unwrap().of::<Event>(),
            [Event::Bought(purchase)]
        );
        assert_eq!(round.rules().fish(), left);
    }
    let run = round.rules();
    assert!(offered(run).len() == 3 && offered(run).iter().all(|charm| !first.contains(charm)));
    assert_eq!((run.lives(), run.hand()), (9, &hand(&["pumpkin", "halo*"])));
    assert_eq!(run.price(Purchase::Gilding(0)), 4);
    assert!(run.is_for_sale(Purchase::NewOffer) && !run.can_buy(Purchase::NewOffer));
}

#[test]
fn nothing_useless_is_sold_and_nothing_away_from_an_offer() {
    let mut round = at_an_offer(1, 50);
    for purchase in [Purchase::Life, Purchase::Gilding(0)] {
        round.play(Move::Buy(purchase)).unwrap();
        assert!(round.play(Move::Buy(purchase)).is_err());
    }
    assert!(round.play(Move::Buy(Purchase::Gilding(2))).is_err());
    round.play(Move::TakeNone).unwrap();
    assert!(round.play(Move::Buy(Purchase::Gilding(1))).is_err());
}

#[test]
fn from_the_second_moon_everything_costs_a_fish_more() {
    let prices = |moon| {
        [Purchase::NewOffer, Purchase::Life, Purchase::Gilding(0)]
            .map(|it| at_an_offer(moon, 0).rules().price(it))
    };
    assert_eq!([1, 2, 5].map(prices), [[1, 2, 3], [2, 3, 4], [2, 3, 4]]);
}

#[test]
fn the_first_rules_have_no_fish_and_none_of_the_new_moves() {
    let mut round = visit_from(Run::new(Climb::new(3, 1, 1, false, &GAMES)), door("table"), 800);
    assert_eq!(round.rules().fish(), 0);
    assert!(!round.rules().is_for_sale(Purchase::NewOffer));
    assert!(!round.outcome().tallies.contains_key("fish"));
    round.play(Move::TakeNone).unwrap();
    round.play(Move::Enter(0)).unwrap();
    play_on(&mut round);
    assert!(round.play(Move::LeaveNow).is_err());
}
