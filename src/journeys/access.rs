//! Remapping, game speed, stepping, one switch and reduced motion.

use super::*;
use crate::{
    activity::{Activity, Pace},
    stage::Art,
};

fn controls() -> Arcade {
    let mut arcade = Arcade::at_menu();
    arcade.press("Settings").press("Controls");
    arcade
}

#[test]
fn a_remapped_key_works_is_prompted_and_is_saved() {
    let mut arcade = controls();
    arcade.press("Higher, keyboard").type_text("j");
    let mut arcade = arcade.close().mode("cards:classic").play();
    assert_eq!(arcade.type_text("hj").moves(), [0]);
    assert!(arcade.shows("J higher"));
    assert!(
        arcade
            .key(KeyCode::Escape)
            .press("Rules")
            .has("Keyboard: The next card: J higher L lower Esc pause")
    );
}

#[test]
fn a_conflict_is_explained_and_leaves_no_action_without_a_control() {
    let mut arcade = controls();
    assert!(
        arcade.press("Confirm, gamepad").button(GamepadButton::East).shows("in use for Go back")
    );
    assert_eq!(arcade.node("Go back, gamepad").description(), Some("South"));
    assert!(
        arcade.press("Top hole, gamepad").button(GamepadButton::Start).shows("Pause has only that")
    );
    assert_eq!(arcade.node("Pause, gamepad").description(), Some("Start"));
    assert_eq!(
        arcade.press("Reset all").press("Reset all").node("Confirm, gamepad").description(),
        Some("South")
    );
}

#[test]
fn waiting_leaves_a_binding_as_it_was() {
    let mut arcade = controls();
    assert_eq!(arcade.press("Up, keyboard").screen(), Screen::Rebind);
    assert_eq!(arcade.wait(6100).node("Up, keyboard").description(), Some("Up"));
}

#[test]
fn nothing_wears_the_focus_ring_while_a_press_would_be_bound() {
    let mut arcade = controls();
    assert!(!arcade.using(Using::Keyboard).press("Up, keyboard").draws("focus-ring"));
    assert!(arcade.wait(6100).draws("focus-ring"));
}

#[test]
fn no_settings_file_can_lock_the_keyboard_out() {
    let keys =
        "[keys]\nconfirm = [\"F13\"]\nback = [\"F13\"]\nnext = [\"F13\"]\npause = [\"KeyH\"]\n";
    let mut arcade = Setup::default().settings(keys).launch();
    assert_eq!(
        arcade.using(Using::Keyboard).press("Settings").press("Controls").screen(),
        Screen::Controls
    );
    assert_eq!(arcade.key(KeyCode::Escape).screen(), Screen::Settings);
}

#[test]
fn south_and_east_can_be_swapped() {
    let mut arcade = Setup::default().settings("swap_confirm = true").launch();
    assert!(arcade.button(GamepadButton::North).shows("East to play"));
    assert_eq!(arcade.button(GamepadButton::East).screen(), Screen::Play);
    assert_eq!(arcade.button(GamepadButton::South).screen(), Screen::Menu);
}

#[test]
fn a_hole_can_be_reached_step_by_step_with_nothing_held() {
    let mut arcade = Setup::default().settings("step_aim = true").mode("cat:easy").play();
    arcade
        .button(GamepadButton::DPadUp)
        .button(GamepadButton::DPadRight)
        .button(GamepadButton::South);
    assert_eq!((arcade.focused(), arcade.moves()), ("Top right hole", vec![2]));
}

#[test]
fn a_slowed_round_is_marked_ranked_apart_and_earns_goals() {
    let mut arcade = Setup::default().settings("game_speed = 50").mode("cat:easy").play();
    let before = arcade.session().round().now();
    assert_eq!(arcade.wait(1000).session().round().now(), before + 500);
    assert!(arcade.shows("50% speed"));
    arcade.catch_cats(1).stop();
    assert!(arcade.shows("Unlocked") && arcade.press("Details").shows("leaderboard at 50% speed"));
    assert!(!arcade.press("Leaderboard").step().shows("No ranked rounds"));
    assert!(arcade.press("Speed 50%").step().shows("No ranked rounds"));
}

#[test]
fn one_switch_works_the_menus_the_cards_and_the_number() {
    let mut arcade = Setup::default().settings("one_switch = true").launch();
    arcade.frame = std::time::Duration::from_millis(300);
    let mut pick = |names: &[&str]| {
        for name in names {
            assert!(
                (0..200).any(|_| arcade.focused() == *name || arcade.step().focused() == *name),
                "{name}"
            );
            arcade.strike(KeyCode::Space, " ").wait(if *name == "Stop" { 1500 } else { 600 });
        }
        arcade.moves()
    };
    assert_eq!(
        pick(&["Higher or Lower", "Start", "Lower", "Higher", "Pause", "Stop", "Menu"]),
        [1, 0]
    );
    assert_eq!(pick(&["What Number?", "Hard", "Start", "4", "2", "Guess"]), [42]);
}

#[test]
fn reduced_motion_has_no_particles_and_nothing_moves() {
    let scene = |arcade: &mut Arcade| {
        let world = arcade.app.world_mut();
        let mut pictures = world.query::<(&crate::ui::Picture, &UiTransform)>();
        let pictures: Vec<_> =
            pictures.iter(world).map(|(picture, place)| (picture.clone(), *place)).collect();
        let mut sprites = world.query::<(&Art, &GlobalTransform)>();
        (sprites.iter(world).map(|(art, place)| (*art, *place)).collect::<Vec<_>>(), pictures)
    };
    for reduced in [true, false] {
        let mut arcade = Setup::default()
            .settings(&format!("reduced_motion = {reduced}"))
            .mode("cards:classic")
            .play();
        let before = scene(arcade.call(true).wait(100));
        assert_eq!(
            before.0.iter().any(|(art, _)| art.sprite == Some(crate::stage::sprites::SPARK)),
            !reduced
        );
        assert_eq!(before == scene(arcade.wait(500)), reduced);
    }
}

#[test]
fn the_arcade_settles_when_left_alone_but_never_while_a_clock_runs() {
    let settled = |arcade: &Arcade| arcade.get::<Activity>().pace() == Pace::Resting;
    let mut arcade = Arcade::at_menu();
    arcade.frame = std::time::Duration::from_millis(100);
    assert!(settled(arcade.wait(21_000)));
    assert_eq!(arcade.key(KeyCode::Enter).phase(), Some(Phase::Ready), "the waking press counts");
    assert!(!settled(arcade.key(KeyCode::Enter).wait(25_000)));
    assert!(settled(arcade.set_in_front(false).wait(1000)));
}
