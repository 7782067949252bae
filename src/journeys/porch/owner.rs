//! Getting into porch mode, and out through the gate.

use super::*;
use crate::{profile::CurrentPlayer, settings::ActiveSettings};

#[test]
fn a_short_hold_or_a_wrong_answer_does_not_open_the_gate() {
    let mut arcade = Setup::default().porch();
    for device in [Using::Mouse, Using::Touch, Using::Keyboard, Using::Pad] {
        assert_eq!(arcade.using(device).hold_gate(2700).idle(4).screen(), Screen::Menu);
        assert!(arcade.shows("Hold for three seconds"));
    }
    arcade.using(Using::Reader).hold_gate(1000).key(KeyCode::ArrowLeft);
    assert_eq!(arcade.idle(4).screen(), Screen::Menu);

    assert!(!arcade.hold_gate(3100).introduction().contains(char::is_numeric));
    arcade.enter(&(arcade.answer() + 1).to_string());
    assert!(arcade.screen() == Screen::Menu && arcade.shows("not the answer"));
}

#[test]
fn a_finger_that_never_leaves_the_padlock_opens_the_sum_only_once() {
    let mut arcade = Setup::default().porch();
    let at = arcade.centre("For grown-ups");
    assert_eq!(arcade.touch(7, TouchPhase::Started, at).idle(5).screen(), Screen::Sum);
    assert_eq!(arcade.key(KeyCode::Escape).idle(5).screen(), Screen::Menu);
}

#[test]
fn the_household_is_untouched_from_more_to_the_gate_and_comes_back_whole() {
    let mut arcade = Setup::lived_in().launch();
    let (menu, settings) = (arcade.buttons().join(", "), arcade.get::<ActiveSettings>().0.clone());
    let rounds = arcade.stored();
    arcade.press("More").press("Porch mode").press("Start");
    let before = household_files(&arcade.same_files());
    arcade.visit_and_score("bat", 4).press("Next player").pass_gate().wait(500);
    assert!(household_files(&arcade.same_files()) == before);

    arcade.press("Leave porch mode").step();
    assert_eq!(arcade.get::<CurrentPlayer>().name.as_str(), "Ann");
    assert_eq!((arcade.buttons().join(", "), arcade.stored()), (menu, rounds));
    assert_eq!(arcade.get::<ActiveSettings>().0, settings);
    assert_eq!(arcade.node("Higher or Lower").description(), Some("Best 2"));
    assert_eq!(arcade.press("Continue").label("Score"), "Score 1");
}

#[test]
fn a_round_that_the_disk_had_refused_is_saved_after_porch_mode() {
    let mut arcade = Arcade::playing("cards:classic");
    let lock = arcade.lock_database();
    arcade.call(true).stop().press_key("menu").press("More").press("Porch mode").press("Start");
    drop(lock);
    assert_eq!(arcade.pass_gate().press("Leave porch mode").stored().len(), 1);
}

#[test]
fn the_owner_clears_the_board_and_quits() {
    let mut arcade = Setup::default().porch();
    arcade.visit_and_score("bat", 2).press("Next player");
    arcade.pass_gate().press("Clear the board").press("Clear").step().press("Back");
    assert!(arcade.cards_board().is_empty());
    assert!(arcade.visit_and_score("bat", 1).shows("1. Brave Bat, 1"));
    arcade.press("Next player").pass_gate();
    assert_eq!(arcade.press("Quit").app.should_exit(), Some(AppExit::Success));
    assert!(household_files(&arcade.close()).is_empty());
}

#[test]
fn one_switch_plays_and_passes_the_gate() {
    let mut arcade = Setup::default().settings("one_switch = true").porch();
    arcade.frame = Duration::from_millis(300);
    let wait_for = |arcade: &mut Arcade, key: &str| {
        arcade.repeat_until(99, |it| it.get::<Focus>().is_on(key), |it, _| _ = it.step());
    };
    let pick = |arcade: &mut Arcade, keys: &str| {
        for key in keys.split_whitespace() {
            wait_for(arcade, key);
            arcade.strike(KeyCode::Space, " ").wait(if key == "stop" { 2400 } else { 600 });
        }
    };
    pick(&mut arcade, "cards-title face-monster pause stop porch-next");
    wait_for(&mut arcade, "gate");
    arcade.key_event(KeyCode::Space, " ", true, false).wait(3600);
    arcade.key_event(KeyCode::Space, " ", false, false);
    let digits = arcade.answer().to_string().replace("", " ");
    pick(&mut arcade, &format!("{digits} done porch-leave"));
    assert!(!arcade.is_on_the_porch());
}

#[test]
fn a_screen_reader_passes_the_gate_while_scanning_moves_the_focus() {
    let mut arcade = Setup::default().settings("one_switch = true").porch();
    arcade.using(Using::Reader).pass_gate().press_key("porch-leave");
    assert!(!arcade.is_on_the_porch());
}
