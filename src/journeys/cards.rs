//! Higher or Lower, as played.

use super::*;
use crate::{games::cards::rules::Table, round::Act};

impl Arcade {
    /// Peeks by playing the round back with one more call.
    pub fn call(&mut self, rightly: bool) -> &mut Self {
        let session = self.session();

        let streak_after = |call| {
            let mut round = session.round().duplicate();
            round.act(Act::Play(call)).unwrap();
            round.of::<Table>().unwrap().streak()
        };
        let higher = (streak_after(0) > streak_after(1)) == rightly;
        self.press(if higher { "Higher" } else { "Lower" })
    }

    pub fn moves(&self) -> Vec<u16> {
        let acts = self.session().round().steps().iter().map(|step| step.act);
        acts.filter_map(|act| if let Act::Play(play) = act { Some(play) } else { None }).collect()
    }
}

#[test]
fn a_wrong_call_ends_the_streak_and_the_best_streak_is_recorded() {
    let mut arcade = Setup::default().mode("cards:classic").seed(1).play();
    assert_eq!(arcade.call(true).call(true).call(true).label("Score"), "Score 3");
    assert_eq!(arcade.call(false).label("Score"), "Score 0");
    assert_eq!(arcade.call(true).stop().label("Score"), "Score 3");
    assert_eq!(arcade.stored()[0]["score"], 3);
}

#[test]
fn every_card_is_announced_and_stays_readable() {
    let mut arcade = Setup::default().mode("cards:classic").seed(1).play();
    assert_eq!(arcade.spoken, [arcade.label("Card: ")]);
    arcade.call(true).wait(100);
    assert_eq!(arcade.spoken[1], arcade.label("Card: "));
    assert!(arcade.spoken[2].contains("was right"));
}

#[test]
fn the_games_own_controls_win_over_moving_the_focus() {
    let mut arcade = Arcade::playing("cards:classic");
    arcade.key(KeyCode::ArrowUp).key(KeyCode::ArrowDown).type_text("hL");
    arcade.button(GamepadButton::DPadUp).button(GamepadButton::DPadDown);
    assert_eq!((arcade.moves(), arcade.focused()), (vec![0, 1, 0, 1, 0, 1], "Higher"));
}

#[test]
fn h_and_l_are_found_on_any_layout() {
    let mut arcade = Arcade::playing("cards:classic");
    let (dvorak, russian) = (
        [(KeyCode::KeyJ, "h"), (KeyCode::KeyP, "l"), (KeyCode::KeyH, "d")],
        [(KeyCode::KeyH, "р"), (KeyCode::KeyL, "д")],
    );
    for (key, printed) in dvorak.into_iter().chain(russian) {
        arcade.strike(key, printed).step();
    }
    assert_eq!(arcade.moves(), [0, 1, 0, 1]);
}

#[test]
fn bank_stays_in_the_tree_while_it_is_disabled() {
    let mut arcade = Arcade::playing("cards:stakes");
    assert!(arcade.node("Bank").is_disabled());
    assert!(!arcade.call(true).node("Bank").is_disabled());
    let pot = arcade.label("Pot").replace("Pot", "Score");
    assert_eq!(arcade.button(GamepadButton::West).label("Score"), pot);
}

#[test]
fn the_witch_shows_her_move_and_a_person_cannot_make_it() {
    let mut arcade = Arcade::playing("cards:versus");
    arcade.call(true).press("Bank").press("Higher");
    assert_eq!(arcade.moves().len(), 2);
    assert!(arcade.wait(1200).shows("Witch: "), "{:?}", arcade.labels());
}

#[test]
fn hard_ends_when_time_runs_out_twice() {
    let mut arcade = Arcade::playing("cards:hard");
    assert!(arcade.shows("Ties lose"));
    assert!(arcade.wait(5100).shows("Too slow"));
    assert_eq!(arcade.wait(5000).phase(), Some(Phase::Ending));
}
