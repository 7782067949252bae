//! What counts toward a goal: a run's rooms, an evening's games and the night's scored try.

use super::*;
use crate::{
    hosts::nine_lives::rules::Run,
    profile::{DiskThread, Records},
    round::{Credits, GameId, HostRules, Outcome, Tallies},
    store::{Origin, RoundId, RoundRecord},
};

/// Returns what the wardrobe says of the goal of 200 cats.
fn cats_in_all(arcade: &mut Arcade) -> String {
    let about = arcade.press("Wardrobe").node("Ginger paw").description().unwrap().to_owned();
    arcade.press("Back");
    about.trim_start_matches("Catch 200 cats in all. ").into()
}

#[test]
fn the_nights_scored_try_counts_and_its_practice_does_not() {
    let mut arcade = Arcade::at_menu();
    arcade.press("The Witching Hour").press("Play").press("Start").until(Phase::Running);
    assert!(arcade.catch_cats(3).stop().shows("Unlocked: Bow"));
    assert_eq!(cats_in_all(arcade.press("Menu")), "3 of 200");
    arcade.press("The Witching Hour").press("Calendar").press("Previous month");
    let day = arcade.buttons().into_iter().find(|name| name.starts_with("15 ")).unwrap().to_owned();
    arcade.press(&day).press("Practice").press("Start").until(Phase::Running);
    assert_eq!(cats_in_all(arcade.catch_cats(2).stop().press("Menu")), "3 of 200");
}

#[test]
fn each_cat_of_a_run_counts_once_unless_its_seed_was_chosen() {
    use crate::games::cat::rules::Patch;
    let mut arcade = Arcade::at_menu();
    let is_in_a_patch = |run: &Run| {
        run.part().is_some_and(|part| {
            part.number > 3 && part.round.of::<Patch>().is_some() && part.round.score() > 0
        })
    };
    arcade.leave_a_run_at(is_in_a_patch);
    let run = arcade.get::<Records>().unfinished[0].clone();

    // The cats are counted afresh by playing the run back, and looking at each part as it goes.
    let (rulebook, rules) = (catalogue().rulebook(), listing(&run.mode.to_string()).mode.latest());
    let (mut round, mut by_part) =
        (rulebook.deal(rules, run.seed), std::collections::BTreeMap::new());
    for step in &run.steps {
        round.advance(step.at);
        round.act(step.act).unwrap();
        by_part.extend(
            round
                .part()
                .and_then(|it| Some((it.number, it.round.of::<Patch>()?.record().caught()))),
        );
    }
    let caught: u32 = by_part.values().sum();
    assert!(caught > 0);
    for origin in [Origin::Seeded, Origin::Fresh] {
        let run = RoundRecord { id: RoundId::random(), origin, ..run.clone().stopped() };
        arcade.get::<DiskThread>().wait_for(move |storage| storage.store.finish(&run));
    }
    assert_eq!(cats_in_all(&mut arcade.close().launch()), format!("{caught} of 200"));
}

#[test]
fn an_evening_counts_for_each_seats_own_player_and_shows_in_the_household() {
    let arcade = Setup::default().player("Bo").launch().close().player("Ann").launch();
    let players = &arcade.get::<Records>().players;
    let seats = [None, Some(players[1].id), Some(players[0].id), None];
    let mut credits = Credits::default();
    let count = |name: &str, count| Tallies::from([(name.to_owned(), count)]);
    for (seat, caught, streak) in [(0, 50, 1), (1, 7, 8), (2, 4, 5), (1, 6, 2), (2, 0, 5)] {
        credits.add(Some(seat), GameId::new("cat"), &count("caught", caught));
        credits.add(Some(seat), GameId::new("cards"), &count("best_streak", streak));
    }
    let mut tallies = credits.tallies();
    tallies.insert(Outcome::WINNERS.into(), 1 << 1);
    let evening = RoundRecord {
        mode: listing("party:evening").mode.id,
        origin: Origin::Fresh,
        seats,
        outcome: Outcome { tallies, ..default() },
        ..arcade.session().final_record()
    };
    arcade.get::<DiskThread>().wait_for(move |storage| storage.store.finish(&evening));

    let mut files = arcade.close();
    for (player, cats, streak) in [("Ann", "4 of 200", "5 of 8"), ("Bo", "13 of 200", "Use")] {
        let mut arcade = files.player(player).launch();
        assert_eq!(cats_in_all(&mut arcade), cats);
        let in_a_row = arcade.press("Wardrobe").get::<crate::ui::Page>().button("back-moon");
        assert!(in_a_row.unwrap().1.detail.as_ref().unwrap().ends_with(streak));
        let row =
            arcade.press("Back").press("Leaderboard").step().node("Bo: 0 gold, 0 silver, 0 bronze");
        assert_eq!(row.description(), Some("Party evenings: 1 played, 1 won."));
        files = arcade.close();
    }
}
