//! Party Night, from the first press to the podium.

use GamepadButton::{DPadDown, DPadUp, South};

use super::*;
use crate::{
    board::Party,
    games::{
        cards::rules::coven::Coven,
        cat::rules::scramble::Scramble,
        number::rules::{Candle, Seance, cursed::Cursed},
    },
    hosts::party::rules::Evening,
    input::Device,
    ui::Page,
};

impl Arcade {
    pub fn plug_two_pads(&mut self) -> [Entity; 2] {
        [(); 2].map(|()| {
            self.pad = None;
            self.plug(true).step().pad.unwrap()
        })
    }

    pub fn with_pad(&mut self, pad: Entity) -> &mut Self {
        self.pad = Some(pad);
        self
    }

    pub fn rules<R: 'static>(&self) -> Option<&R> {
        self.session().round().of()
    }

    /// Like [`Arcade::make_a_move`], but never a candle that is out.
    pub fn make_a_useful_move(&mut self, which: usize) -> &mut Self {
        let is_awaited =
            |evening: &Evening| evening.line_up().people().any(|it| evening.waits_for(it));
        if self.rules::<Evening>().is_some_and(|it| it.contest().is_some() && !is_awaited(it)) {
            return self.step();
        }
        let seance = self.rules::<Seance>().filter(|it| it.secret().is_none());
        let lit = seance.and_then(|it| it.range().find(|&n| it.candle(n) != Candle::Out));
        match self
            .rules::<Cursed>()
            .map(|it| it.range().start().midpoint(*it.range().end()))
            .or(lit)
        {
            Some(number) => self.press(&number.to_string()),
            None => self.make_a_move(which),
        }
    }

    fn points(&self) -> Vec<i32> {
        let evening = self.rules::<Evening>().unwrap();
        evening.line_up().taken().map(|seat| evening.contest().unwrap().points(seat)).collect()
    }

    fn devices(&self) -> Vec<Option<Device>> {
        self.get::<Party>().line_up.taken().map(|seat| self.get::<Party>().devices[seat]).collect()
    }

    fn play_out_the_evening(&mut self) -> &mut Self {
        self.frame = std::time::Duration::from_millis(200);
        for which in 0..2000 {
            if self.phase() == Some(Phase::Result) {
                break;
            }
            match self.rules::<Scramble>().map(Scramble::awaited) {
                Some(Some(_)) => self.wait(900).button(South),
                _ => self.make_a_useful_move(which).step(),
            };
        }
        self.until(Phase::Result)
    }
}

/// Ann has the mouse, and guests the letters and two pads.
fn four_at(game: &str) -> (Arcade, [Entity; 2]) {
    let mut arcade = Setup::default().player("Ann").seed(7).launch();
    let pads = arcade.plug_two_pads();
    arcade.press("Party Night").type_text("q");
    pads.iter().for_each(|&pad| _ = arcade.with_pad(pad).button(South).wait(200));
    arcade.press(game).press("Start").wait(900).press("Ready").type_text("w");
    pads.iter().for_each(|&pad| _ = arcade.with_pad(pad).button(South));
    arcade.step().until(Phase::Running).wait(50);
    (arcade, pads)
}

#[test]
fn each_device_joins_by_one_press_and_the_line_up_is_remembered() {
    let (mut arcade, [first, second]) = four_at("Scramble");
    assert_eq!(
        arcade.devices(),
        [Device::Mouse, Device::Keyboard, Device::Pad(first), Device::Pad(second)].map(Some)
    );
    arcade.stop();
    let mut arcade = arcade.close().launch();
    assert_eq!(arcade.press("Party Night").devices(), [Some(Device::Mouse), None, None, None]);
    assert_eq!(arcade.node("Scramble").description().map(str::trim), Some("Chosen."));
}

