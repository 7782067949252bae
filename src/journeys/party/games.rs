//! Each party game, played by every kind of device.

use GamepadButton::{DPadDown, DPadRight, DPadUp, North};

use super::*;
use crate::{
    games::{
        cards::party::coven::rules::Coven,
        cat::party::{
            hide_and_seek::rules::{HideAndSeek, Stage},
            scramble::rules::Scramble,
        },
        number::party::cursed::rules::Cursed,
    },
    profile::{DiskThread, Records},
    store::Preference,
    ui::{Focus, MultiplayerInput, SeatFocus},
};

impl Arcade {
    /// Makes a choice with the device that [`four_at`] gives this seat, and with no other.
    fn choose_as(&mut self, seat: SeatIndex, choice: u16, pads: [Entity; 2]) {
        let key = choice_key(choice);
        let button = self.get::<Page>().button(&key).unwrap().1.clone();

        match (seat, button.aim) {
            (0, _) => _ = self.using(Using::Mouse).press_key(&key),
            (1, Some(_)) => _ = self.type_text(&letter_of(&button)),
            (_, Some(_)) => _ = self.with_pad(pads[seat - 2]).using(Using::Pad).press_key(&key),
            _ => {
                self.step_to(seat, &key, pads);
                if seat == 1 {
                    self.type_text(" ")
                } else {
                    self.button(South)
                };
            }
        }
    }

    /// Steps a seat's paw to a button, with the letters or a stick.
    fn step_to(&mut self, seat: SeatIndex, key: &str, pads: [Entity; 2]) {
        self.with_pad(pads[seat.saturating_sub(2)]);
        for _ in 0..20 {
            let here = match self.get::<MultiplayerInput>().at_once {
                true => self.get::<SeatFocus>()[seat].clone(),
                false => self.get::<Focus>().key().into(),
            };
            let Some(here) = self.get::<Page>().entity(&here).filter(|_| here != key) else {
                return;
            };
            let (from, to) =
                (self.places(here).0, self.places(self.get::<Page>().entity(key).unwrap()).0);
            let (letter, way) = match to.center() - from.center() {
                _ if to.min.y >= from.max.y - 1. => ("s", Vec2::NEG_Y),
                _ if to.max.y <= from.min.y + 1. => ("w", Vec2::Y),
                across if across.x > 0. => ("d", Vec2::X),
                _ => ("a", Vec2::NEG_X),
            };
            if seat == 1 {
                self.type_text(letter)
            } else {
                self.tilt(way).tilt(Vec2::ZERO).step()
            };
        }
        panic!("seat {seat} never reaches {key}");
    }

    fn choices_of(&self, seat: SeatIndex) -> usize {
        let is_own = |act| matches!(act, Act::Play(number) if usize::from(number >> 8) == seat);
        self.session().round().steps().iter().filter(|step| is_own(step.act)).count()
    }
}

/// Returns the letter that is a button's shortcut.
fn letter_of(button: &crate::ui::Pressable) -> String {
    button.shortcuts[0].defaults[0].to_string().trim_start_matches("Key").to_lowercase()
}

#[test]
fn every_game_takes_moves_from_a_mouse_the_letters_and_two_pads() {
    for info in catalogue().parties() {
        let (mut arcade, pads) = four_at(&(info.title)());
        arcade.frame = std::time::Duration::from_millis(100);
        let has_moved = |arcade: &Arcade| (0..4).all(|seat| arcade.choices_of(seat) > 0);
        arcade.repeat_until(400, has_moved, |arcade, _| {
            let mut seats: Vec<_> = (0..4).map(|seat| (seat, arcade.open_choices(seat))).collect();
            seats.sort_by_key(|(seat, _)| arcade.choices_of(*seat));
            let Some((seat, open)) = seats.iter().find(|(_, open)| !open.is_empty()) else {
                arcade.step();
                return;
            };
            arcade.choose_as(*seat, open[open.len() / 3], pads);
            if arcade.get::<Page>().button("hidden").is_some() {
                arcade.using(Using::Mouse).press_key("hidden");
            }
            arcade.step();
        });
    }
}

#[test]
fn every_game_of_turns_is_played_by_a_screen_reader_and_by_one_switch() {
    let by_turns = ["Hide and Seek", "Coven", "Staircase", "Cursed", "Bat Count", "Ghost Hunt"];
    for (game, has_switch) in by_turns.into_iter().flat_map(|game| [(game, false), (game, true)]) {
        let mut arcade =
            Setup::default().settings(&format!("one_switch = {has_switch}")).seed(7).launch();
        arcade.using(Using::Reader).press("Party Night").only(game).press("Start");
        arcade.frame = std::time::Duration::from_millis(300);
        arcade.wait(900).press("Ready").spoken.clear();
        arcade.repeat_until(
            300,
            |it| it.choices_of(0) == 2,
            |arcade, which| {
                let focus = arcade.get::<Focus>().key();
                match has_switch {
                    false => arcade.make_a_useful_move(which),
                    true if arcade.open_choices(0).iter().any(|&it| choice_key(it) == focus) => {
                        arcade.type_text(" ")
                    }
                    true => arcade.step(),
                };
            },
        );
        assert!(!arcade.step().spoken.is_empty(), "{game} says nothing");
    }
}

