//! Handing a deal over, and a match between two of the household.

use super::*;
use crate::{
    games::cards::rules::{Side, Table},
    profile::Records,
};

#[test]
fn two_presses_hand_the_deal_over_and_both_scores_are_shown() {
    let mut bo = Setup::default().player("Bo").launch();
    bo.press("Settings").press("Game speed down");
    let mut arcade = bo.close().player("Ann").mode("cat:easy").play();
    let seed = arcade.session().setup.seed;
    arcade.catch_cats(2).stop().press("Your turn").press("Bo").step();
    assert!(arcade.shows("Bo, can you beat the 2 that Ann got?"));
    assert_eq!((arcade.session().setup.seed, arcade.session().setup.speed), (seed, 90));
    arcade.press("Start").until(Phase::Running).catch_cats(3).stop();
    assert_eq!(arcade.labels()[..5], ["Bo wins!", "Bo", "Ann 2", "Bo 3", "Score 3"]);
    assert_eq!(arcade.stored()[1]["player"], "Bo");
    arcade.press("Your turn").press("Somebody new").write("cy").press("Done").step().step();
    assert!(arcade.shows("cy, can you beat the 3 that Bo got?"));
}

fn match_of_ann_and_bo() -> Arcade {
    let mut arcade = Setup::default().player("Bo").launch().close().player("Ann").seed(1).launch();
    arcade.press("Higher or Lower").choose(listing("cards:versus-friend"));
    arcade.press("Versus Player 2").press("Bo");
    assert!(arcade.has("Versus Bo"));
    arcade.press("Start").until(Phase::Running);
    arcade
}

fn turn(arcade: &Arcade) -> Side {
    arcade.session().round().of::<Table>().unwrap().turn()
}

#[test]
fn a_match_seats_two_players_by_name_through_a_restart_and_pays_both() {
    let mut arcade = match_of_ann_and_bo();
    assert!(arcade.call(true).press("Bank").shows("Bo's turn"), "{:?}", arcade.labels());
    let mut arcade = arcade.close().launch();
    arcade.press("Continue").until(Phase::Running);
    while arcade.phase() == Some(Phase::Running) {
        arcade.call(false);
    }
    assert!(arcade.until(Phase::Result).shows("Ann wins!") && arcade.shows("Bo 0"));
    assert!(arcade.close().player("Bo").launch().get::<Records>().tickets_won > 0);
}

#[test]
fn with_a_device_each_neither_moves_for_the_other_until_one_is_unplugged() {
    let mut arcade = match_of_ann_and_bo();
    arcade.using(Using::Pad).button(GamepadButton::DPadDown).button(GamepadButton::West);
    assert_eq!(turn(&arcade), Side::Second);
    let moves = arcade.key(KeyCode::ArrowUp).moves().len();
    assert_eq!((moves, turn(&arcade)), (3, Side::Second));
    assert_eq!(arcade.button(GamepadButton::West).moves().len(), moves);
    arcade.type_text("b");
    assert_eq!(turn(&arcade), Side::First);
    assert_eq!(arcade.key(KeyCode::ArrowUp).moves().len(), moves + 1);
    assert_eq!(arcade.plug(false).step().key(KeyCode::ArrowUp).moves().len(), moves + 2);
}
