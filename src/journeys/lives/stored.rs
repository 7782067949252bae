//! Runs that were stored by each version of the rules. Never regenerate their fixtures.

use super::*;
use crate::share::Replay;

/// Ann has a finished quiet climb and one that waits, and Bo has the same with cats.
fn household(player: &'static str) -> Arcade {
    let files = Setup::default().player(player);
    let fixture = include_bytes!("../../../tests/fixtures/runs-v3.db");
    std::fs::write(files.folder.path().join("arcade.db"), fixture).unwrap();
    files.launch()
}

#[test]
fn a_waiting_run_goes_on_by_the_first_rules_and_the_next_by_the_second() {
    for (player, score) in [("Ann", 40), ("Bo", 0)] {
        let mut arcade = household(player);
        if arcade.press("Continue").phase() == Some(Phase::Paused) {
            arcade.press("Resume");
        }
        arcade.until(Phase::Running);
        assert_eq!((arcade.run().climb().version, arcade.session().round().score()), (1, score));
        assert!(!arcade.shows("Fish"));
        assert_eq!(arcade.wait(900).stop().wait(900).press("Play again").run().climb().version, 2);
    }
}

#[test]
fn a_finished_run_verifies_and_is_ranked_apart_from_the_second_rules() {
    for (player, quiet, score) in [("Ann", true, 300), ("Bo", false, 345)] {
        let mut arcade = household(player);
        let id = arcade.get::<Records>().player();
        let disk = arcade.get::<DiskThread>();
        let record = disk.wait_for(move |it| it.store.last_round(id)).unwrap().unwrap().unwrap();
        assert_eq!(record.outcome.score, score);
        let name = crate::store::Name::parse(player).unwrap();
        assert!(Replay::of(record, &name, &catalogue().rulebook()).is_ok());

        if arcade.press("Nine Lives").session().setup.listing.mode.timed == quiet {
            arcade.press("Quiet climb");
        }
        assert_eq!(arcade.session().best, None);
        let row = format!("{player}, {score}");
        assert!(!arcade.press("Menu").press("Leaderboard").press("Everyone").step().offers(&row));
        assert!(arcade.press("Rules 2").step().offers(&row), "{:?}", arcade.labels());
    }
}

#[test]
fn a_version_4_database_has_its_tickets_and_its_runs_of_the_second_rules() {
    let files = Setup::default();
    let fixture = include_bytes!("../../../tests/fixtures/arcade-v4.db");
    std::fs::write(files.folder.path().join("arcade.db"), fixture).unwrap();
    let mut arcade = files.launch();
    let id = arcade.get::<Records>().player();
    let won = arcade.get::<DiskThread>().wait_for(move |it| it.store.last_round(id));
    let won = won.unwrap().unwrap().unwrap();
    assert_eq!((won.outcome.score, won.played, won.rules_version), (72_300, 453_654, 2));
    let name = crate::store::Name::parse("Ann").unwrap();
    assert!(Replay::of(won, &name, &catalogue().rulebook()).is_ok());
    assert_eq!(arcade.get::<Records>().tickets_won, 456);

    let run = arcade.press("Continue").run();
    assert_eq!(
        (run.climb().cat.id, run.score(), run.lives(), run.fish()),
        ("marmalade", 415, 5, 3)
    );
    assert_eq!(arcade.held(), ["rod", "ivy", "cobweb"]);
}

#[test]
fn a_run_that_waits_past_the_lamp_goes_on_with_its_full_hand() {
    let files = Setup::default();
    let fixture = include_bytes!("../../../tests/fixtures/endless-v4.db");
    std::fs::write(files.folder.path().join("arcade.db"), fixture).unwrap();
    let mut arcade = files.launch();
    let run = arcade.press("Continue").run();
    assert_eq!((run.room(), run.height(), run.score()), (11, 9, 21_195));
    assert_eq!(arcade.held(), ["yarn", "bell", "whiskers", "gull", "halo"]);
}
