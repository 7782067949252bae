//! The Witching Hour.

use jiff::tz::{TimeZone, offset};

use super::*;
use crate::{profile::LocalZone, store::Origin, system_request::SystemRequest};

fn begin(setup: Setup, player: &'static str) -> Arcade {
    let mut arcade = setup.player(player).launch();
    arcade.press("The Witching Hour").press("Play").press("Start").until(Phase::Running);
    arcade
}

/// From the cat round: 4 points a cat, 3 for one banked, and the most for a first guess.
fn finish(arcade: &mut Arcade, cats: usize) -> &mut Arcade {
    arcade.catch_cats(cats).stop().press("Next round").press("Start");
    arcade.press("Higher").stop().press("Next round").press("Start");
    arcade.find_the_secret().until(Phase::Result).press("See the night").step()
}

#[test]
fn everyone_gets_the_same_rounds_and_one_leaderboard() {
    let mut ann = begin(Setup::default(), "Ann");
    finish(&mut ann, 1);
    let mut bo = begin(ann.close(), "Bo");
    finish(&mut bo, 3);
    let rounds = bo.stored();
    let seeds: Vec<_> = rounds.iter().map(|round| &round["seed"]).collect();
    assert_eq!(seeds[..3], seeds[3..]);
    let rest = 150 + 3 * rounds[1]["score"].as_i64().unwrap();
    assert!(
        bo.has(&format!("1. Bo, {}", rest + 12)) && bo.has(&format!("2. Ann, {}", rest + 4)),
        "{:?}",
        bo.buttons()
    );
    assert!(bo.press("Calendar").shows("this month: 1"));
}

#[test]
fn replays_and_codes_are_hidden_until_the_try_is_finished() {
    let mut ann = begin(Setup::default(), "Ann");
    assert!(finish(&mut ann, 1).has("Watch Ann in What Number?"));
    let mut bo = begin(ann.close(), "Bo");
    assert!(!bo.stop().press("Details").has("Watch") && !bo.has("Share"));
    bo.press("Back").press("Menu").press("The Witching Hour").step();
    assert!(bo.buttons().iter().any(|name| name.starts_with("1. Ann")));
    assert!(!bo.buttons().iter().any(|name| name.starts_with("Watch") || *name == "Practice"));
}

#[test]
fn the_one_try_has_no_reset_and_waits_to_be_continued() {
    let mut arcade = begin(Setup::default(), "Ann");
    assert!(!arcade.catch_cats(2).press("Pause").has("Reset"));
    arcade.press("Menu");
    let mut arcade = arcade.close().launch();
    assert_eq!(arcade.press("The Witching Hour").press("Continue").label("Score"), "Score 2");
}

#[test]
fn later_tries_are_practice_and_the_shared_result_gives_nothing_away() {
    let mut arcade = begin(Setup::default(), "Ann");
    let total = finish(&mut arcade, 1).label("Your night").to_owned();
    arcade.press("Practice").press("Start").until(Phase::Running);
    assert_eq!(finish(&mut arcade, 4).label("Your night"), total);
    let SystemRequest::Copy(text) = &arcade.press("Copy result").requests[0] else {
        panic!("nothing copied")
    };
    assert!(text.contains(total.trim_start_matches("Your night")));
    assert!(text.ends_with("🎃🎃🎃🎃🎃 What Number? 150"), "{text}");
}

#[test]
fn a_try_belongs_to_the_date_on_which_it_began() {
    let mut arcade = Arcade::at_menu();
    arcade.app.insert_resource(LocalZone(TimeZone::fixed(offset(-12))));
    let began = arcade.get::<LocalZone>().today();
    arcade.press("The Witching Hour").press("Play").press("Start").until(Phase::Running);
    arcade.app.insert_resource(LocalZone(TimeZone::fixed(offset(12))));
    arcade.stop().press("Menu").press("The Witching Hour");
    assert!(arcade.has("Play"), "the new night is there too");
    arcade.press("Last night").press("Continue").press("Start").stop().press("Next round");
    assert_eq!(arcade.session().setup.origin, Origin::Night { date: began, scored: true });
}

#[test]
fn the_one_try_waits_while_other_games_are_played() {
    let mut arcade = begin(Setup::default(), "Ann");
    arcade.catch_cats(2).press("Pause").press("Menu").press("Higher or Lower").press("Start");
    arcade.call(true).stop().press("Menu");
    assert_eq!(arcade.press("The Witching Hour").press("Continue").label("Score"), "Score 2");
}

#[test]
fn a_try_begun_in_a_second_copy_says_that_it_is_practice() {
    let mut first = begin(Setup::default(), "Ann");
    let mut second = begin(first.same_files(), "Ann");
    assert!(
        second.shows("Practice")
            && second.spoken.iter().any(|said| said.contains("This is practice"))
    );
    assert!(second.stop().shows("in practice") && first.stop().shows("for the night"));
}
