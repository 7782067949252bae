//! A toddler at the controls.

use std::time::Duration;

use bevy::input::{ButtonState, touch::TouchPhase};

use rusqlite::Connection;

use super::*;
use crate::{
    input::InputQueue,
    round::{Dice, Step, testing::test_seed},
    settings::ActiveSettings,
    ui::Page,
};

#[rustfmt::skip]
const KEYS: [(KeyCode, &str); 24] = {
    use KeyCode::*;
    [
        (Enter, ""), (Enter, ""), (Space, " "), (Escape, ""), (Tab, ""), (Tab, ""), (ArrowUp, ""), (ArrowDown, ""),
        (ArrowLeft, ""), (ArrowRight, ""), (Backspace, ""), (KeyH, "h"), (KeyL, "l"), (KeyB, "b"), (KeyQ, "é"), (KeyS, "猫"),
        (KeyV, "v"), (Digit1, "1"), (Digit7, "7"), (Numpad5, "5"), (ShiftLeft, ""), (Quote, "\u{301}"), (F11, ""), (Minus, "\u{202e}"),
    ]
};

/// Sends one random event, which waits for a frame. `lock` is another program's hold on the database.
pub fn meddle(
    arcade: &mut Arcade,
    pads: [Entity; 2],
    lock: &mut Option<Connection>,
    dice: &mut Dice,
) {
    let buttons: Vec<_> = arcade.get::<Page>().buttons().map(|(item, _)| item.entity).collect();
    let widget = dice.pick(buttons);
    let anywhere = Vec2::new(dice.below(1500) as f32 - 100., dice.below(900) as f32 - 100.);
    let at = if dice.one_in(4) { anywhere } else { arcade.places(widget).0.center() };
    let ((key, text), button) = (dice.pick(KEYS), dice.pick(GamepadButton::all()));
    arcade.pad = Some(dice.pick(pads));
    let phases = [TouchPhase::Started, TouchPhase::Moved, TouchPhase::Ended, TouchPhase::Canceled];
    match dice.below(100) {
        0..22 => arcade.strike(key, text),
        22..26 => arcade.key_event(key, text, dice.one_in(2), dice.one_in(2)),
        26..44 => arcade.click_at(at),
        44..48 => arcade.point(at).mouse(dice.pick([ButtonState::Pressed, ButtonState::Released])),
        48..50 => arcade.wheel(anywhere.x - 650.),
        50..53 => arcade.tap_at(at),
        53..55 => arcade.touch(dice.below(3) as u64, dice.pick(phases), at),
        55..70 => arcade.hold(button, true).hold(button, false),
        70..74 => arcade.hold(button, dice.one_in(2)),
        74..79 => arcade.tilt((anywhere / 500. - 1.).clamp_length_max(1.)),
        79..81 => arcade.plug(!dice.one_in(3)),
        81..84 => arcade.set_in_front(!dice.one_in(4)),
        84 if dice.one_in(8) => {
            let (width, height) = dice.pick([
                (0, 0),
                (1, 1),
                (320, 480),
                (641, 483),
                (1280, 720),
                (2000, 500),
                (500, 2000),
            ]);
            arcade.resize(width, height, dice.pick([1., 1.25, 2.]))
        }
        85 if dice.one_in(8) => {
            let replays = std::fs::read_dir(arcade.folder().join("replays")).ok();
            let replay =
                replays.and_then(|mut files| files.next()).map(|file| file.unwrap().path());
            arcade.drop_file(replay.unwrap_or(arcade.folder().into()))
        }
        86 if dice.one_in(2) => arcade.ask_to_close(),
        // Each write waits for a locked database, so it is seldom locked and not for long.
        87 if lock.is_some() == dice.one_in(3) && (lock.is_some() || dice.one_in(12)) => {
            *lock = lock.is_none().then(|| arcade.lock_database());
            arcade
        }
        _ => {
            arcade.request(widget, dice.pick([accesskit::Action::Click, accesskit::Action::Focus]))
        }
    };
}

/// A stick or a d-pad that is left pushed keeps moving the focus, so the owner's gate could not be held.
fn let_go_of_directions(arcade: &mut Arcade, pads: [Entity; 2]) {
    use GamepadButton::*;
    for pad in pads {
        arcade.with_pad(pad).tilt(Vec2::ZERO);
        for direction in [DPadUp, DPadDown, DPadLeft, DPadRight] {
            arcade.hold(direction, false);
        }
    }
}

