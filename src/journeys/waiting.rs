//! Nothing that waits is ended unasked, and any question can be cancelled.

use super::*;
use crate::{launch::Opening, profile::Records, share::Challenge};

fn waiting(arcade: &mut Arcade) -> usize {
    arcade.step().get::<Records>().unfinished.len()
}

fn leave(arcade: &mut Arcade) -> &mut Arcade {
    arcade.wait(900).press("Pause").press("Menu")
}

#[test]
fn start_asks_before_it_ends_a_waiting_run_or_evening_and_keeping_is_the_default() {
    for cabinet in ["Nine Lives", "Party Night"] {
        let mut arcade = Arcade::at_menu();
        let first = arcade.press(cabinet).press("Start").session().id();
        assert_eq!(leave(&mut arcade).press(cabinet).focused(), "Continue");
        assert_eq!(arcade.press("Start").focused(), "Keep it");
        assert_eq!(arcade.press("Keep it").press("Continue").session().id(), first);

        leave(&mut arcade).press(cabinet).press("Start").press("End it and start");
        assert!(arcade.phase() == Some(Phase::Running) && arcade.session().id() != first);
        assert_eq!(waiting(leave(&mut arcade)), 1);
    }
}

#[test]
fn a_code_or_a_flag_asks_too() {
    let mut arcade = Arcade::playing("cards:classic");
    arcade.press("Higher").press("Pause");
    let mut arcade = arcade.close().mode("cards:easy").launch();
    assert!(arcade.shows("Higher or Lower · Classic is waiting for you"));
    leave(arcade.press("Keep it").press("Menu").press("Nine Lives").press("Start"));

    let challenge = Challenge { rules: listing("lives:moon-2").mode.latest(), seed: 1, to_beat: 0 };
    let mut arcade =
        Setup { opening: Some(Opening::Challenge(challenge)), ..arcade.close() }.launch();
    assert_eq!(waiting(arcade.press("Start").press("Keep it")), 2);
    assert!(arcade.stored().is_empty());
}

#[test]
fn continuing_in_a_second_copy_ends_nothing() {
    let mut first = Arcade::at_menu();
    first.press("Nine Lives").press("Start");
    let mut second = first.same_files().launch();
    leave(second.press("Nine Lives").press("Start"));
    leave(&mut first);
    assert_eq!(waiting(leave(second.press("Continue"))), 2);
}

#[test]
fn the_question_about_quitting_can_be_cancelled_over_a_replay_and_over_another_question() {
    let mut arcade = Arcade::playing("cat:easy");
    let _lock = arcade.lock_database();
    arcade.catch_cats(2).stop().press("Details").press("Watch").wait(500);
    let watched = arcade.session().round().now();
    arcade.ask_to_close().wait(200).ask_to_close().wait(200).press("Cancel").wait(500);
    assert!(arcade.screen() == Screen::Watch && arcade.session().round().now() > watched);
    assert_eq!(arcade.press("Back").label("Score"), "Score 2");

    arcade.press("Back").press("Menu").press("Players").press("Remove");
    let question = arcade.introduction().to_owned();
    assert!(arcade.ask_to_close().wait(200).has("Quit anyway"));
    assert_eq!(arcade.press("Cancel").introduction(), question);
}

#[test]
fn stopping_reports_the_points_that_it_banks() {
    let mut arcade = Arcade::playing("cards:stakes");
    let banked = arcade.call(true).call(true).stop().session().round().score();
    assert!(banked > 0 && arcade.get::<crate::session::Score>().points == banked);
}
