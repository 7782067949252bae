//! Each device, alone, gets from launch through every screen and game to Quit.

use std::collections::BTreeSet;

use bevy::reflect::Typed;

use super::{tour::tour, *};
use crate::input::{Device, LastDevice};

fn alone(device: Using) {
    let mut arcade = Arcade::at_menu();
    let mut seen = BTreeSet::new();
    tour(arcade.using(device), &mut |arcade| {
        assert!(!arcade.focused().is_empty());
        seen.insert(format!("{:?}", arcade.screen()));
    });
    // Only the rebinding prompt is not on the tour: it needs a key or a pad button.
    let screens = Screen::type_info().as_enum().unwrap().variant_names().iter();
    assert_eq!(screens.filter(|screen| !seen.contains(**screen)).collect::<Vec<_>>(), [&"Rebind"]);
    let expected = match device {
        Using::Mouse | Using::Reader => Device::Mouse,
        Using::Touch => Device::Touch,
        Using::Keyboard => Device::Keyboard,
        Using::Pad => Device::Pad(arcade.pad.unwrap()),
    };
    assert_eq!(arcade.get::<LastDevice>().0, expected);
    assert!(arcade.stored().len() >= plain_listings().count());
    assert_eq!(arcade.app.should_exit(), None);
    assert_eq!(arcade.press("Quit").app.should_exit(), Some(AppExit::Success));
}

#[test]
fn mouse_alone() {
    alone(Using::Mouse);
}

#[test]
fn touch_alone() {
    alone(Using::Touch);
}

#[test]
fn keyboard_alone() {
    alone(Using::Keyboard);
}

#[test]
fn pad_alone() {
    alone(Using::Pad);
}

#[test]
fn screen_reader_alone() {
    alone(Using::Reader);
}

#[test]
fn prompts_show_the_device_last_used() {
    let mut arcade = Arcade::playing("cards:classic");
    assert!(arcade.shows("Click to call"));
    assert!(arcade.key(KeyCode::Tab).shows("H higher L lower"));
    assert!(arcade.button(GamepadButton::North).shows("D-pad Up higher"));
    assert!(arcade.tap_at(Vec2::ONE).step().shows("Tap to call"));
}

#[test]
fn any_game_is_two_presses_from_launch() {
    for game in catalogue().games.iter().map(|game| &game.cabinet) {
        let mut arcade = Arcade::at_menu();
        assert_eq!(arcade.press(&(game.title)()).focused(), "Start");
        arcade.key(KeyCode::Enter).until(Phase::Running);
        assert_eq!(arcade.session().setup.listing, game.default_listing());
    }
}
