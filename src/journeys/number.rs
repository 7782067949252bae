//! What Number?, as played.

use super::*;
use crate::games::number::rules::Seance;

impl Arcade {
    /// Peeks by trying each number on a copy of the round.
    pub fn secret(&self) -> u16 {
        let session = self.session();
        let wins = |&guess: &u16| {
            let mut round = session.round().duplicate();
            round.act(crate::round::Act::Play(guess)).is_ok()
                && round.score() > session.round().score()
        };
        (1..=100).find(wins).unwrap()
    }

    pub fn find_the_secret(&mut self) -> &mut Self {
        self.enter(&self.secret().to_string())
    }
}

#[test]
fn halving_by_the_answers_alone_wins_a_run_of_five() {
    let mut arcade = Arcade::playing("number:classic");
    for won in 1..=5 {
        let (mut low, mut high) = (1, 20);
        assert!(arcade.shows(&format!("Number {won} of 5")));
        while arcade.label("Score") != format!("Score {won}") {
            let guess = (low + high) / 2;
            match arcade.press(&guess.to_string()).label(&format!("{guess} is ")) {
                answer if answer.contains("too low") => low = guess + 1,
                _ => high = guess - 1,
            }
        }
        assert_eq!(arcade.wait(2000).stored().len(), usize::from(won == 5));
        let onward = if won == 5 { "Play again" } else { "Next number" };
        assert_eq!(arcade.focused(), onward);
        arcade.press(onward);
    }
    assert_eq!((arcade.label("Score"), arcade.label("Best")), ("Score 0", "Best 5"));
}

#[test]
fn running_out_shows_the_secret() {
    let mut arcade = Arcade::playing("number:classic");
    let secret = arcade.secret();
    for guess in (1..=20).filter(|guess| *guess != secret).take(5) {
        arcade.enter(&guess.to_string());
    }
    assert!(arcade.until(Phase::Result).shows(&format!("The number was {secret}")));
    assert!(arcade.has("Play again") && arcade.has("Menu"));
}

#[test]
fn leaving_after_a_win_records_the_run() {
    let mut arcade = Arcade::playing("number:classic");
    arcade.find_the_secret().press("Pause").press("Menu");
    assert_eq!(arcade.stored()[0]["score"], 1);
    assert_eq!(arcade.step().node("What Number?").description(), Some("Best 1"));
}

#[test]
fn finish_after_a_win_records_the_run() {
    let mut arcade = Arcade::playing("number:classic");
    assert!(!arcade.has("Finish"));
    assert_eq!(
        arcade.find_the_secret().press("Finish").until(Phase::Result).label("Score"),
        "Score 1"
    );
    assert_eq!(arcade.stored()[0]["score"], 1);
}

#[test]
fn a_bad_entry_is_explained_clears_the_field_and_costs_nothing() {
    let mut arcade = Arcade::playing("number:classic");
    for entry in ["", "abc", "7.5", "0", "21", "-3", &"9".repeat(30)] {
        assert!(arcade.enter(entry).shows("from 1 to 20"), "{entry}");
        assert!(!arcade.shows("I have a number"), "{entry}");
        assert_eq!(
            (arcade.node("Your guess").value(), arcade.label("Attempts")),
            (Some(""), "Attempts left 5")
        );
    }
}

#[test]
fn the_same_refusal_is_spoken_each_time() {
    let mut arcade = Arcade::playing("number:classic");
    arcade.enter("x").enter("x").wait(100);
    assert_eq!(arcade.spoken.iter().filter(|said| said.contains("not a number")).count(), 2);
}

#[test]
fn there_are_many_ways_to_write_seven() {
    for entry in [" 7 ", "07", "+7", "７"] {
        assert_eq!(Arcade::playing("number:classic").enter(entry).moves(), [7], "{entry}");
    }
    let mut azerty = Arcade::playing("number:classic");
    assert_eq!(azerty.strike(KeyCode::Digit7, "è").key(KeyCode::Enter).moves(), [7]);
}

#[test]
fn a_digit_brings_the_focus_back_to_the_field() {
    let mut arcade = Arcade::playing("number:classic");
    assert_eq!(arcade.focused(), "Your guess");
    assert!(arcade.key(KeyCode::ArrowDown).focused().parse::<u8>().is_ok());
    assert_eq!(arcade.type_text("1").focused(), "Your guess");
}

#[test]
fn candles_go_out_as_the_answers_exclude_them() {
    let mut arcade = Setup::default().mode("number:classic").seed(3).play();
    assert!(arcade.enter("10").shows("10 is too high"));
    let states = ["9", "10", "20"].map(|candle| arcade.node(candle).description());
    assert_eq!(states, [Some("Lit"), Some("Out"), Some("Out")]);
}

#[test]
fn hard_is_played_on_a_keypad() {
    let mut arcade = Arcade::playing("number:hard");
    arcade.using(Using::Pad).press("4").press("9").press("Erase").press("2").press("Guess");
    assert_eq!(arcade.session().round().of::<Seance>().unwrap().answers()[0].guess, 42);
}
