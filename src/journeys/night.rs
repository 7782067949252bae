//! The Witching Hour.

use jiff::tz::{TimeZone, offset};

use super::*;
use crate::{
    profile::{DiskThread, LocalZone, Records},
    round::Outcome,
    share::night::PERFECT,
    store::{Origin, RoundId, RoundRecord},
    system_request::SystemRequest,
};

fn begin(setup: Setup, player: &'static str) -> Arcade {
    let mut arcade = setup.player(player).launch();
    arcade.press("The Witching Hour").press("Play").press("Start").until(Phase::Running);
    arcade
}

/// From the cat round. The secret is found at the first guess, which earns the most.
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
    let (legs, today) = (catalogue().night_legs(), bo.get::<LocalZone>().today());
    let cards = bo.get::<Records>().nights.iter().find(|it| it.mode == legs[1].mode.id).unwrap();
    let rest = PERFECT + legs[1].points_for(today, &cards.outcome);
    let cats = |score| legs[0].points_for(today, &Outcome { score, ..default() });
    assert!(
        bo.has(&format!("1. Bo, {}", rest + cats(3)))
            && bo.has(&format!("2. Ann, {}", rest + cats(1))),
        "{:?}",
        bo.buttons()
    );
    assert!(bo.press("Calendar").shows("this month: 1"));
}

#[test]
fn each_result_adds_up_the_night_and_the_last_leads_to_the_next_player() {
    let mut arcade = begin(Setup::default().player("Bo").launch().close(), "Ann");
    assert!(arcade.catch_cats(3).stop().shows("+10, 10 so far"));
    assert!(arcade.press("Next round").press("Start").stop().shows("+0, 10 so far"));
    assert!(!arcade.press("Next round").press("Start").shows(" of 5"));
    assert!(arcade.find_the_secret().until(Phase::Result).shows("+100, 110 so far"));
    assert_eq!(arcade.press("Next player").press("Bo").step().focused(), "Play");
    assert!(arcade.press("Back").press("Leaderboard").step().has("1. Ann, 110"));
    assert_eq!(arcade.press("Back").node("Players").description(), Some("Playing as Bo"));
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
    assert!(text.ends_with(&format!("🎃🎃🎃🎃🎃 What Number? {PERFECT}")), "{text}");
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
    assert!(second.stop().shows("in practice") && first.stop().shows("+0, 0 so far"));
}

#[test]
fn a_night_has_a_grade_a_prize_a_streak_and_a_wait() {
    let arcade = Setup::default().player("Ann").launch();
    let (template, today) = (arcade.session().final_record(), arcade.get::<LocalZone>().today());
    arcade.get::<DiskThread>().wait_for(move |storage| {
        for (nights_ago, leg) in
            [1, 2, 4].into_iter().flat_map(|ago| (0..3).map(move |leg| (ago, leg)))
        {
            let origin =
                Origin::Night { date: today - jiff::Span::new().days(nights_ago), scored: true };
            let (id, mode) = (RoundId::random(), catalogue().night_legs()[leg].mode.id);
            let outcome = Outcome { score: 1, ..default() };
            storage.store.finish(&RoundRecord { id, mode, origin, outcome, ..template.clone() });
        }
    });
    let mut arcade = arcade.close().launch();
    assert!(
        arcade.press("The Witching Hour").shows("2 nights in a row") && !arcade.shows("next night")
    );
    finish(arcade.press("Play").press("Start").until(Phase::Running), 6);
    assert!(arcade.shows("3 nights in a row") && arcade.shows("The next night is in "));
    let stars: i64 = arcade
        .labels()
        .iter()
        .find_map(|it| it.strip_suffix(" of 4 stars"))
        .unwrap()
        .rsplit(' ')
        .next()
        .unwrap()
        .parse()
        .unwrap();
    assert_eq!(arcade.label("Prize"), format!("Prize: {} tickets", 25 * stars + 30));
}

#[test]
fn a_missed_night_can_be_played_only_as_practice() {
    let mut arcade = Arcade::at_menu();
    arcade.press("The Witching Hour").press("Calendar").press("Previous month");
    let day = arcade.buttons().into_iter().find(|name| name.starts_with("15 ")).unwrap().to_owned();
    assert!(arcade.press(&day).shows("You missed this night") && !arcade.has("Play"));
    let origin = arcade.press("Practice").session().setup.origin;
    assert!(matches!(origin, Origin::Night { date, scored: false } if date.day() == 15));
}
