//! Plays with several pads at once, and with odd ones.

use std::time::Duration;

use GamepadButton::{DPadDown, DPadUp, North, South, West};
use bevy::input::gamepad::{
    GamepadConnection, GamepadConnectionEvent, GamepadRumbleRequest, RawGamepadAxisChangedEvent,
    RawGamepadEvent,
};

use super::*;
use crate::input::{Device, SeatedDevices, UsbId};

const DUALSENSE: UsbId = UsbId { vendor: UsbId::SONY, product: 0x0ce6 };

impl Arcade {
    /// Plugs in another pad, and takes it in hand.
    fn new_pad(&mut self, vendor: Option<u16>) -> Entity {
        self.pad = None;
        self.plug_as(true, vendor).step().pad.unwrap()
    }

    /// Plugs in a pad as those are that were there before the game started.
    fn new_pad_of(&mut self, id: UsbId) -> Entity {
        let (vendor_id, product_id) = (Some(id.vendor), Some(id.product));
        let connection = GamepadConnection::Connected { name: "Pad".into(), vendor_id, product_id };
        let pad = self.app.world_mut().spawn_empty().id();
        self.app.world_mut().write_message(GamepadConnectionEvent::new(pad, connection));
        self.step();
        pad
    }

    fn seated_pads(&self) -> Vec<Entity> {
        let pad = |device: &Device| if let Device::Pad(pad) = device { Some(*pad) } else { None };
        self.get::<SeatedDevices>().iter().filter_map(pad).collect()
    }

    fn tap_on(&mut self, pad: Entity, button: GamepadButton) -> &mut Self {
        self.pad = Some(pad);
        self.hold(button, true).hold(button, false)
    }
}

/// Opens Party Night's seats, with these pads plugged in and none of them touched yet.
fn gathering_with<const N: usize>(ids: [UsbId; N]) -> (Arcade, [Entity; N]) {
    let mut arcade = Arcade::at_menu();
    let pads = ids.map(|id| arcade.new_pad_of(id));
    arcade.press("Party Night").wait(900);
    (arcade, pads)
}

#[test]
fn one_pad_that_shows_up_as_two_turns_one_card_a_press() {
    let mut arcade = Arcade::playing("cards:classic");
    let [real, mirror] = [DUALSENSE, UsbId::STEAM_VIRTUAL].map(|id| arcade.new_pad_of(id));
    arcade.tap_on(real, DPadUp).tap_on(mirror, DPadUp).wait(200);
    arcade.tap_on(mirror, DPadDown).step().tap_on(real, DPadDown).wait(200);
    for _ in 0..2 {
        arcade.tap_on(real, DPadUp).tap_on(mirror, DPadUp).step();
    }
    // A slow frame may come between the copies.
    arcade.wait(200).tap_on(real, DPadDown).step();
    arcade.tap_on(mirror, DPadDown).step_by(Duration::from_millis(300)).wait(200);
    assert_eq!(arcade.moves(), [0, 1, 0, 0, 1]);
}

#[test]
fn a_mirrored_pad_gets_one_seat_whichever_copy_comes_first() {
    for order in [[0, 1], [1, 0]] {
        let (mut arcade, pads) = gathering_with([DUALSENSE, UsbId::STEAM_VIRTUAL]);
        let [first, second] = order.map(|place| pads[place]);
        arcade.tap_on(first, South).step().tap_on(second, South).wait(200);
        arcade.tap_on(second, North).step().tap_on(first, North).wait(200);
        // Steam can swap the buttons of its copy.
        arcade.tap_on(first, North).tap_on(second, West).wait(200);
        assert_eq!(arcade.seated_pads(), [pads[0]]);
    }
}

#[test]
fn two_fresh_pads_that_press_together_get_a_seat_each() {
    for ids in [[DUALSENSE; 2], [UsbId::XBOX_360; 2], [UsbId::STEAM_VIRTUAL; 2]] {
        let (mut arcade, [ann, bo]) = gathering_with(ids);
        assert_eq!(arcade.tap_on(ann, South).tap_on(bo, South).step().seated_pads(), [ann, bo]);
    }
}

#[test]
fn two_mirrored_pads_that_press_together_get_a_seat_each() {
    let (mut arcade, [ann, bo, anns_mirror, bos_mirror]) =
        gathering_with([DUALSENSE, DUALSENSE, UsbId::STEAM_VIRTUAL, UsbId::STEAM_VIRTUAL]);
    for pad in [anns_mirror, bo, ann, bos_mirror] {
        arcade.tap_on(pad, South);
    }
    assert_eq!(arcade.wait(200).seated_pads(), [bo, ann]);
}

#[test]
fn a_virtual_pad_that_presses_alone_is_a_person_and_is_then_heard_at_once() {
    let mut arcade = Arcade::playing("cards:classic");
    let [real, steam_deck] = [DUALSENSE, UsbId::STEAM_VIRTUAL].map(|id| arcade.new_pad_of(id));
    assert_eq!(arcade.tap_on(steam_deck, DPadUp).wait(200).moves(), [0]);
    assert_eq!(
        arcade.tap_on(real, DPadDown).tap_on(steam_deck, DPadDown).step().moves(),
        [0, 1, 1]
    );
}

#[test]
fn a_mirrored_stick_moves_the_focus_once() {
    let mut arcade = Arcade::at_menu();
    let [real, mirror] = [DUALSENSE, UsbId::STEAM_VIRTUAL].map(|id| arcade.new_pad_of(id));
    // The mirror has a dead zone, so it lags in a slow push.
    for (of_real, of_mirror) in [(0.6, 0.3), (0.7, 0.4), (0.8, 0.5), (0.9, 0.6), (0., 0.)] {
        arcade.with_pad(real).tilt(Vec2::X * of_real);
        arcade.with_pad(mirror).tilt(Vec2::X * of_mirror).step();
    }
    assert_eq!(arcade.wait(200).focused(), "Higher or Lower");
}

#[test]
fn a_switch_pro_pad_is_ignored_while_it_sends_phantom_presses() {
    let mut arcade = Arcade::playing("cards:classic");
    let [real, mirror] = [UsbId::SWITCH_PRO, UsbId::STEAM_VIRTUAL].map(|id| arcade.new_pad_of(id));
    // Its timer counts in threes, once in 15 ms, and each of its bits is read as a button.
    let buttons = [South, North, West, DPadUp, DPadDown, GamepadButton::Start];
    for report in 0..100 {
        for (bit, button) in buttons.into_iter().enumerate() {
            arcade.with_pad(real).hold(button, (report * 3) >> bit & 1 == 1);
        }
        if report == 50 {
            arcade.tap_on(mirror, DPadDown);
        }
        arcade.step_by(Duration::from_millis(15));
    }
    assert_eq!((arcade.phase(), arcade.moves()), (Some(Phase::Running), vec![1]));
    buttons.into_iter().for_each(|button| _ = arcade.with_pad(real).hold(button, false));
    assert_eq!(arcade.wait(2100).tap_on(real, DPadUp).step().moves(), [1, 0]);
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