#[test]
fn four_devices_tag_one_cat_and_presses_in_one_frame_are_a_tie() {
    let (mut arcade, pads) = four_at("Scramble");
    let hole = arcade.rules::<Scramble>().unwrap().cat().unwrap().hole;
    let aim = Vec2::new(hole.column() as f32 - 1., 1. - hole.row() as f32).normalize_or_zero();
    for pad in pads {
        arcade.with_pad(pad).tilt(aim).hold(South, true).hold(South, false);
    }
    arcade.type_text(&"qweasdzxc"[hole.index()..=hole.index()]);
    let name =
        arcade.buttons().into_iter().filter(|name| name.ends_with(" hole")).nth(hole.index());
    let name = name.unwrap().to_owned();
    let mut points = arcade.press(&name).wait(1200).points();
    // The pads and the keyboard share the quickest time, and the mouse came a frame later.
    points[..2].sort_unstable();
    assert_eq!(points, [1, 2, 2, 2]);
}

#[test]
fn a_secret_call_is_neither_shown_nor_spoken_and_the_pointer_chooses_last() {
    let after = |call| {
        let (mut arcade, [pad, _]) = four_at("Coven");
        (arcade.spoken, arcade.heard) = default();
        arcade.with_pad(pad).button(call).wait(300);
        let sounds: Vec<_> = arcade.heard.iter().map(|sound| sound.id).collect();
        (
            format!("{:?} {:?} {} {sounds:?}", arcade.labels(), arcade.spoken, arcade.focused()),
            arcade,
        )
    };
    let ((higher, mut arcade), (lower, _)) = (after(DPadUp), after(DPadDown));
    assert!(higher == lower && higher.contains("Seat 3, Guest 3: Ready"), "{higher}\n{lower}");
    assert!(!arcade.press("Higher").rules::<Coven>().unwrap().is_ready(0));
    assert!(arcade.step().spoken.concat().contains("A pointer cannot hide"));
}

#[test]
fn only_the_seat_whose_turn_it_is_can_guess_and_a_reader_hears_whose_it_is() {
    let (mut arcade, pads) = four_at("Cursed");
    let turn = |arcade: &Arcade| arcade.rules::<Cursed>().unwrap().turn();
    arcade.repeat_until(
        50,
        |it| turn(it).is_none(),
        |arcade, _| {
            let turn = turn(arcade).unwrap();
            assert!(arcade.spoken.concat().contains(&format!("Seat {}, ", turn + 1)));
            arcade.spoken.clear();
            for seat in (1..=4).map(|after| (turn + after) % 4) {
                let before = arcade.rules::<Cursed>().unwrap().range();
                let guess = before.start().to_string();
                match seat {
                    0 => arcade.press(&guess),
                    1 => arcade.enter(&guess),
                    _ => arcade.with_pad(pads[seat - 2]).button(South),
                };
                let cursed = arcade.wait(200).rules::<Cursed>().unwrap();
                assert_eq!(cursed.range() != before || cursed.turn().is_none(), seat == turn);
            }
        },
    );
}

#[test]
fn a_pad_that_drops_out_pauses_and_any_free_device_takes_its_seat_or_it_leaves() {
    let (mut arcade, [first, second]) = four_at("Scramble");
    assert_eq!(arcade.with_pad(first).plug(false).wait(200).phase(), Some(Phase::Paused));
    assert!(arcade.shows("Seat 3, Guest 3 needs a device"));
    arcade.wait(900).key(KeyCode::Numpad5).wait(900).press("Resume").until(Phase::Running);
    assert_eq!(arcade.devices()[2], Some(Device::Keypad));
    arcade.with_pad(second).plug(false).wait(1000).press("Leave for good").press("Resume");
    assert_eq!(arcade.until(Phase::Running).points().len(), 3);
}

