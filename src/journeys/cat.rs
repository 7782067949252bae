//! Catch the Black Cat, as played.

use std::time::Duration;

use bevy::input::gamepad::GamepadRumbleRequest;

use super::*;

impl Arcade {
    pub fn hole_with_cat(&self) -> Option<String> {
        self.buttons()
            .into_iter()
            .find(|hole| self.node(hole).description() == Some("Cat"))
            .map(String::from)
    }

    pub fn catch_cats(&mut self, count: usize) -> &mut Self {
        for _ in 0..count {
            let hole =
                (0..200).find_map(|_| self.hole_with_cat().or_else(|| self.step().hole_with_cat()));
            self.press(&hole.expect("a cat comes"));
        }
        self
    }
}

#[test]
fn easy_is_preselected_and_the_clock_shows_the_levels_time() {
    let mut arcade = Setup::default().mode("cat:easy").launch();
    assert_eq!((arcade.focused(), arcade.label("Time")), ("Start", "Time 30"));
    assert_eq!(arcade.press("Hard").label("Time"), "Time 20");
    assert_eq!(arcade.wait(2000).label("Time"), "Time 20");
}

#[test]
fn a_whole_round_of_hard_has_29_cats_on_any_device() {
    for device in [Using::Mouse, Using::Touch, Using::Pad, Using::Reader] {
        let mut arcade = Arcade::playing("cat:hard");
        arcade.frame = Duration::from_millis(100);
        arcade.using(device).catch_cats(29).until(Phase::Result);
        assert_eq!(
            (arcade.label("Score"), arcade.focused()),
            ("Score 29", "Play again"),
            "{device:?}"
        );
        assert_eq!(arcade.spoken[..3], ["3", "2", "1"]);
        let is_a_place = |said: &String| {
            catalogue().games[0]
                .actions
                .iter()
                .any(|hole| (hole.label)().text == format!("{said} hole"))
        };
        assert!(arcade.spoken[3..].iter().all(is_a_place), "the clock does not chatter");
        assert_eq!(arcade.spoken.len(), 3 + 29);
        assert_eq!(
            arcade.introduction(),
            "Purr-fect! Player 1. Score 29. Gold medal. New best! You won 28 tickets. Unlocked: Bow. Unlocked: Skeleton paw"
        );
        assert_eq!(arcade.press("Details").label("Accuracy"), "Accuracy 100%");
    }
}

#[test]
fn a_cat_is_caught_only_once() {
    let mut arcade = Arcade::playing("cat:easy");
    let hole = arcade.hole_with_cat().unwrap();
    arcade.press(&hole).press(&hole).stop().press("Details");
    assert_eq!([arcade.label("Score"), arcade.label("Accuracy")], ["Score 1", "Accuracy 100%"]);
}

#[test]
fn holes_go_by_the_position_of_the_key_and_are_labelled_as_the_layout_prints_it() {
    use KeyCode::*;
    let mut arcade = Arcade::playing("cat:easy");
    let azerty =
        [KeyQ, KeyW, KeyE, KeyA, KeyS, KeyD, KeyZ, KeyX, KeyC].into_iter().zip("azeqsdwxc".chars());
    for (key, printed) in azerty {
        arcade.wait(300).strike(key, &printed.to_string()).step();
    }
    let swiped: Vec<_> = arcade.session().round().steps().iter().map(|step| step.act).collect();
    assert_eq!(swiped, (0..9).map(crate::round::Act::Play).collect::<Vec<_>>());
    assert!(arcade.shows("A Z E Q S D W X C swipe"), "{:?}", arcade.labels());
}

#[test]
fn the_aimed_hole_is_marked_and_letting_go_aims_at_the_centre() {
    let mut arcade = Arcade::playing("cat:easy");
    arcade.hold(GamepadButton::DPadUp, true).hold(GamepadButton::DPadLeft, true);
    assert_eq!(arcade.wait(600).focused(), "Top left hole");
    arcade.hold(GamepadButton::DPadUp, false).hold(GamepadButton::DPadLeft, false);
    assert_eq!(arcade.step().focused(), "Centre hole");
}

#[test]
fn a_stalled_frame_costs_the_player_nothing() {
    let mut arcade = Arcade::playing("cat:hard");
    let (hole, before) = (arcade.hole_with_cat().unwrap(), arcade.session().round().now());
    assert_eq!(arcade.step_by(Duration::from_secs(5)).session().round().now(), before + 100);
    assert_eq!(arcade.press(&hole).label("Score"), "Score 1");
}

#[test]
fn a_cat_on_its_last_frame_can_still_be_caught() {
    let mut arcade = Arcade::playing("cat:easy");
    while arcade.session().round().now() < 950 {
        arcade.step();
    }
    let at = arcade.centre(&arcade.hole_with_cat().unwrap());
    arcade.click_at(at).step_by(Duration::from_secs(1));
    assert_eq!([arcade.label("Score"), arcade.label("Escaped")], ["Score 1", "Escaped 0"]);
}

