//! What visitors can do, and what they cannot.

use super::*;
use crate::settings::ActiveSettings;

#[test]
fn the_start_offers_the_classics_and_party_night_and_nothing_of_the_households() {
    let arcade = Setup::lived_in().porch();
    let games = catalogue().games.into_iter().map(|game| (game.cabinet.title)().text);
    let others = ["Party Night", "Tonight's board", "For grown-ups"].map(String::from);
    assert_eq!(arcade.buttons(), games.chain(others).collect::<Vec<_>>());
    assert_eq!(arcade.node("Higher or Lower").description(), Some("Play!"));
    assert!(arcade.get::<ActiveSettings>().fullscreen);
}

#[test]
fn two_presses_start_any_classic() {
    let mut arcade = Setup::default().porch();
    for game in catalogue().games {
        arcade.key(KeyCode::Tab).press(&(game.cabinet.title)()).key(KeyCode::Enter).step();
        assert!(matches!(arcade.phase(), Some(Phase::CountIn | Phase::Running)));
        assert_eq!(arcade.session().setup.listing, game.cabinet.default_listing());
        arcade.press_key("pause").press_key("menu");
    }
}

#[test]
fn each_visitor_gets_a_name_and_a_place_that_outlast_a_restart() {
    let mut arcade = Setup::default().porch();
    assert_eq!(
        arcade.visit_and_score("bat", 2).introduction(),
        "Brave Bat. Score 2. 1st of 1 tonight"
    );
    assert!(arcade.press("Next player").visit_and_score("bat", 1).shows("2nd of 2 tonight"));
    assert!(arcade.press("Play again").call(true).call(true).call(true).stop().shows("1st of 2"));
    // The app is dropped with no chance to save, in the middle of a third visitor's round.
    arcade.press("Next player").visit("cards", "owl").call(true);
    let files = arcade.same_files();
    drop(arcade);
    assert_eq!(files.porch().cards_board(), ["1. Bold Bat, 3", "2. Brave Bat, 2"]);
}

#[test]
fn the_board_keeps_a_round_from_before_midnight() {
    let mut arcade = Setup::default().porch();
    arcade.visit_and_score("owl", 1);
    let files = arcade.close();
    let db = rusqlite::Connection::open(files.folder.path().join("porch/arcade.db")).unwrap();
    let a_day_ago =
        "UPDATE rounds SET started_at = started_at - ?1, finished_at = finished_at - ?1";
    assert_eq!(db.execute(a_day_ago, [86_400_000_000_000_i64]).unwrap(), 1);
    assert_eq!(files.porch().cards_board(), ["1. Wise Owl, 1"]);
}

#[test]
fn a_turn_ends_by_itself_after_two_minutes_with_its_score() {
    let mut arcade = Setup::default().porch();
    arcade.visit("cards", "cat").call(true);
    (0..5).for_each(|_| _ = arcade.idle(20).key(KeyCode::Tab));
    assert!(!arcade.idle(5).shows("Seconds left"));
    assert!(arcade.idle(10).shows("Seconds left in this turn"));
    assert_eq!(arcade.press_key("pause").phase(), Some(Phase::Paused));
    assert_eq!(arcade.idle(7).phase(), Some(Phase::Result));
    assert!(arcade.shows("Score 1"));
}

#[test]
fn the_pause_leads_to_no_settings_and_a_shut_screen_does_not_open() {
    let mut arcade = Setup::default().porch();
    arcade.visit("cards", "cat").press_key("pause");
    assert!(arcade.has("Resume") && !arcade.has("Settings") && !arcade.has("Reset"));
    crate::navigation::open(Screen::Settings).call(arcade.app.world_mut());
    assert_eq!(arcade.step().phase(), Some(Phase::Paused));
}

#[test]
fn closing_f11_pasting_and_dropped_files_are_ignored() {
    let mut arcade = Setup::default().porch();
    let pack = concat!(env!("CARGO_MANIFEST_DIR"), "/packs/winter-night.zip");
    arcade.ask_to_close().drop_file(pack.into()).key(KeyCode::F11);
    arcade.key_event(KeyCode::ControlLeft, "", true, false).type_text("v").wait(500);
    assert_eq!((arcade.app.should_exit(), arcade.screen()), (None, Screen::Menu));
    assert!(arcade.requests.is_empty() && arcade.get::<ActiveSettings>().fullscreen);
    assert!(arcade.get::<crate::progress::packs::Packs>().usable.is_empty());
}

#[test]
fn a_party_has_no_earlier_visitors_no_typing_and_no_question_about_a_lost_pad() {
    let mut arcade = Setup::lived_in().porch();
    arcade.visit_and_score("owl", 1).press("Next player").visit("party", "bat");
    assert!(!arcade.has("4 rounds") && arcade.node("One game").description() == Some("Scramble"));
    arcade.press("Free seat");
    assert!(arcade.offers("Brave Bat") && !arcade.offers("Wise Owl") && !arcade.offers("Ann"));
    assert!(!arcade.has(&t!("pick-new")));
    arcade.press_key("back").plug(true).step().button(GamepadButton::North).press_key("start");
    assert_eq!(arcade.wait(500).plug(false).wait(500).phase(), Some(Phase::Running));
    assert!(!arcade.stop().has("Details"));
    assert!(arcade.press_key("menu").has("For grown-ups"));
}

#[test]
fn a_party_that_was_left_does_not_wait_for_the_next_visitors() {
    let mut arcade = Setup::default().porch();
    arcade.visit("party", "bat").press_key("start").idle(32).visit("party", "owl");
    assert!(!arcade.has("Continue") && !arcade.offers("Brave Bat"));
    assert_eq!(arcade.press_key("start").screen(), Screen::Play);
}
