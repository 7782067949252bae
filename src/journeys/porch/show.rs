//! What happens while nobody plays.

use super::*;
use crate::{audio::MutedForNow, session::Watching};

fn on_show(arcade: &mut Arcade) -> (String, String, i32) {
    let replay =
        &arcade.idle_until(Screen::Menu).idle_until(Screen::Watch).get::<Watching>().replay;
    (replay.rules.mode.id.to_string(), replay.player.to_string(), replay.score)
}

#[test]
fn any_page_goes_back_to_the_start_after_thirty_seconds() {
    let mut arcade = Setup::default().porch();
    let ways: [fn(&mut Arcade) -> &mut Arcade; 7] = [
        |it| it.press_key("cat-title"),
        |it| it.visit("cards", "cat").call(true),
        |it| it.visit("cards", "cat").press_key("pause").press_key("rules"),
        |it| it.visit_and_score("cat", 1),
        |it| it.visit("party", "cat"),
        |it| it.hold_gate(3100),
        |it| it.pass_gate().press_key("porch-clear"),
    ];
    for way in ways {
        assert_ne!(way(&mut arcade).idle(27).screen(), Screen::Menu);
        assert_eq!(arcade.idle(4).screen(), Screen::Menu);
    }
    assert_eq!(arcade.cards_board().len(), 2, "the round that was left is on the board too");
}

#[test]
fn the_show_plays_tonights_best_round_or_else_the_computers_and_then_the_board() {
    let mut arcade = Setup::default().porch();
    arcade.visit_and_score("owl", 1).press("Next player").visit_and_score("bat", 3);
    arcade.idle_until(Screen::Menu).spoken.clear();
    assert_eq!(on_show(&mut arcade), ("cards:classic".into(), "Brave Bat".into(), 3));
    assert!(arcade.idle_until(Screen::Tonight).shows("2. Wise Owl, 1"));
    let (mode, player, score) = on_show(&mut arcade);
    assert!(mode == "number:classic" && player == "Cog" && score >= 1, "{mode} {player} {score}");
    let (mode, player, score) = on_show(&mut arcade);
    assert!(mode == "cat:easy" && player == "Cog" && score >= 15, "{mode} {player} {score}");
    assert_eq!(arcade.spoken, [""; 0]);
}

#[test]
fn any_press_stops_the_show_and_does_nothing_else() {
    let mut arcade = Setup::default().porch();
    let presses: [fn(&mut Arcade) -> &mut Arcade; 6] = [
        |it| it.key(KeyCode::Enter),
        |it| it.type_text("z"),
        |it| it.click_at(Vec2::new(600., 360.)),
        |it| it.tap_at(Vec2::new(600., 360.)),
        |it| it.button(GamepadButton::West),
        |it| it.tilt(Vec2::X).step().tilt(Vec2::ZERO),
    ];
    for (press, screen) in presses.into_iter().zip([Screen::Watch, Screen::Tonight].repeat(3)) {
        assert!(
            arcade.idle_until(screen).point(Vec2::ONE).plug(false).plug(true).step().is_showing()
        );
        assert_eq!(press(&mut arcade).step().step().screen(), Screen::Menu);
        assert!(!arcade.is_showing());
    }
}

#[test]
fn with_reduced_motion_the_show_has_only_the_boards() {
    let mut arcade = Setup::default().settings("reduced_motion = true").porch();
    let mut screens: Vec<_> = (0..70).map(|_| arcade.idle(1).screen()).collect();
    screens.dedup();
    assert_eq!(screens, [Screen::Menu, Screen::Tonight, Screen::Menu, Screen::Tonight]);
}

#[test]
fn the_owner_can_silence_the_show_for_good_and_play_keeps_its_sound() {
    let is_muted = |arcade: &mut Arcade| arcade.get::<MutedForNow>().0;
    let mut arcade = Setup::default().porch();
    assert!(!is_muted(arcade.idle(32)));
    arcade.pass_gate().press("Sound while nobody plays");
    let mut arcade = arcade.close().porch();
    assert!(!is_muted(arcade.idle(28)) && is_muted(arcade.idle(4)));
    assert!(!is_muted(arcade.key(KeyCode::Enter)));
}
