//! The game in `docs/developing/adding-a-game.md`, compiled from that page and played.

use super::*;
use crate::text::Phrase;

fn words_in_guide(id: &'static str) -> Phrase {
    let mut lines = include_str!("../../docs/developing/adding-a-game.md").lines();
    let text = lines.find_map(|line| line.strip_prefix(id)?.strip_prefix(" = "));
    Phrase { id, text: text.unwrap_or_else(|| panic!("the guide has no {id}")).into() }
}

macro_rules! t {
    ($id:literal) => {
        super::words_in_guide($id)
    };
}

include!(concat!(env!("OUT_DIR"), "/example_game.rs"));

#[test]
fn heads_or_tails_is_played_stored_and_watched() {
    let cabinets = |app: &mut App| _ = app.add_plugins((crate::launch::cabinets, coin::CoinPlugin));
    let mut arcade = Setup { cabinets, ..default() }.launch();
    arcade.press("Heads or Tails").press("Rules").press("Back").press("Start");
    (0..5).for_each(|_| _ = arcade.press("Heads").wait(500));
    let right = arcade.spoken.iter().filter(|said| said.contains("Right!")).count();
    assert!(right > 0 && arcade.until(Phase::Result).shows("Tossed!"));
    assert_eq!(arcade.stored()[0]["score"], right);
    assert!(arcade.press("Details").press("Watch").wait(8000).has("Watch again"));
    assert_eq!(arcade.label("Score"), format!("Score {right}"));
}
