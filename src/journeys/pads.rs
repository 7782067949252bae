//! Several pads at once, and odd ones.

use bevy::input::gamepad::{GamepadRumbleRequest, RawGamepadAxisChangedEvent, RawGamepadEvent};

use super::*;

impl Arcade {
    /// Plugs in another pad, and takes it in hand.
    fn new_pad(&mut self, vendor: Option<u16>) -> Entity {
        self.pad = None;
        self.plug_as(true, vendor).step().pad.unwrap()
    }

    fn tap_on(&mut self, pad: Entity, button: GamepadButton) -> &mut Self {
        self.pad = Some(pad);
        self.hold(button, true).hold(button, false)
    }
}

#[test]
fn one_pad_that_shows_up_as_two_turns_one_card_a_press() {
    let mut arcade = Arcade::playing("cards:classic");
    let [real, twin] = [(); 2].map(|()| arcade.new_pad(None));
    arcade.tap_on(real, GamepadButton::DPadUp).tap_on(twin, GamepadButton::DPadUp).wait(200);
    arcade
        .tap_on(twin, GamepadButton::DPadDown)
        .step()
        .tap_on(real, GamepadButton::DPadDown)
        .wait(200);
    for _ in 0..2 {
        arcade.tap_on(real, GamepadButton::DPadUp).tap_on(twin, GamepadButton::DPadUp).step();
    }
    assert_eq!(arcade.moves(), [0, 1, 0, 0]);
}

#[test]
fn two_people_both_count_even_in_one_frame() {
    let mut arcade = Arcade::playing("cards:classic");
    let [ann, bo] = [(); 2].map(|()| arcade.new_pad(None));
    arcade.tap_on(ann, GamepadButton::DPadUp).wait(200).tap_on(bo, GamepadButton::DPadUp).wait(200);
    arcade.tap_on(ann, GamepadButton::DPadDown).tap_on(bo, GamepadButton::DPadDown).step();
    assert_eq!(arcade.moves(), [0, 0, 1, 1]);
}

#[test]
fn one_pads_x_axis_is_not_paired_with_anothers_y() {
    let mut arcade = Arcade::at_menu();
    let [ann, bo] = [(); 2].map(|()| arcade.new_pad(None));
    let tilts = [(ann, GamepadAxis::LeftStickX, 1.), (bo, GamepadAxis::LeftStickY, 0.2)];
    let events = tilts.map(|(pad, axis, to)| {
        RawGamepadEvent::from(RawGamepadAxisChangedEvent::new(pad, axis, to))
    });
    arcade.app.world_mut().write_message_batch(events);
    assert_eq!(arcade.step().focused(), "Higher or Lower");
}

#[test]
fn the_pad_that_made_the_move_is_the_one_that_rumbles() {
    let mut arcade = Setup::default().mode("cards:stakes").seed(3).play();
    let [ann, bo] = [(); 2].map(|()| arcade.new_pad(None));
    arcade.tap_on(bo, GamepadButton::DPadUp).wait(200);
    arcade.tap_on(ann, GamepadButton::West).tap_on(bo, GamepadButton::North).step();
    let requests = arcade.get::<Messages<GamepadRumbleRequest>>();
    let rumbles: Vec<_> =
        requests.iter_current_update_messages().map(GamepadRumbleRequest::gamepad).collect();
    assert_eq!(rumbles, [ann]);
}

#[test]
fn glyphs_and_names_follow_the_pad_in_hand() {
    let mut arcade = Arcade::at_menu();
    for (vendor, glyph, name) in [
        (0x045e, "xbox-south", "A"),
        (0x054c, "playstation-south", "Cross"),
        (0x057e, "nintendo-south", "B"),
        (0x1234, "pad-south", "South"),
    ] {
        arcade.new_pad(Some(vendor));
        assert!(arcade.button(GamepadButton::North).wait(100).draws(glyph), "{glyph}");
        assert!(arcade.labels().contains(&&*format!("{name} to play")), "{name}");
    }
}

#[test]
fn the_rebinding_prompt_is_cancelled_by_key_and_by_pad() {
    let mut arcade = Arcade::at_menu();
    arcade.press("Settings").press("Controls");
    for binding in ["Up, keyboard", "Up, gamepad"] {
        assert!(arcade.press(binding).key(KeyCode::Escape).shows("Up is as it was"));
        assert!(arcade.press(binding).button(GamepadButton::Select).shows("Up is as it was"));
    }
    let settings = arcade.get::<crate::settings::ActiveSettings>();
    assert!(settings.keys.is_empty() && settings.pad.is_empty());
}

#[test]
fn in_a_lobby_what_is_lit_is_chosen_down_leads_to_start_and_the_start_button_starts() {
    use GamepadButton::*;
    let mut arcade = Setup::default().mode("cat:easy").launch();
    assert_eq!(arcade.button(DPadUp).button(DPadRight).button(DPadRight).focused(), "Midnight");
    assert!(arcade.shows("No clock, three lives"));
    assert_eq!(arcade.button(DPadDown).focused(), "Start");
    assert_eq!(arcade.button(DPadUp).focused(), "Midnight");
    assert_eq!(arcade.button(Start).phase(), Some(Phase::CountIn));
    assert_eq!(arcade.session().setup.listing.mode.id.to_string(), "cat:midnight");
}

#[test]
fn escape_leaves_a_lobby_though_a_stick_moves_in_the_same_frame() {
    for cabinet in ["cat-title", "party-title", "lives-title"] {
        let mut arcade = Arcade::at_menu();
        arcade.using(Using::Reader).press_key(cabinet).plug(true).step();
        assert_eq!(arcade.phase(), Some(Phase::Ready));
        arcade.tilt(Vec2::NEG_Y).key(KeyCode::Escape).step();
        assert_eq!(arcade.screen(), Screen::Menu, "{cabinet}");
    }
}
