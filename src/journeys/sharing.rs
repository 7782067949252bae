//! Challenge codes and replays.

use super::*;
use crate::system_request::SystemRequest;

#[test]
fn a_friend_plays_the_same_round_unranked_and_sees_both_scores() {
    let mut ann = Arcade::playing("cards:classic");
    let first_card = ann.label("Card: ").to_owned();
    ann.call(true).call(true).stop().press("Details").press("Share").press("Copy code");
    let SystemRequest::Copy(code) = &ann.requests[0] else { panic!("nothing copied") };

    let mut bo = Arcade::at_menu();
    assert!(bo.press("More").press("Enter a code").enter(&code[1..]).shows("16 letters"));
    (0..code.len()).for_each(|_| _ = bo.strike(KeyCode::Backspace, ""));
    bo.enter(&code.to_lowercase().replace('-', " ").replace('0', "o")).press("Start");
    assert_eq!(bo.label("Card: "), first_card);
    bo.call(true).stop();
    assert_eq!(
        [bo.label("Score"), bo.label("The score to beat")],
        ["Score 1", "The score to beat was 2."]
    );
    assert_eq!(bo.stored()[0]["ranked"], false);
}

fn watch_to_the_end(arcade: &mut Arcade) -> usize {
    (0..2000).position(|_| arcade.step().has("Watch again")).expect("the replay ends")
}

#[test]
fn a_replay_of_any_mode_ends_as_the_round_did_and_changes_no_record() {
    for listing in plain_listings() {
        let mut arcade = Setup::default().mode(&listing.mode.id.to_string()).seed(2).play();
        (0..4).for_each(|which| _ = arcade.make_a_move(which).wait(300));
        if arcade.phase() == Some(Phase::Running) {
            arcade.stop();
        }
        let (outcome, stored) =
            (arcade.until(Phase::Result).session().round().outcome(), arcade.stored());
        watch_to_the_end(arcade.press("Details").press("Watch"));
        assert_eq!(arcade.session().round().outcome(), outcome, "{listing:?}");
        assert_eq!(arcade.press("Back").press("Back").phase(), Some(Phase::Result));
        assert_eq!(arcade.stored(), stored);
    }
}

#[test]
fn a_replay_pauses_doubles_and_takes_no_moves() {
    let mut arcade = Arcade::playing("cat:easy");
    arcade.catch_cats(4).stop().press("Details").press("Leaderboard").step();
    let row = arcade.buttons().into_iter().find(|name| name.starts_with("1. ")).unwrap().to_owned();
    let ordinary = watch_to_the_end(arcade.press(&row));
    let now = arcade.press("Watch again").press("Pause").session().round().now();
    assert_eq!(arcade.type_text("qweasdzxc").wait(500).session().round().now(), now);
    let doubled = watch_to_the_end(arcade.press("Double speed").press("Resume"));
    assert!(ordinary.abs_diff(doubled * 2) <= 6, "{ordinary} and {doubled} frames");
    assert_eq!(arcade.label("Score"), "Score 4");
}

#[test]
fn a_file_dropped_in_mid_round_is_shown_and_the_round_waits() {
    let mut arcade = Arcade::playing("cards:classic");
    arcade.call(true).stop().press("Details").press("Share").press("Save replay");
    let file = arcade.label("Saved as ").trim_start_matches("Saved as ").into();

    let mut other = Arcade::playing("cat:easy");
    other.catch_cats(2).drop_file(arcade.folder().join("arcade.db")).wait(100);
    assert_eq!(other.phase(), Some(Phase::Running));
    watch_to_the_end(other.drop_file(file));
    assert!(other.shows("not a replay"), "{:?}", other.labels());
    other.press("Back");
    assert_eq!((other.phase(), other.label("Score")), (Some(Phase::Paused), "Score 2"));
}

#[test]
fn a_saved_replay_is_in_the_list_and_any_other_can_be_chosen() {
    let mut arcade = Arcade::playing("cards:classic");
    arcade.call(true).stop().press("Details").press("Share").press("Save replay");
    std::fs::write(arcade.folder().join("replays/torn.replay"), "{").unwrap();
    let mut arcade = arcade.close().launch();
    assert!(arcade.press("More").press("Replays").step().press("torn.replay").shows("damaged"));
    assert_eq!(arcade.press("Choose a file").requests, [SystemRequest::ChooseReplay]);
    watch_to_the_end(arcade.press("Player 1, Higher or Lower · Classic, 1"));
    assert_eq!(arcade.label("Score"), "Score 1");
}

#[test]
fn a_replay_that_loads_after_the_player_has_moved_on_is_not_shown() {
    let mut arcade = Arcade::playing("cards:classic");
    arcade.call(true).stop().press("Details").press("Leaderboard").step().key(KeyCode::ArrowDown);
    assert!(arcade.focused().starts_with("1. "), "{}", arcade.focused());
    let (release, held) = std::sync::mpsc::channel::<()>();
    arcade.get::<crate::profile::DiskThread>().tell(move |_| _ = held.recv());
    arcade.strike(KeyCode::Enter, "").strike(KeyCode::Escape, "").app.update();
    drop(release);
    assert_eq!(arcade.step().step().screen(), Screen::Details);
}
