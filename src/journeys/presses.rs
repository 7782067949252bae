//! No press is lost, doubled, or given to the wrong page.

use bevy::input::{
    ButtonState,
    keyboard::{Key, KeyboardInput},
    touch::TouchPhase,
};

use super::*;

#[test]
fn two_clicks_in_one_frame_each_land_where_they_were_made() {
    let mut arcade = Arcade::playing("cards:classic");
    let (higher, lower) = (arcade.centre("Higher"), arcade.centre("Lower"));
    assert_eq!(arcade.click_at(lower).click_at(higher).point(Vec2::ZERO).step().moves(), [1, 0]);
}

#[test]
fn two_digits_and_enter_in_one_frame_are_one_guess() {
    let mut arcade = Arcade::playing("number:classic");
    assert_eq!(arcade.strike_text("11").key(KeyCode::Enter).moves(), [11]);
}

#[test]
fn a_second_press_in_a_frame_meets_the_page_as_the_first_left_it() {
    let mut arcade = Setup::default().mode("cards:stakes").seed(3).play();
    assert_eq!(arcade.type_text("hb").moves(), [0, 2]);
    let mut arcade = Arcade::at_menu();
    arcade.strike(KeyCode::Enter, "").strike(KeyCode::Enter, "").step().step();
    assert_eq!(arcade.phase(), Some(Phase::CountIn));
}

#[test]
fn a_touch_that_also_arrives_as_a_click_is_one_press() {
    let mut arcade = Arcade::playing("cards:classic");
    let at = arcade.centre("Higher");
    arcade.click_at(at).tap_at(at).step().wait(600);
    arcade.tap_at(at).wait(100).click_at(at).wait(600);
    assert_eq!(arcade.moves().len(), 2);
    assert_eq!(arcade.click_at(at).step().moves().len(), 3, "the mouse works again");
}

#[test]
fn a_second_finger_counts_while_the_first_is_down() {
    let mut arcade = Arcade::playing("cards:classic");
    let (higher, lower) = (arcade.centre("Higher"), arcade.centre("Lower"));
    arcade.touch(1, TouchPhase::Started, higher).step().touch(2, TouchPhase::Started, lower).step();
    assert_eq!(arcade.moves(), [0, 1]);
}

#[test]
fn a_held_key_or_button_makes_one_move() {
    let mut arcade = Arcade::playing("cards:classic");
    for repeat in [false, true, true, true] {
        arcade
            .key_event(KeyCode::KeyH, "h", true, repeat)
            .key_event(KeyCode::Enter, "", true, repeat)
            .step();
    }
    assert_eq!(arcade.hold(GamepadButton::DPadDown, true).wait(1500).moves(), [0, 0, 1]);
}

#[test]
fn a_late_press_does_not_work_the_result_but_a_screen_readers_does() {
    let mut arcade = Arcade::playing("cards:hard");
    arcade.until(Phase::Ending);
    while arcade.phase() != Some(Phase::Result) {
        arcade.key(KeyCode::Space);
    }
    let again = arcade.centre("Play again");
    arcade.key(KeyCode::Enter).button(GamepadButton::South).click_at(again).step();
    assert_eq!(arcade.phase(), Some(Phase::Result));
    assert_eq!(arcade.using(Using::Reader).press("Play again").phase(), Some(Phase::CountIn));
}

#[test]
fn a_press_held_from_the_game_does_not_work_the_result_when_it_is_let_go() {
    let mut arcade = Arcade::playing("cards:hard");
    arcade.until(Phase::Ending).point(Vec2::ONE).mouse(ButtonState::Pressed).until(Phase::Result);
    let again = arcade.centre("Play again");
    assert_eq!(
        arcade.point(again).mouse(ButtonState::Released).step().phase(),
        Some(Phase::Result)
    );
}

#[test]
fn a_press_counts_though_the_change_of_device_shifts_its_button() {
    let mut arcade = Arcade::at_menu();
    arcade.using(Using::Keyboard).press("Settings");
    let edge = arcade.node("Controls").bounds().unwrap();
    let at = Vec2::new(edge.x0 as f32 + 2., edge.y0 as f32 + 2.);
    arcade.touch(1, TouchPhase::Started, at).step().touch(1, TouchPhase::Ended, at).step();
    assert_eq!(arcade.screen(), Screen::Controls);
}

#[test]
fn keys_that_an_input_method_has_used_do_nothing_else() {
    let mut arcade = Arcade::playing("number:classic");
    let (state, window) = (ButtonState::Pressed, arcade.type_text("12").window);
    for key_code in [KeyCode::Backspace, KeyCode::Enter, KeyCode::Escape] {
        let (logical_key, text) = (Key::Process, None);
        arcade.send(KeyboardInput { key_code, logical_key, state, text, repeat: false, window });
        assert_eq!((arcade.step().phase(), arcade.moves().len()), (Some(Phase::Running), 0));
    }
    assert!(arcade.enter("").spoken.last().unwrap().starts_with("12 is"));
}