#[test]
fn the_ready_page_lets_each_paw_practise_before_it_says_ready() {
    let (mut arcade, [pad, _]) = four_ready_for("Ghost Hunt");
    let start = arcade.get::<SeatFocus>().to_vec();
    arcade.type_text("a").with_pad(pad).button(DPadDown).press("2");
    assert_eq!(arcade.get::<SeatFocus>()[..], [2, 3, 8, 4].map(|candle: u8| choice_key(candle)));
    assert!(start.iter().all(|key| *key == choice_key(4_u8)));
    assert_eq!(arcade.evening().stage(), &EveningStage::Briefing([false; 4]));
    assert_eq!(
        arcade.button(South).evening().stage(),
        &EveningStage::Briefing([false, false, true, false])
    );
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
    // The pads and the keyboard share the quickest time, and the mouse comes a frame later.
    assert_eq!(arcade.press_key(&choice_key(hole.index() as u8)).wait(1200).points(), [1, 2, 2, 2]);
}

#[test]
fn a_secret_call_is_neither_shown_nor_spoken_and_a_pointers_early_call_is_kept() {
    let after = |call| {
        let (mut arcade, [pad, _]) = four_at("Coven");
        (arcade.spoken, arcade.heard) = default();
        arcade.with_pad(pad).button(call).wait(300);
        let sounds: Vec<_> = arcade.heard.iter().map(|sound| sound.id).collect();
        let seen =
            format!("{:?} {:?} {} {sounds:?}", arcade.labels(), arcade.spoken, arcade.focused());
        (seen, arcade)
    };
    let ((higher, mut arcade), (lower, _)) = (after(DPadUp), after(DPadDown));
    let ready = format!("{}: Ready", arcade.names()[2]);
    assert!(higher == lower && higher.contains(&ready), "{higher}\n{lower}");
    assert!(arcade.press("Lower").rules::<Coven>().unwrap().is_ready(0));
}

#[test]
fn a_pointer_hides_while_the_others_close_their_eyes_and_a_pad_hides_in_secret() {
    let (mut arcade, pads) = four_at("Hide and Seek");
    arcade.frame = std::time::Duration::from_millis(100);
    for _ in 0..4 {
        let game = |arcade: &Arcade| arcade.rules::<HideAndSeek>().unwrap().clone();
        arcade.repeat_until(40, |it| game(it).stage() == Stage::Hiding, |it, _| _ = it.step());
        let hider = game(&arcade).hider();
        assert_eq!(arcade.shows("close your eyes"), hider == 0);
        arcade.spoken.clear();
        arcade.choose_as(hider, 0, pads);
        if hider == 0 {
            assert_eq!(game(&arcade).stage(), Stage::Hiding);
            arcade.press("Hidden! Open your eyes");
        }
        assert!(!arcade.wait(400).spoken.concat().to_lowercase().contains("top left"));
        (0..4).filter(|&seat| seat != hider).for_each(|seat| arcade.choose_as(seat, 1, pads));
        assert!(arcade.wait(1200).shows("takes the sweets"));
    }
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
            assert!(arcade.spoken.concat().contains(&format!("{}, ", arcade.names()[turn])));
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
fn a_seat_that_keeps_the_others_waiting_is_nudged_and_can_be_passed_over() {
    let (mut arcade, [first, second]) = four_at("Coven");
    arcade.frame = std::time::Duration::from_millis(250);
    arcade.press("Higher").type_text("h").with_pad(first).button(DPadUp);
    let (slow, card) = (arcade.names()[3].clone(), arcade.rules::<Coven>().unwrap().face());
    let pass_over = format!("Go on without {slow}");
    assert!(!arcade.wait(8500).button(North).has(&pass_over));
    assert!(arcade.wait(1500).has(&pass_over));
    assert!(arcade.spoken.concat().contains(&format!("Everyone is waiting for {slow}.")));
    assert_ne!(arcade.button(North).rules::<Coven>().unwrap().face(), card);
    // The seat has only missed one call.
    assert!(!arcade.step().has(&pass_over));
    assert!(
        arcade
            .with_pad(second)
            .button(DPadRight)
            .button(DPadUp)
            .rules::<Coven>()
            .unwrap()
            .is_ready(3)
    );
}

#[test]
fn a_click_out_of_turn_leaves_the_focus_with_whoevers_turn_it_is() {
    let (mut arcade, _) = four_at("Cursed");
    if arcade.awaited() == Some(0) {
        arcade.press("1");
    }
    let focus = arcade.step().focused().to_owned();
    assert_eq!(arcade.press("50").focused(), focus);
}

#[test]
fn a_little_ones_push_tags_a_cat_and_counts_toward_their_goals() {
    let arcade = Setup::default().player("Ann").seed(7).launch();
    let player = arcade.get::<Records>().player();
    let disk = arcade.get::<DiskThread>();
    disk.tell(move |it| it.store.set_preference(player, Preference::LittleOne, "true"));
    let mut arcade = Setup { seed: None, ..arcade.close() }.launch();
    arcade.using(Using::Pad).press("Party Night").only("Scramble").press("Start").wait(900);
    arcade.button(South).step().until(Phase::Running);
    let hole = |arcade: &Arcade| arcade.rules::<Scramble>().unwrap().cat().unwrap().hole;
    arcade.repeat_until(200, |it| hole(it).index() != 4, |it, _| _ = it.step());
    let way = Vec2::new(hole(&arcade).column() as f32 - 1., 1. - hole(&arcade).row() as f32);
    assert_eq!(arcade.tilt(way.normalize()).wait(150).tilt(Vec2::ZERO).points()[0], 1);

    let totals = &arcade.using(Using::Reader).stop().wait(300).get::<Records>().totals;
    assert_eq!(totals.iter().find(|total| total.name == "caught").map(|it| it.sum), Some(1));
}
