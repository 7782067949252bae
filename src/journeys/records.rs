//! Players, leaderboards, resuming, notices and goals.

use std::fs;

use super::*;

fn play_cards(setup: Setup, player: &'static str, streak: usize) -> Arcade {
    let mut arcade = setup.player(player).mode("cards:classic").play();
    (0..streak).for_each(|_| _ = arcade.call(true));
    arcade.stop();
    arcade
}

#[test]
fn the_result_says_where_the_round_placed_on_both_boards() {
    let ann = play_cards(Setup::default(), "Ann", 3);
    let bo = play_cards(ann.close(), "Bo", 2);
    let mut bo = play_cards(bo.close(), "Bo", 1);
    assert!(
        bo.press("Details").shows("2nd of 2 on the leaderboard, and 2nd of your own"),
        "{:?}",
        bo.labels()
    );
    let rows = |arcade: &Arcade| -> Vec<String> {
        let rows = arcade.buttons().into_iter().filter(|name| name.contains(", "));
        rows.map(|row| row.rsplit_once(", ").unwrap().0.into()).collect()
    };
    assert_eq!(rows(bo.press("Leaderboard").step()), ["1. Ann, 3", "2. Bo, 2"]);
    assert_eq!(rows(bo.press("Just me").step()), ["1. Bo, 2", "2. Bo, 1"]);
    assert_eq!(
        [bo.label("Rounds"), bo.label("Recent average")],
        ["Rounds 2", "Recent average 1.5"]
    );
}

#[test]
fn a_seeded_round_is_kept_but_neither_ranked_nor_a_goal_and_the_next_is_fresh() {
    let mut arcade = play_cards(Setup::default().seed(5), "Ann", 2);
    assert!(!arcade.shows("Unlocked") && arcade.press("Details").shows("not ranked"));
    arcade.press("Back").press("Play again").call(true).stop();
    assert!(arcade.shows("Unlocked"));
    let ranked: Vec<_> =
        arcade.stored().iter().map(|round| (round["seed"] == 5, round["ranked"] == true)).collect();
    assert_eq!(ranked, [(true, false), (false, true)]);
}

#[test]
fn every_mode_continues_exactly_where_it_was_closed() {
    for listing in plain_listings() {
        let mut arcade = Setup::default().mode(&listing.mode.id.to_string()).seed(11).play();
        arcade.make_a_move(1).wait(350);
        let before = arcade.session().record();
        let mut arcade = arcade.close().launch();
        assert_eq!(arcade.focused(), "Continue", "{listing:?}");
        arcade.frame = std::time::Duration::ZERO;
        let mut after = arcade.key(KeyCode::Enter).step().session().record();
        after.steps.pop_if(|step| step.act == crate::round::Act::Pause);
        assert_eq!(after, before);
    }
}

#[test]
fn a_killed_game_loses_no_move_and_under_a_second_of_its_clock() {
    let mut arcade = Arcade::playing("cat:easy");
    let clock = arcade.catch_cats(2).wait(750).session().round().now();
    let files = arcade.same_files();
    drop(arcade);
    let mut arcade = files.launch();
    assert_eq!(arcade.press("Continue").label("Score"), "Score 2");
    assert!(clock - arcade.session().round().now() < 1000);
}

#[test]
fn an_unfinished_round_is_its_players_and_not_offered_while_a_copy_holds_it() {
    let mut first = Setup::default().player("Ann").mode("cards:classic").play();
    first.call(true);
    assert!(!first.same_files().launch().has("Continue"));
    let mut bo = first.close().player("Bo").launch();
    assert!(!bo.has("Continue"));
    assert_eq!(
        bo.press("Players")
            .press("Ann")
            .press("Back")
            .buttons()
            .iter()
            .filter(|name| **name == "Continue")
            .count(),
        1
    );
}

#[test]
fn starting_another_game_leaves_it_waiting() {
    let mut arcade = Arcade::playing("cards:classic");
    arcade.call(true).call(true);
    let mut arcade = arcade.close().mode("number:classic").play();
    assert!(arcade.stored().is_empty());
    arcade.press("Pause").press("Menu").press("Continue");
    assert_eq!(arcade.session().round().score(), 2);
}

#[test]
fn players_are_added_renamed_and_removed_after_asking() {
    let mut arcade = Arcade::at_menu();
    arcade.press("Players").press("Add").enter("Zoë 猫");
    assert!(arcade.shows("Playing as Zoë 猫"));
    assert!(arcade.press("Add").enter("player 1").shows("Player 1"));
    assert_eq!(arcade.screen(), Screen::TextEntry);
    assert!(arcade.type_text(&"x".repeat(30)).shows("20 characters"));
    arcade.press("Back").press("Rename").enter("Zoë Jo");
    assert!(arcade.press("Remove").press("Cancel").has("Zoë Jo"));
    assert!(!arcade.press("Remove").press("Remove").has("Zoë Jo"));
    assert_eq!(arcade.close().launch().node("Players").description(), Some("Playing as Player 1"));
}

#[test]
fn the_mode_and_the_settings_are_remembered() {
    let mut arcade = Setup::default().settings("# mine\nMusic_Volume = 30\n").launch();
    arcade
        .press("Higher or Lower")
        .press("Stakes")
        .press("Menu")
        .press("Settings")
        .press("Music up");
    let mut arcade = arcade.close().launch();
    assert_eq!(
        arcade.press("Higher or Lower").session().setup.listing.mode.id.to_string(),
        "cards:stakes"
    );
    assert_eq!(
        fs::read_to_string(arcade.folder().join("settings.toml")).unwrap(),
        "# mine\nMusic_Volume = 40\n"
    );
}

