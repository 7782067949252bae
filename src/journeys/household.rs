//! Faces, each player's own aids, who holds the records, and moving house.

use super::*;
use crate::{screens::transfer, settings::Aids};

#[test]
fn a_name_and_a_face_are_offered_once_and_then_go_everywhere() {
    let mut arcade = Arcade::playing("cat:easy");
    arcade
        .catch_cats(2)
        .stop()
        .press("Add my name and face")
        .press("Rename")
        .write("ann")
        .press("Done");
    arcade.press("Mummy").press("Teal").press("Back");
    assert!(
        arcade.shows("ann") && arcade.draws("face-mummy") && !arcade.has("Add my name and face")
    );
    let mut arcade = arcade.close().player("Bo").mode("cat:easy").play();
    assert!(arcade.stop().has("Your face"), "Bo has a name already");
    assert!(!arcade.press("Play again").until(Phase::Running).stop().has("Your face"));
    assert!(arcade.press("Details").press("Leaderboard").step().draws("face-mummy-small"));
}

#[test]
fn speed_and_aids_start_from_the_shared_settings_and_belong_to_the_player() {
    let mut arcade = Setup::default().settings("game_speed = 80").player("Ann").launch();
    arcade
        .press("Settings")
        .press("Game speed down")
        .press("Aim step by step")
        .press("Scanning time up");
    let ann = Aids {
        game_speed: 70,
        step_aim: true,
        one_switch: false,
        scan_pace: 14,
        is_little_one: false,
    };
    assert_eq!(*arcade.get::<Aids>(), ann);
    let bo = arcade.close().player("Bo").mode("cat:easy").launch();
    assert_eq!((bo.session().setup.speed, bo.get::<Aids>().step_aim), (80, false));
    assert_eq!(bo.close().player("Ann").mode("cat:easy").launch().session().setup.speed, 70);
}

#[test]
fn scanning_keeps_its_pace_and_lasts_until_the_players_page_is_left() {
    let mut arcade = Setup::default().player("Bo").launch().close().player("Ann").launch();
    arcade.using(Using::Reader).press("Settings");
    (0..4).for_each(|_| _ = arcade.press("Scanning time up"));
    arcade.press("One-switch scanning").press("Back");
    let first = arcade.focused().to_owned();
    assert_eq!(arcade.wait(1800).focused(), first);
    assert_ne!(arcade.wait(300).focused(), first);
    assert!(arcade.press("Players").press("Bo").step().get::<Aids>().one_switch);
    assert!(!arcade.press("Back").get::<Aids>().one_switch);
}

#[test]
fn taking_a_record_is_announced_and_the_household_shows_its_holder() {
    let mut ann = Setup::default().player("Ann").mode("cat:easy").play();
    assert!(!ann.catch_cats(2).stop().shows("took the record"));
    let mut bo = ann.close().player("Bo").mode("cat:easy").play();
    assert!(!bo.catch_cats(1).stop().shows("took the record"));
    bo.press("Play again").until(Phase::Running).catch_cats(10).stop();
    assert!(bo.introduction().contains("You took the record from Ann!"));
    bo.press("Menu").press("Leaderboard").step();
    let page = [bo.labels(), bo.buttons()].concat();
    for line in [
        "Bo: 0 gold, 0 silver, 1 bronze",
        "Ann: 0 gold, 0 silver, 0 bronze",
        "Catch the Black Cat · Easy: Bo, 10",
    ] {
        assert!(page.contains(&line), "{line} in {page:?}");
    }
    assert_eq!(bo.buttons().iter().filter(|line| line.contains(" · ")).count(), 1, "{page:?}");
    assert!(bo.press("Catch the Black Cat · Easy: Bo, 10").step().offers("2. Ann, 2"));
}

#[test]
fn an_import_says_what_it_adds_and_waits_for_a_yes() {
    let mut old = Setup::default().player("Ann").mode("cat:easy").play();
    let file = old.folder().join("moving.db");
    old.catch_cats(3).stop().press("Use it").press("Menu").press("More").press("Moving house");
    transfer::export(file.clone(), old.app.world_mut());
    assert!(old.step().step().shows("Saved everything to"));

    let mut new = Setup::default().player("ann").launch();
    new.press("More").press("Moving house").drop_file(file.clone()).step().step();
    assert!(new.shows("This adds 0 players, 1 round and "), "{:?}", new.labels());
    assert!(new.press("Cancel").stored().is_empty());
    assert!(new.drop_file(file.clone()).step().step().press("Import").step().shows("Imported."));
    assert_eq!((new.stored().len(), new.draws("hat-bow")), (1, true));
    assert!(new.drop_file(file).step().step().shows("nothing new"));
}

#[test]
fn an_import_lists_each_join_by_name_which_can_be_declined_and_keeps_default_names_apart() {
    let computer = || {
        let mut arcade = Arcade::playing("cat:easy");
        arcade.stop();
        let mut arcade = arcade.close().player("Ann").mode("cat:easy").play();
        arcade.stop().press("Menu").press("More").press("Moving house");
        arcade
    };
    let (old, mut new) = (computer(), computer());
    new.drop_file(old.folder().join("arcade.db")).step().step();
    assert!(
        new.shows("This adds 1 player,")
            && new.shows("is not Player 1 here, and will be called Player 2.")
    );
    assert!(new.press("Ann in that file is Ann here").step().shows("will be called Ann 2."));
    let stored = new.press("Import").step().stored();
    let players: Vec<_> = stored.iter().map(|round| round["player"].as_str().unwrap()).collect();
    assert_eq!(players, ["Player 1", "Ann", "Player 2", "Ann 2"]);
}