/// Presses only what leads outward.
fn assert_there_is_a_way_out(arcade: &mut Arcade) {
    arcade.set_in_front(false).set_in_front(true).resize(1280, 720, 1.).wait(1200);
    while !arcade.get::<InputQueue>().is_empty() {
        arcade.step();
    }
    // So that Escape means what this test takes it to mean. Odd bindings have tests of their own.
    arcade.app.world_mut().resource_mut::<ActiveSettings>().keys.clear();
    let mut passed = Vec::new();
    for _ in 0..12 {
        passed.push((arcade.screen(), arcade.phase()));
        match arcade.phase() {
            // The monkey can start porch mode from More, and the way out of that is its gate.
            _ if arcade.screen() == Screen::Menu
                && arcade.get::<Page>().button("gate").is_some() =>
            {
                arcade.using(Using::Reader).pass_gate().press_key("porch-leave")
            }
            _ if arcade.screen() == Screen::Menu => return,
            // Here Escape would be bound like any other key. The way out is to wait.
            _ if arcade.screen() == Screen::Rebind => arcade.wait(6000),
            Some(Phase::Paused) => arcade.using(Using::Reader).press_key("menu"),
            _ => arcade.key(KeyCode::Escape),
        }
        // Any quicker would be a run of presses, which a new result waits out.
        .wait(700);
    }
    panic!("no way out by {passed:?}, and then {:?}", arcade.buttons());
}

fn sit_down_with_four_devices(arcade: &mut Arcade, pads: [Entity; 2]) {
    arcade.using(Using::Reader).press_key("party-title").key(KeyCode::KeyQ).key(KeyCode::Numpad5);
    for pad in pads {
        arcade.with_pad(pad).plug(true).step().button(GamepadButton::North);
    }
    start(arcade);
}

/// With one switch turned on, a press that was meant to join has started already.
fn start(arcade: &mut Arcade) {
    if arcade.phase() == Some(Phase::Ready) {
        arcade.press_key("start");
    }
    if arcade.screen() == Screen::Confirm {
        arcade.press_key("replace-yes");
    }
}

/// Returns how many rounds it checked.
fn assert_stored_rounds_play_back(arcade: &Arcade) -> usize {
    let db = rusqlite::Connection::open(arcade.folder().join("arcade.db")).unwrap();
    let mut query = db
        .prepare("SELECT mode, seed, steps, clock, score, finished_at IS NOT NULL FROM rounds")
        .unwrap();
    let rows =
        query.query_map([], |row| <(String, u32, String, u32, i32, bool)>::try_from(row)).unwrap();
    let check =
        |(mode, seed, steps, clock, score, finished): (String, u32, String, u32, i32, bool)| {
            let steps: Vec<Step> = serde_json::from_str(&steps).unwrap();
            let rules = listing(&mode).mode.latest();
            let round = catalogue().rulebook().play_back(rules, seed, &steps, clock).unwrap();
            assert_eq!(
                (round.outcome().score, round.is_over()),
                (score, finished),
                "{mode} {seed} {steps:?}"
            );
        };
    rows.map(Result::unwrap).map(check).count()
}

/// It may change the language, and so needs the process to itself.
fn monkey(seed: u32, events: usize, to_a_frame: usize) -> usize {
    let (mut arcade, mut dice) =
        (Setup { starts: seed, ..default() }.launch(), Dice::stream(test_seed(), !seed));
    println!("monkey {seed}");
    let (mut rounds, mut lock, pads) = (0, None, arcade.plug_two_pads());
    for event in 1..=events {
        meddle(&mut arcade, pads, &mut lock, &mut dice);
        if dice.one_in(to_a_frame) {
            arcade.step_by(Duration::from_millis(dice.pick([0, 7, 16, 33, 100, 100, 3000])));
            assert!(!arcade.focused().is_empty(), "event {event}: {:?}", arcade.buttons());
        }
        if event % 1000 == 0 {
            lock = None;
            arcade.get::<crate::profile::DiskThread>().wait_for(|storage| storage.store.retry());
            rounds = rounds.max(assert_stored_rounds_play_back(arcade.step()));
            let_go_of_directions(&mut arcade, pads);
            assert_there_is_a_way_out(&mut arcade);
            // Left to itself, it would seldom stay for long in either.
            match event / 1000 % 4 {
                1 => sit_down_with_four_devices(&mut arcade, pads),
                3 => start(arcade.using(Using::Reader).press_key("lives-title")),
                _ => {}
            }
        }
    }
    rounds
}

#[test]
fn a_monkey_breaks_nothing() {
    if is_alone_in_its_process() {
        assert!((0..3).map(|seed| monkey(seed, 5000, 3)).sum::<usize>() > 10);
    }
}

#[test]
#[ignore = "takes about twenty minutes, and needs the process to itself"]
fn a_million_events() {
    for seed in 100..120 {
        let rounds = monkey(seed, 50_000, [4, 10, 16, 24][seed as usize % 4]);
        println!("seed {seed}: 50,000 events, {rounds} rounds played back");
    }
}
