//! Each device, alone, gets from launch through every screen and game to Quit.

use std::collections::HashSet;

use super::{tour::tour, *};
use crate::input::Device;

fn alone(device: Using) {
    let mut arcade = Arcade::at_menu();
    let mut seen = HashSet::new();
    tour(arcade.using(device), &mut |arcade| {
        assert!(!arcade.focused().is_empty());
        seen.insert(arcade.screen());
    });
    // Rebinding needs a key or a pad button, and has tests of its own.
    assert_eq!(seen.len(), Screen::Confirm as usize, "{seen:?}");
    let expected = match device {
        Using::Mouse | Using::Reader => Device::Mouse,
        Using::Touch => Device::Touch,
        Using::Keyboard => Device::Keyboard,
        Using::Pad => Device::Pad(arcade.pad.unwrap()),
    };
    assert_eq!(*arcade.get::<Device>(), expected);
    assert!(arcade.stored().len() >= crate::catalogue::Listing::all().count());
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
    for game in crate::games::ALL {
        let mut arcade = Arcade::at_menu();
        assert_eq!(arcade.press(game.title).focused(), "Start");
        arcade.key(KeyCode::Enter).until(Phase::Running);
        assert_eq!(arcade.session().ticket.listing, game.default_listing());
    }
}