#[test]
fn the_same_seed_and_moves_give_the_same_round_at_any_frame_rate() {
    let rounds = [30, 60, 144].map(|rate| {
        let mut arcade = Setup::default().mode("cat:hard").seed(7).play();
        arcade.frame = Duration::from_secs(1) / rate;
        let mut frames = 0;
        // Three swipes a second, which fall on a frame at every rate. The sixth of them is wild.
        while arcade.phase() == Some(Phase::Running) {
            if frames % (rate / 3) == rate / 6 {
                let hole = arcade.hole_with_cat().filter(|_| frames / (rate / 3) % 6 != 5);
                let at = arcade.centre(hole.as_deref().unwrap_or("Top hole"));
                arcade.click_at(at);
            }
            frames += 1;
            arcade.step();
        }
        let round = &arcade.session().round();
        assert!((round.now() - 20_000) <= 1000 / rate + 1, "the clock drifted to {}", round.now());
        let mut outcome = round.outcome();
        outcome.tallies.retain(|name, _| !name.contains("reaction"));
        (
            outcome.score,
            outcome.tallies,
            round.steps().iter().map(|step| step.act).collect::<Vec<_>>(),
        )
    });
    assert!(rounds[0].0 > 20);
    assert_eq!([&rounds[1], &rounds[2]], [&rounds[0]; 2]);
}

#[test]
fn a_pause_hides_the_board_stops_the_clock_and_moves_the_cat() {
    let mut arcade = Arcade::playing("cat:easy");
    let hole = arcade.hole_with_cat();
    let now = arcade.key(KeyCode::Escape).session().round().now();
    assert_eq!(arcade.buttons(), ["Resume", "Stop", "Reset", "Rules", "Settings", "Menu"]);
    assert_eq!(arcade.wait(2000).key(KeyCode::Escape).phase(), Some(Phase::CountIn));
    assert_eq!((arcade.hole_with_cat(), arcade.session().round().now()), (None, now));
    assert!(arcade.until(Phase::Running).hole_with_cat().is_some_and(|moved| Some(moved) != hole));
}

#[test]
fn losing_the_window_or_the_pad_in_use_pauses() {
    let mut arcade = Arcade::playing("cat:easy");
    assert_eq!(
        arcade.plug(true).step().plug(false).step().phase(),
        Some(Phase::Running),
        "an idle pad"
    );
    assert_eq!(
        arcade.plug(true).button(GamepadButton::South).plug(false).step().phase(),
        Some(Phase::Paused)
    );
    arcade.wait(900).plug(true).button(GamepadButton::South).until(Phase::Running);
    assert_eq!(arcade.set_in_front(false).step().phase(), Some(Phase::Paused));
    assert_eq!(
        arcade.wait(900).button(GamepadButton::South).phase(),
        Some(Phase::Paused),
        "a pad in another program"
    );
}

#[test]
fn a_cats_sound_tells_its_column_and_its_row() {
    let mut arcade = Arcade::playing("cat:hard");
    arcade.wait(15_000);
    let places = arcade.spoken.iter().skip(3).map(|said| said.to_lowercase());
    let calls: Vec<_> =
        arcade.heard.iter().filter(|sound| sound.id == crate::audio::sounds::APPEAR).collect();
    assert!(calls.len() > 20);
    for (place, call) in places.zip(calls) {
        assert_eq!(
            (call.pan < 0., call.pan > 0.),
            (place.contains("left"), place.contains("right"))
        );
        assert_eq!(
            (call.rate > 1., call.rate < 1.),
            (place.contains("top"), place.contains("bottom"))
        );
    }
}

#[test]
fn a_catch_rumbles_unless_that_is_switched_off() {
    for rumble in [true, false] {
        let mut arcade =
            Setup::default().settings(&format!("rumble = {rumble}")).mode("cat:easy").play();
        arcade.using(Using::Pad).catch_cats(1);
        assert_eq!(arcade.get::<Messages<GamepadRumbleRequest>>().len(), usize::from(rumble));
    }
}

#[test]
fn reset_asks_before_it_throws_away_a_new_best_and_records_nothing() {
    let mut arcade = Arcade::playing("cat:easy");
    assert_eq!(arcade.press("Pause").press("Reset").phase(), Some(Phase::Ready));
    let seed = arcade.session().setup.seed;
    arcade.press("Start").until(Phase::Running).catch_cats(2).press("Pause").press("Reset");
    assert!(arcade.shows("new best of 2"));
    assert_eq!(arcade.press("Cancel").label("Score"), "Score 2");
    assert_eq!(arcade.press("Reset").press("Reset").label("Score"), "Score 0");
    assert_ne!(arcade.session().setup.seed, seed);
    assert!(arcade.stored().is_empty());
    assert!(!arcade.close().launch().has("Continue"));
}
