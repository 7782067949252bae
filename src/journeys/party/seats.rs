//! Taking a seat, keeping it, and getting it back.

use GamepadButton::{DPadDown, DPadLeft, DPadRight, DPadUp, North, Start};

use super::*;
use crate::{games::cards::party::coven::rules::Coven, profile::Faces};

fn household_of(names: &[&'static str]) -> Arcade {
    let add = |files: Setup, name| files.player(name).launch().close();
    names.iter().copied().fold(Setup::default(), add).player(names[0]).launch()
}

#[test]
fn each_device_joins_by_one_press_and_the_line_up_is_remembered() {
    let (mut arcade, [first, second]) = four_at("Scramble");
    assert_eq!(
        arcade.devices(),
        [Device::Mouse, Device::Keyboard, Device::Pad(first), Device::Pad(second)].map(Some)
    );
    let names = arcade.names();
    arcade.stop();
    let mut arcade = arcade.close().launch();
    assert_eq!(arcade.press("Party Night").devices(), [Some(Device::Mouse), None, None, None]);
    assert_eq!((arcade.names(), arcade.node("One game").description()), (names, Some("Scramble")));
}

#[test]
fn four_known_players_pick_themselves_at_once_in_ten_presses_and_no_two_share_a_colour() {
    let mut arcade = household_of(&["Ann", "Bo", "Cy", "Di"]);
    let [first, second] = arcade.plug_two_pads();
    arcade.press("Party Night").type_text("q");
    arcade.with_pad(first).button(South).wait(200).with_pad(second).button(South).wait(200);
    assert_eq!(arcade.names(), ["Ann", "Bo", "Cy", "Di"]);
    // Each of the three has been offered the player that another of them wants.
    arcade.type_text("d").with_pad(first).button(DPadLeft).with_pad(second).wait(200);
    arcade.type_text(" ").with_pad(first).button(South).wait(200).with_pad(second).button(South);
    assert_eq!(arcade.step().names(), ["Ann", "Cy", "Bo", "Di"]);
    assert_eq!(arcade.phase(), Some(Phase::Ready));
    let seats = arcade.get::<Party>().line_up.seats;
    let colours: std::collections::BTreeSet<_> =
        seats.iter().flatten().map(|it| it.colour).collect();
    assert_eq!(colours.len(), 4);
    let anns = |faces: Faces, party: Res<Party>| faces.of(party.players[0].unwrap()).colour.id;
    let anns = arcade.app.world_mut().run_system_cached(anns).unwrap();
    assert_eq!(crate::profile::Face::COLOURS[usize::from(seats[0].unwrap().colour)].id, anns);
}

#[test]
fn a_guest_picks_a_face_and_a_press_makes_only_its_own_seat_wave() {
    let mut arcade = Setup::default().player("Ann").launch();
    let before = arcade.press("Party Night").button(South).wait(300).names();
    assert_ne!(arcade.button(DPadRight).button(South).wait(300).names()[1], before[1]);
    let waves = |arcade: &Arcade| arcade.get::<Page>().entity("wave").is_some();
    assert!(!waves(&arcade) && waves(arcade.button(North)) && !waves(arcade.wait(300)));
}

#[test]
fn a_pad_that_drops_out_pauses_and_any_free_device_takes_its_seat_or_it_leaves() {
    let (mut arcade, [first, second]) = four_at("Scramble");
    assert_eq!(arcade.with_pad(first).plug(false).wait(200).phase(), Some(Phase::Paused));
    assert!(arcade.shows(&format!("{} needs a device", arcade.names()[2])));
    arcade.wait(900).key(KeyCode::Numpad5).wait(900).press("Resume").until(Phase::Running);
    assert_eq!(arcade.devices()[2], Some(Device::Keypad));
    arcade.with_pad(second).plug(false).wait(1000).press("Leave for good").press("Resume");
    assert_eq!(arcade.until(Phase::Running).points().len(), 3);
}

/// Two people are at Coven, with a pad each.
fn two_pads_at_coven() -> (Arcade, [Entity; 2]) {
    let mut arcade = Setup::default().player("Ann").seed(7).launch();
    let [first, second] = arcade.plug_two_pads();
    arcade.with_pad(first).using(Using::Pad).press("Party Night").wait(200);
    arcade.with_pad(second).button(South).wait(200).button(South).wait(200);
    arcade.with_pad(first).using(Using::Reader).only("Coven").press("Start").wait(900);
    arcade.button(South).wait(200).with_pad(second).button(South).wait(900);
    (arcade, [first, second])
}

#[test]
fn a_pad_that_comes_back_has_its_seat_again_after_the_other_was_shared() {
    let (mut arcade, [first, second]) = two_pads_at_coven();
    arcade.with_pad(first).plug(false).wait(1000);
    arcade.with_pad(second).button(South).wait(200).button(Start).until(Phase::Running);
    assert!(arcade.evening().line_up().shares_device);

    arcade.with_pad(first).plug(true).wait(900).button(South).wait(200);
    assert_eq!(arcade.devices(), [first, second].map(|pad| Some(Device::Pad(pad))));
    assert!(!arcade.evening().line_up().shares_device);
    arcade.with_pad(second).button(DPadUp).wait(200).button(DPadDown).wait(200);
    let coven = arcade.rules::<Coven>().unwrap();
    assert_eq!([0, 1].map(|seat| coven.is_ready(seat)), [false, true]);
}

#[test]
fn the_pause_lets_two_people_change_seats() {
    let (mut arcade, [first, second]) = two_pads_at_coven();
    arcade.with_pad(second).using(Using::Pad).press("Pause").wait(200).press("Ann");
    assert_eq!(arcade.devices(), [second, first].map(|pad| Some(Device::Pad(pad))));
}

#[test]
fn the_line_up_and_a_waiting_evening_belong_to_the_household() {
    let mut arcade = household_of(&["Ann", "Bo"]);
    arcade.press("Party Night").press("Free seat").press("Owl").press("Free seat").press("Whirr");
    let evening = arcade.press("Start").wait(900).session().record();
    arcade.press("Pause").press("Menu");
    let mut arcade = arcade.close().player("Bo").launch();
    assert_eq!(arcade.press("Party Night").names(), ["Ann", "Owl", "Whirr"]);
    let continued = arcade.press("Continue").session().record();
    assert_eq!((continued.id, continued.player), (evening.id, evening.player));
}

#[test]
fn every_page_calls_guests_and_computer_players_by_one_name() {
    let mut arcade = Setup::default().player("Ann").launch();
    arcade.press("Party Night").press("Free seat").press("Owl").press("Free seat").press("Whirr");
    arcade.press("Start").wait(900).stop();
    for _page in ["the podium", "Details"] {
        assert!(["Ann", "Owl", "Whirr"].iter().all(|it| arcade.shows(it)), "{:?}", arcade.labels());
        assert!(!arcade.shows("Player ") && !arcade.shows("Seat "));
        arcade.press(if arcade.has("Details") { "Details" } else { "Back" });
    }
}

#[test]
fn the_helping_paw_is_off_at_first_and_remembered_for_its_player() {
    let mut arcade = Setup::default().player("Ann").launch();
    let seat = |arcade: &Arcade| arcade.node("Ann").description().unwrap().contains("Helping paw");
    assert!(!seat(arcade.press("Party Night")));
    arcade.press("Ann").press("Helping paw").press("Back");
    assert!(seat(arcade.close().launch().press("Party Night")));
}

#[test]
fn half_a_keyboard_is_all_of_it_until_somebody_takes_the_other_half() {
    let mut arcade = Arcade::at_menu();
    arcade.press("Party Night").only("Coven").type_text("q").using(Using::Keyboard).press("Start");
    assert_eq!(arcade.devices(), [Some(Device::Mouse), Some(Device::Keyboard)]);
    arcade.wait(900).key(KeyCode::Enter).using(Using::Mouse).press("Ready").wait(900);
    assert!(arcade.key(KeyCode::ArrowUp).rules::<Coven>().unwrap().is_ready(1));
}
