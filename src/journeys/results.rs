//! What a result says, and what a newcomer is shown on the way to one.

use super::*;

impl Arcade {
    /// Until the player has no more moves to make.
    fn lose_every_call(&mut self) -> &mut Self {
        while self.phase() == Some(Phase::Running) && self.has("Higher") {
            if self.node("Higher").is_disabled() {
                self.step()
            } else {
                self.call(false)
            };
        }
        self
    }

    fn is_coached(&mut self) -> bool {
        self.step().draws("button-chosen")
    }
}

#[test]
fn a_result_names_the_player_its_medal_and_the_way_to_the_next() {
    let mut arcade = Setup::default().player("Ann").mode("cat:easy").play();
    arcade.catch_cats(12).stop();
    assert_eq!(
        arcade.labels()[1..6],
        ["Ann", "Score 12", "Bronze medal", "New best!", "8 more for the next medal!"]
    );
    assert_eq!(
        arcade.buttons(),
        ["Your face", "Use it", "Play again", "Your turn", "Details", "Menu"]
    );
    assert!(arcade.press("Use it").has("In use"));
    assert!(arcade.press("Play again").until(Phase::Running).draws("hat-bow"));
    arcade.stop().press("Menu").press("Catch the Black Cat");
    assert!(arcade.node("Easy").description().unwrap().ends_with("Bronze medal"));
}

#[test]
fn a_match_shows_both_sides_and_calls_the_rival_by_her_name() {
    let mut arcade = Setup::default().mode("cards:versus-crone").seed(2).play();
    assert!(arcade.shows("Crone 0") && !arcade.shows("Witch"));
    assert_eq!(arcade.lose_every_call().focused(), "Skip to the end");
    let before = arcade.session().round().now();
    arcade.key(KeyCode::Enter).until(Phase::Result);
    assert!(arcade.session().round().now() > before + 1100);
    assert!(arcade.shows("The Crone wins") && arcade.shows("You 0"));
    assert!(
        !arcade.shows(" medal ") && arcade.label("Crone ") != "Crone 0",
        "{:?}",
        arcade.labels()
    );
}

#[test]
fn a_lost_match_gets_no_medal_on_the_leaderboard() {
    let mut arcade = Arcade::playing("cards:versus");
    assert!(arcade.stop().shows("Win the match"));
    arcade.press("Details").press("Leaderboard").step();
    let row = arcade.buttons().into_iter().find(|name| name.starts_with("1. ")).unwrap();
    assert_eq!(arcade.node(row).description(), Some("Watch this round"));
    assert!(arcade.shows("Rounds from a code"));
}

#[test]
fn a_medal_is_shown_only_if_it_is_kept_and_is_kept_at_any_speed() {
    let mut arcade = Setup::default().settings("game_speed = 90").mode("cat:easy").seed(1).play();
    assert!(!arcade.catch_cats(10).stop().shows("medal") && !arcade.draws("medal-large"));
    assert!(
        arcade
            .press("Play again")
            .until(Phase::Running)
            .catch_cats(10)
            .stop()
            .shows("Bronze medal")
    );
    arcade
        .press("Menu")
        .press("Settings")
        .press("Game speed down")
        .press("Back")
        .press("Catch the Black Cat");
    assert!(arcade.node("Easy").description().unwrap().ends_with("Bronze medal"));
}

#[test]
fn losing_every_life_is_not_called_safe() {
    let mut arcade = Setup::default().mode("cards:stakes").seed(3).play();
    arcade.call(true).press("Bank").lose_every_call().until(Phase::Result);
    assert_eq!(arcade.labels()[0], "Out of lives");
}

#[test]
fn finish_is_on_the_table_wherever_a_round_has_no_end() {
    for mode in ["cards:classic", "cards:easy", "cards:hard"] {
        let mut arcade = Setup::default().mode(mode).seed(1).play();
        assert_eq!(
            arcade.call(true).press("Finish").until(Phase::Result).label("Score"),
            "Score 1"
        );
    }
}

#[test]
fn the_menus_focus_returns_to_the_cabinet_that_was_played() {
    let mut arcade = Arcade::playing("number:classic");
    assert_eq!(arcade.stop().press("Menu").focused(), "What Number?");
}

#[test]
fn each_game_coaches_each_player_once() {
    for game in catalogue().games.iter().map(|game| &game.cabinet) {
        let mode = game.default_listing().mode.id;
        let mut arcade = Setup::default().player("Ann").mode(&mode.to_string()).seed(3).play();
        assert!(arcade.is_coached(), "{mode}");
        for which in 0..3 {
            if arcade.has("Top hole") {
                arcade.catch_cats(1)
            } else {
                arcade.make_a_move(which)
            };
        }
        assert!(!arcade.wait(1000).is_coached(), "{mode}");
        if arcade.phase() == Some(Phase::Running) {
            arcade.stop();
        }
        let mut again = arcade.close().player("Ann").mode(&mode.to_string()).play();
        assert!(!again.is_coached(), "{mode}");
        assert!(again.close().player("Bo").mode(&mode.to_string()).play().is_coached(), "{mode}");
    }
}