#[test]
fn caps_lock_pauses_where_the_layout_makes_it_escape() {
    let mut arcade = Arcade::playing("cards:classic");
    let (key_code, logical_key, window) = (KeyCode::CapsLock, Key::Escape, arcade.window);
    arcade.send(KeyboardInput {
        key_code,
        logical_key,
        state: ButtonState::Pressed,
        text: None,
        repeat: false,
        window,
    });
    assert_eq!(arcade.step().phase(), Some(Phase::Paused));
}

#[test]
fn sliding_off_a_button_takes_the_press_back() {
    let mut arcade = Arcade::at_menu();
    let quit = arcade.centre("Quit");
    arcade
        .point(quit)
        .mouse(ButtonState::Pressed)
        .step()
        .point(Vec2::ONE)
        .mouse(ButtonState::Released)
        .step();
    assert_eq!(arcade.app.should_exit(), None);
}

#[test]
fn clicks_land_where_things_are_drawn_at_any_display_scale() {
    let mut arcade = Arcade::playing("cat:easy");
    for (caught, (width, height, density)) in
        (1..).zip([(320, 480, 1.5), (1366, 768, 1.25), (1280, 720, 2.)])
    {
        arcade.resize(width, height, density).catch_cats(1);
        assert_eq!(arcade.label("Score"), format!("Score {caught}"));
    }
}

#[test]
fn f11_and_alt_enter_toggle_full_screen_and_press_nothing() {
    let mut arcade = Arcade::at_menu();
    assert!(arcade.key(KeyCode::F11).get::<crate::settings::ActiveSettings>().fullscreen);
    arcade.key_event(KeyCode::AltLeft, "", true, false).key(KeyCode::Enter);
    assert_eq!(
        (arcade.get::<crate::settings::ActiveSettings>().fullscreen, arcade.screen()),
        (false, Screen::Menu)
    );
}

#[test]
fn the_second_click_of_a_pair_does_not_work_the_page_that_the_first_opened() {
    let mut arcade = Arcade::at_menu();
    for (button, screen) in [("Settings", Screen::Settings), ("Controls", Screen::Controls)] {
        let at = arcade.wait(600).centre(button);
        assert_eq!(arcade.click_at(at).wait(250).click_at(at + 3.).wait(100).screen(), screen);
    }
    assert_eq!(arcade.press("Reset all").screen(), Screen::Confirm);
}

#[test]
fn pressing_on_through_time_up_does_not_skip_the_result() {
    let mut arcade = Arcade::playing("cards:hard");
    arcade.until(Phase::Ending);
    for _ in 0..12 {
        let at = if arcade.has("Play again") { arcade.centre("Play again") } else { Vec2::ONE };
        arcade.click_at(at).wait(300);
    }
    assert_eq!(arcade.phase(), Some(Phase::Result));
    assert_eq!(arcade.wait(700).key(KeyCode::Enter).phase(), Some(Phase::CountIn));
}

#[test]
fn the_focus_shows_only_while_keys_or_a_pad_are_in_use() {
    let mut arcade = Arcade::at_menu();
    assert!(!arcade.draws("focus-ring") && arcade.key(KeyCode::ArrowRight).draws("focus-ring"));
    assert!(!arcade.point(Vec2::ONE).point(Vec2::ZERO).step().draws("focus-ring"));
}

#[test]
fn a_trackpad_scrolls_as_far_as_the_fingers_move_at_any_display_scale() {
    for density in [1., 2.] {
        let mut arcade = Arcade::at_menu();
        let before = arcade.resize(1280, 720, density).press("Settings").step().centre("Mute");
        let after = arcade.wheel(30. * density).step().step().centre("Mute");
        assert_eq!(before.y - after.y, 30.);
    }
}

#[test]
fn the_window_outlives_its_monitor() {
    let mut arcade = Arcade::playing("cards:classic");
    let monitor = arcade.app.world_mut().spawn_empty().id();
    arcade.app.world_mut().entity_mut(arcade.window).insert(bevy::window::OnMonitor(monitor));
    arcade.step().app.world_mut().despawn(monitor);
    arcade.type_text("h");
    assert_eq!((arcade.moves().len(), arcade.app.should_exit()), (1, None));
}

#[test]
fn a_lobby_that_opens_under_a_still_mouse_describes_its_chosen_mode() {
    let mut arcade = Arcade::at_menu();
    let liar = arcade.press("What Number?").centre("Liar");
    arcade.press("Menu").point(liar).step().click_at(liar).wait(200);
    assert!(arcade.get::<crate::ui::Pointers>().is_over("number:liar"));
    assert!(arcade.shows("in five guesses"), "{:?}", arcade.labels());
    assert!(arcade.point(liar + 15.).step().step().shows("may lie once"));
}