#[test]
fn a_bad_setting_is_named_by_its_line_and_the_file_is_left_alone() {
    let text = "mute = true\n[keys]\ncards_higher = [\"Banana\"]\n";
    let mut arcade = Setup::default().settings(text).launch();
    assert!(arcade.shows("line 3") && arcade.shows("Banana"), "{:?}", arcade.labels());
    assert!(!arcade.press("Dismiss notice").shows("line 3"));
    arcade.press("Settings").press("Music up");
    assert_eq!(
        fs::read_to_string(arcade.close().folder.path().join("settings.toml")).unwrap(),
        text
    );
}

#[test]
fn a_damaged_database_is_announced_and_its_backup_comes_back() {
    let arcade = play_cards(Setup::default(), "Ann", 2);
    arcade.get::<crate::profile::DiskThread>().wait_for(|storage| storage.store.maintain());
    let files = arcade.close();
    fs::write(files.folder.path().join("arcade.db"), "rubbish").unwrap();
    let arcade = files.launch();
    assert!(arcade.shows("damaged"), "{:?}", arcade.labels());
    assert_eq!(arcade.node("Higher or Lower").description(), Some("Best 2"));
}

#[test]
fn when_saving_fails_play_goes_on_and_the_round_is_written_later() {
    let mut arcade = Arcade::playing("cards:classic");
    let other_program = rusqlite::Connection::open(arcade.folder().join("arcade.db")).unwrap();
    other_program.execute_batch("BEGIN IMMEDIATE").unwrap();
    assert!(arcade.call(true).shows("Saving fails"), "{:?}", arcade.labels());
    assert!(arcade.stop().shows("fails"));
    drop(other_program);
    arcade.get::<crate::profile::DiskThread>().wait_for(|storage| storage.store.retry());
    assert!(!arcade.wait(100).shows("fails"));
    assert_eq!(arcade.stored()[0]["score"], 1);
}

#[test]
fn feedback_is_saved_with_the_version_and_the_last_round() {
    let mut arcade = play_cards(Setup::default(), "Ann", 1);
    arcade
        .press("Menu")
        .press("More")
        .press("Feedback")
        .press("Share an idea")
        .type_text("More bats");
    arcade.press("Back").press("Share an idea").enter(", please");
    let text =
        fs::read_to_string(arcade.label("Saved as ").trim_start_matches("Saved as ")).unwrap();
    for part in
        ["More bats, please", env!("CARGO_PKG_VERSION"), std::env::consts::OS, "cards:classic"]
    {
        assert!(text.contains(part), "{part} in {text}");
    }
    let folder = arcade.folder().join("feedback");
    assert_eq!(
        arcade.press("Open folder").requests,
        [crate::system_request::SystemRequest::Open(folder.into())]
    );
}

#[test]
fn a_goal_unlocks_a_hat_that_shows_in_play_for_that_player_only() {
    let mut arcade = Arcade::at_menu();
    assert!(arcade.press("Wardrobe").press("Bow").shows("To unlock it"));
    arcade.press("Back").press("Catch the Black Cat").press("Start").until(Phase::Running);
    assert!(arcade.catch_cats(1).stop().shows("Unlocked"));
    arcade.press("Menu").press("Wardrobe").press("Bow");
    assert_eq!(arcade.node("Ginger paw").description(), Some("Catch 200 cats in all. 1 of 200"));
    let mut arcade = arcade.close().mode("cat:easy").play();
    assert!(arcade.draws("hat-bow"));
    assert!(!arcade.close().player("Bo").mode("cat:easy").play().draws("hat-bow"));
}

#[test]
fn quitting_with_unsaved_rounds_asks_first_and_no_other_notice_hides_why() {
    let mut arcade = Setup::default().settings("music_volum = 30").mode("cards:classic").play();
    let other_program = rusqlite::Connection::open(arcade.folder().join("arcade.db")).unwrap();
    other_program.execute_batch("BEGIN IMMEDIATE").unwrap();
    arcade.call(true).stop().press("Menu");
    assert!(arcade.shows("Saving to") && arcade.shows("no setting called music_volum"));
    assert!(arcade.press("Quit").shows("loses 1 round."));
    let window = arcade.press("Cancel").window;
    arcade.app.world_mut().write_message(bevy::window::WindowCloseRequested { window });
    assert!(arcade.step().step().has("Quit anyway") && arcade.app.should_exit().is_none());

    drop(other_program);
    assert_eq!(arcade.press("Cancel").press("Quit").app.should_exit(), Some(AppExit::Success));
    assert_eq!(arcade.stored()[0]["score"], 1);
}

#[test]
fn a_leaderboard_that_cannot_be_read_says_so() {
    let mut arcade = play_cards(Setup::default(), "Ann", 1);
    arcade.press("Menu");
    let db = rusqlite::Connection::open(arcade.folder().join("arcade.db")).unwrap();
    db.execute_batch("ALTER TABLE bests RENAME TO gone").unwrap();
    assert!(
        arcade.press("Leaderboard").press("Everyone").step().shows("leaderboard cannot be read")
            && !arcade.shows("No ranked")
    );
}
