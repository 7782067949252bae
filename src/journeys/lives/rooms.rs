//! What is seen and done inside a room.

use super::*;
use crate::{
    audio::sounds,
    games::cards::rules::Table,
    hosts::nine_lives::{rules::Stair, tally::TallySign},
    ui::{Caption, Picture},
};

fn is_in_cards(run: &Run) -> bool {
    run.part().is_some_and(|part| is_of(part, "cards") && !part.round.is_over())
}

/// Returns the numbers on the sign that adds a payment up.
fn tally(arcade: &mut Arcade) -> Vec<i64> {
    let world = arcade.app.world_mut();
    let mut signs = world.query_filtered::<&Children, With<TallySign>>();
    let captions = signs.iter(world).flatten().filter_map(|&it| world.get::<Caption>(it));
    captions
        .map(|it| it.text.trim_matches(|it: char| !it.is_ascii_digit()).parse().unwrap())
        .collect()
}

/// Returns the percentages on the buttons.
fn odds(arcade: &mut Arcade) -> Vec<&str> {
    let world = arcade.app.world_mut();
    let mut captions = world.query::<&Caption>();
    captions.iter(world).filter_map(|it| it.text.strip_suffix('%')).collect()
}

#[test]
fn a_payment_only_rises_as_it_is_added_up_and_its_total_comes_last() {
    let mut arcade = taken_up_at(|run| run.hand().0.len() == 5 && is_in_cards(run));
    let purse = |arcade: &Arcade| arcade.run().visit().unwrap().purse.clone();
    let (mut shown, mut paid) = (Vec::new(), None);
    for _ in 0..14 {
        let before = purse(arcade.wait(1500)).successes;
        arcade.heard.clear();
        let after = purse(arcade.make_a_move(0));
        paid = after.last_payment.filter(|it| after.successes > before && it.firings.len() > 1);
        if paid.is_some() {
            shown = (0..40)
                .map(|_| tally(arcade.step_by(std::time::Duration::from_millis(30))))
                .collect();
            break;
        }
    }
    let payment = paid.expect("two charms fire at once");
    shown.retain(|numbers| !numbers.is_empty());
    shown.dedup();
    assert_eq!(shown.pop(), Some(vec![payment.total()]));
    assert!(shown.len() > 1 && shown.iter().all(|numbers| numbers.len() == 2), "{shown:?}");
    assert!(shown.is_sorted_by(|a, b| a[0] <= b[0] && a[1] <= b[1]), "{shown:?}");
    let sum = format!("{} times {} is {}", payment.sweets, payment.multiplier, payment.total());
    assert!(arcade.shows(&sum) && arcade.spoken.concat().contains(&sum));
    let firings = arcade.heard.iter().filter(|sound| sound.id == sounds::CHARM);
    assert_eq!(firings.count(), payment.firings.len());
}

#[test]
fn a_room_can_be_left_by_any_device_once_its_target_is_met_and_not_before() {
    let mut arcade = taken_up_at(|run| is_in_cards(run) && !run.can_leave_now());
    assert!(!arcade.has("Leave now") && arcade.type_text("n").run().part().is_some());
    let ways: [fn(&mut Arcade) -> &mut Arcade; 4] = [
        |arcade| arcade.press("Leave now"),
        |arcade| arcade.using(Using::Reader).press("Leave now"),
        |arcade| arcade.type_text("n"),
        |arcade| arcade.button(GamepadButton::North),
    ];
    for leave in ways {
        let mut arcade = taken_up_at(|run| {
            run.room() < 8 && is_in_cards(run) && run.visit().unwrap().is_passed()
        });
        let lives = arcade.wait(900).run().lives();
        assert!(is_at_offer(leave(&mut arcade).run()), "{:?}", arcade.labels());
        assert!(arcade.run().lives() >= lives);
    }
}

#[test]
fn the_odds_on_the_buttons_allow_for_a_card_that_the_spyglass_shows() {
    let shows_both = |table: &Table| table.variant().shows_odds && table.foreseen().is_some();
    let mut arcade = taken_up_at(|run| {
        is_in_cards(run) && run.part().and_then(|it| it.round.of()).is_some_and(shows_both)
    });
    let odds = odds(arcade.wait(900));
    assert!(odds.len() == 2 && odds.iter().all(|it| ["0", "100"].contains(it)), "{odds:?}");
}

#[test]
fn the_odds_go_from_the_buttons_with_the_last_card() {
    let has_one_call = |table: &Table| table.variant().shows_odds && table.calls_left() == Some(1);
    let mut arcade = taken_up_at(|run| {
        is_in_cards(run) && run.part().and_then(|it| it.round.of()).is_some_and(has_one_call)
    });
    assert_eq!(odds(arcade.wait(900)).len(), 2);
    assert!(arcade.press("Higher").step().node("Higher").is_disabled());
    assert_eq!(odds(&mut arcade), [""; 0]);
}

#[test]
fn a_room_that_fell_short_has_a_mark_of_its_own() {
    let mut arcade = taken_up_at(|run| is_at_offer(run) && run.stairs() == [Stair::FellShort]);
    let world = arcade.app.world_mut();
    let mut pictures = world.query::<&Picture>();
    let stairs = pictures.iter(world).filter(|it| it.sprite == crate::stage::sprites::STAIR);
    let frames: Vec<_> = stairs.map(|it| it.frame).collect();
    assert!(frames.contains(&5) && !frames.contains(&1), "{frames:?}");
    assert!(arcade.shows("Targets missed: 1"));
}

#[test]
fn one_switch_plays_a_quiet_climb_from_the_lobby_to_the_second_room() {
    let mut arcade = Setup::default().settings("one_switch = true").seed(7).launch();
    arcade.frame = std::time::Duration::from_millis(300);
    let pick = |arcade: &mut Arcade, name: &str| {
        arcade.repeat_until(200, |it| it.focused().starts_with(name), |it, _| _ = it.step());
        arcade.strike(KeyCode::Space, " ").wait(900);
    };
    for name in ["Nine Lives", "Quiet climb", "Start", "Higher or Lower"] {
        pick(&mut arcade, name);
    }
    arcade.repeat_until(
        20,
        |it| is_at_offer(it.run()),
        |it, _| match it.run().part().unwrap().round.is_over() {
            true => _ = it.wait(2000),
            false => pick(it, if it.has("Leave now") { "Leave now" } else { "Higher" }),
        },
    );
    pick(&mut arcade, "No charm");
    pick(&mut arcade, "What Number?");
    assert_eq!((arcade.run().room(), arcade.run().part().is_some()), (1, true));
}
