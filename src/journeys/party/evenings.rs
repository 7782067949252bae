//! Whole evenings: their rounds, their end, and those that earlier releases stored.

use super::*;
use crate::{
    games::cards::party::coven::rules::Coven,
    profile::{DiskThread, Records},
    share::Replay,
    store::{Name, Preference},
};

fn games_of(arcade: &Arcade) -> Vec<u8> {
    arcade.evening().played().map(|mode| mode.code).collect()
}

#[test]
fn a_lone_player_is_three_presses_from_a_party_which_is_counted_and_can_be_watched() {
    let mut arcade = Setup::default().player("Ann").launch();
    arcade.using(Using::Keyboard).press("Party Night").key(KeyCode::Enter).wait(900);
    assert!(arcade.key(KeyCode::Enter).step().evening().contest().is_some());
    assert_eq!(arcade.using(Using::Reader).play_out_the_evening().focused(), "Rematch");
    let awards = arcade.get::<Page>().buttons().filter(|(item, _)| item.key.starts_with("award"));
    assert_eq!(awards.count(), 2);
    let played = arcade.evening().clone();
    arcade.press("Details").press("Watch").press("Double speed");
    arcade.frame = std::time::Duration::from_millis(200);
    assert!((0..3000).any(|_| arcade.step().has("Watch again")));
    assert_eq!(arcade.rules(), Some(&played));
    let won = played.winners().filter(|&seat| seat == 0).count();
    arcade.press("Back").press("Back").press("Menu").press("Players");
    assert!(arcade.shows(&format!("Party evenings: 1 played, {won} won.")));
    assert_eq!(arcade.stored()[0]["ranked"], false);
}

#[test]
fn a_rematch_deals_other_games() {
    let mut arcade = Arcade::at_menu();
    let first = games_of(arcade.press("Party Night").press("Start").play_out_the_evening());
    let second = games_of(arcade.wait(900).press("Rematch").play_out_the_evening());
    assert_eq!((first.len(), second.len()), (4, 4));
    // Only two games are played in sides, so one of them may have to come again.
    assert!(second.iter().filter(|it| first.contains(it)).count() <= 1, "{first:?} {second:?}");
}

#[test]
fn three_people_pass_one_pad_round_for_a_whole_evening() {
    let mut arcade = Arcade::at_menu();
    arcade.using(Using::Pad).press("Party Night");
    ["Owl", "Frog"]
        .iter()
        .for_each(|face| _ = arcade.using(Using::Pad).press("Free seat").press(face));
    assert!(arcade.shows("You will pass one device round"));
    let evening = arcade.press("7 rounds").press("Start").play_out_the_evening().evening();
    assert_eq!((evening.progress(), evening.line_up().people().count()), ((7, 7), 3));
}

#[test]
fn only_last_place_can_pick_the_next_game() {
    let mut arcade = Setup::default().player("Ann").seed(7).launch();
    arcade.press("Party Night").button(South).wait(200).button(South).press("Start").wait(900);
    arcade.press("Ready").button(South).step().until(Phase::Running).skip_the_round();
    let &EveningStage::Standings(Some(picker)) = arcade.evening().stage() else {
        panic!("no pick")
    };
    assert_eq!(
        arcade.evening().sweets(picker),
        [0, 1].map(|it| arcade.evening().sweets(it)).into_iter().min().unwrap()
    );
    let second = arcade.evening().offered().nth(1).unwrap();
    let title = (catalogue().parties().find(|info| info.mode == second).unwrap().title)();
    match picker {
        0 => arcade.button(South).using(Using::Mouse),
        _ => arcade.using(Using::Mouse).press(&title).using(Using::Pad),
    };
    assert_eq!(arcade.evening().stage(), &EveningStage::Standings(Some(picker)));
    assert_eq!(arcade.press(&title).evening().mode(), Some(second));
}

#[test]
fn an_evening_of_playing_together_ends_in_stars_and_has_no_winner() {
    let mut arcade = Arcade::at_menu();
    arcade.press("Party Night").press("All together").press("Start").play_out_the_evening();
    assert!(arcade.shows(&format!("Stars: {} of 9", arcade.evening().sweets(0))));
    assert_eq!((arcade.evening().progress(), arcade.evening().winners().count()), ((3, 3), 0));
}

#[test]
fn an_evening_that_is_killed_in_any_round_carries_on() {
    let mut arcade = Arcade::at_menu();
    arcade.press("Party Night").press("8 rounds").press("Start");
    for round in 0..8 {
        arcade.repeat_until(
            4,
            |it| it.evening().contest().is_some(),
            |it, _| _ = it.make_a_useful_move(0).step(),
        );
        arcade.until(Phase::Running).wait(500).make_a_useful_move(0).wait(100);
        let (before, files) = (arcade.session().record().steps, arcade.same_files());
        drop(arcade);
        arcade = files.launch();
        assert!(arcade.press("Continue").session().record().steps.starts_with(&before));
        assert_eq!(
            arcade.until(Phase::Running).skip_the_round().evening().progress(),
            (round + 1, 8)
        );
    }
    arcade.until(Phase::Result);
}

#[test]
fn a_tall_hat_on_the_podium_leaves_the_title_in_view() {
    let arcade = Setup::default().player("Ann").seed(7).launch();
    let (player, hat) = (arcade.get::<Records>().player(), crate::store::Slot::Hat);
    let disk = arcade.get::<DiskThread>();
    for (preference, value) in
        [(Preference::Bought("hat-top".into()), "0"), (Preference::Worn(hat), "hat-top")]
    {
        disk.tell(move |it| it.store.set_preference(player, preference, value));
    }
    let mut arcade = arcade.close().launch();
    arcade.press("Party Night").only("Cursed").press("Start").play_out_the_evening().wait(900);
    let page = arcade.get::<Page>();
    let (hat, title) = (page.entity("hat").unwrap(), page.labels().next().unwrap().0.entity);
    let ((whole, visible), title) = (arcade.places(hat), arcade.places(title).0);
    assert!(whole == visible && whole.intersect(title).is_empty(), "{whole:?} {title:?}");
}

/// Ann has finished two evenings of the first rules, and left a third in the middle of Coven.
#[test]
fn evenings_of_the_first_rules_verify_and_carry_on_by_those_rules() {
    let files = Setup::default();
    let fixture = include_bytes!("../../../tests/fixtures/evenings-v4.db");
    std::fs::write(files.folder.path().join("arcade.db"), fixture).unwrap();
    let mut arcade = files.launch();
    let (ann, rulebook) = (arcade.get::<Records>().player(), catalogue().rulebook());
    let disk = arcade.get::<DiskThread>();
    let last = disk.wait_for(move |it| it.store.last_round(ann)).unwrap().unwrap().unwrap();
    let rules = listing("party:evening").mode.version(last.rules_version).unwrap();
    let round = rulebook.play_back(rules, last.seed, &last.steps, last.clock).unwrap();
    assert_eq!([0, 1, 2].map(|seat| round.of::<Evening>().unwrap().sweets(seat)), [20, 14, 16]);
    assert!(Replay::of(last, &Name::parse("Ann").unwrap(), &rulebook).is_ok());

    arcade
        .press("Continue")
        .wait(1000)
        .press("Share a device")
        .press("Resume")
        .until(Phase::Running);
    assert_eq!((arcade.points(), arcade.rules::<Coven>().unwrap().row()), (vec![6, 0, 12], 3));
    assert_eq!([0, 1, 2].map(|seat| arcade.evening().sweets(seat)), [5, 2, 3]);
    assert_eq!(games_of(arcade.play_out_the_evening()), [1, 2, 3]);
}