#[test]
fn a_lone_player_is_three_presses_from_a_party_which_is_counted_and_can_be_watched() {
    let mut arcade = Setup::default().player("Ann").launch();
    arcade
        .using(Using::Keyboard)
        .press("Party Night")
        .key(KeyCode::Enter)
        .wait(900)
        .key(KeyCode::Enter);
    assert!(arcade.step().rules::<Scramble>().is_some());
    assert_eq!(arcade.using(Using::Reader).play_out_the_evening().focused(), "Rematch");
    let awards = arcade.get::<Page>().buttons().filter(|(item, _)| item.key.starts_with("award"));
    assert_eq!(awards.count(), 2);
    let played = arcade.rules::<Evening>().unwrap().clone();
    arcade.press("Details").press("Watch").press("Double speed");
    assert!((0..3000).any(|_| arcade.step().has("Watch again")));
    assert_eq!(arcade.rules(), Some(&played));
    let won = played.winners().filter(|&seat| seat == 0).count();
    arcade.press("Back").press("Back").press("Menu").press("Players");
    assert!(arcade.shows(&format!("Party evenings: 1 played, {won} won.")));
    assert_eq!(arcade.stored()[0]["ranked"], false);
}

#[test]
fn three_people_pass_one_pad_round_for_a_whole_evening() {
    let mut arcade = Arcade::at_menu();
    arcade.using(Using::Pad).press("Party Night");
    ["Seat 2", "Seat 3"].iter().for_each(|seat| _ = arcade.press(seat).press("Guest"));
    assert!(arcade.shows("You will pass one device round"));
    let evening = arcade.press("Start").play_out_the_evening().rules::<Evening>().unwrap();
    assert_eq!((evening.progress(), evening.line_up().people().count()), ((3, 3), 3));
}

#[test]
fn an_evening_that_is_killed_in_its_second_round_carries_on() {
    let mut arcade = Arcade::at_menu();
    arcade.press("Party Night").press("Start").frame = std::time::Duration::from_millis(200);
    arcade.repeat_until(500, |it| it.rules::<Coven>().is_some(), |it, _| _ = it.make_a_move(0));
    let before = arcade.press("Higher").wait(200).session().record();
    let files = arcade.same_files();
    drop(arcade);
    let mut arcade = files.launch();
    assert_eq!(arcade.press("Continue").session().record().steps, before.steps);
    if arcade.phase() == Some(Phase::Paused) {
        arcade.press("Resume");
    }
    assert_eq!(arcade.play_out_the_evening().rules::<Evening>().unwrap().progress(), (3, 3));
}

#[test]
fn details_call_guests_and_computer_players_what_the_podium_does() {
    let mut arcade = Setup::default().player("Ann").launch();
    arcade.press("Party Night").type_text("q").press("Seat 3").press("Whirr").press("Start");
    arcade.wait(900).stop();
    for _page in ["the podium", "Details"] {
        assert!(
            ["Ann", "Guest 2", "Whirr"].iter().all(|name| arcade.shows(name)),
            "{:?}",
            arcade.labels()
        );
        assert!(!arcade.shows("Player "));
        arcade.press(if arcade.has("Details") { "Details" } else { "Back" });
    }
}

#[test]
fn the_helping_paw_is_off_at_first_and_remembered_for_its_player() {
    let mut arcade = Setup::default().player("Ann").launch();
    let seat =
        |arcade: &Arcade| arcade.node("Seat 1").description().unwrap().contains("Helping paw");
    assert!(!seat(arcade.press("Party Night")));
    arcade.press("Seat 1").press("Helping paw").press("Back");
    assert!(seat(arcade.close().launch().press("Party Night")));
}

#[test]
fn half_a_keyboard_is_all_of_it_until_somebody_takes_the_other_half() {
    let mut arcade = Arcade::at_menu();
    arcade.press("Party Night").press("Coven").type_text("q").using(Using::Keyboard).press("Start");
    assert_eq!(arcade.devices(), [Some(Device::Mouse), Some(Device::Keyboard)]);
    arcade.wait(900).key(KeyCode::Enter).using(Using::Mouse).press("Ready").wait(900);
    assert!(arcade.key(KeyCode::ArrowUp).rules::<Coven>().unwrap().is_ready(1));
}
