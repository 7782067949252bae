//! What a screen reader is given, beyond the names of things.

use bevy::a11y::AccessibilityRequested;

use super::*;
use crate::ui::{DeafToLiveRegions, SpokenTree};

fn at_the_focus(arcade: &Arcade) -> Option<&str> {
    let tree = arcade.get::<SpokenTree>();
    tree.nodes.iter().find(|(id, _)| Some(*id) == tree.focus)?.1.description()
}

#[test]
fn with_no_reader_no_tree_is_built_and_tab_stops_only_at_buttons() {
    let mut arcade = Arcade::playing("cards:classic");
    arcade.get::<AccessibilityRequested>().set(false);
    arcade.app.insert_resource(SpokenTree::default());
    arcade.key(KeyCode::Tab).key(KeyCode::Tab).key(KeyCode::Tab).key(KeyCode::Enter);
    assert!(arcade.phase() == Some(Phase::Paused) && arcade.get::<SpokenTree>().nodes.is_empty());
}

#[test]
fn tab_reaches_the_score_and_the_card_and_a_key_repeats_them() {
    let mut arcade = Arcade::playing("cards:classic");
    let card = arcade.label("Card: ").to_owned();
    let stops: Vec<_> = (0..14).map(|_| arcade.key(KeyCode::Tab).focused().to_owned()).collect();
    assert!(stops.contains(&"Score 0".into()) && stops.contains(&card), "{stops:?}");
    let said = arcade.type_text("r").spoken.last().unwrap();
    assert!(said.contains("Score 0") && said.contains(&card), "{said}");
}

#[test]
fn every_page_but_a_board_introduces_itself_and_none_in_play_opens_on_pause() {
    super::tour::tour(Arcade::at_menu().using(Using::Reader), &mut |arcade| {
        let is_board =
            matches!(arcade.phase(), Some(Phase::Running | Phase::CountIn | Phase::Ending));
        assert!(is_board || !arcade.introduction().is_empty(), "{:?}", arcade.screen());
        // The last look at a round that has ended has nothing to choose.
        let is_on_pause = arcade.phase() == Some(Phase::Running) && arcade.focused() == "Pause";
        assert!(!is_on_pause, "no other button asks for the focus: {:?}", arcade.buttons());
    });
}

#[test]
fn news_goes_to_the_focus_only_for_a_reader_that_ignores_live_regions() {
    for is_deaf in [false, true] {
        let mut arcade = Setup::default().mode("number:classic").seed(3).play();
        if is_deaf {
            arcade.app.insert_resource(DeafToLiveRegions);
        }
        assert_eq!(at_the_focus(arcade.step().type_text("1")), is_deaf.then_some("1"));
        assert_eq!(at_the_focus(arcade.type_text("0")), is_deaf.then_some("0"));
        assert_eq!(at_the_focus(arcade.enter("")), is_deaf.then_some("10 is too high."));
    }
}

#[test]
fn for_such_a_reader_a_focused_field_outlasts_its_focus_by_a_moment() {
    let mut arcade = Setup::default().mode("number:classic").seed(7).play();
    arcade.app.insert_resource(DeafToLiveRegions);
    let field = arcade.step().get::<SpokenTree>().focus.unwrap();
    let has_field =
        |arcade: &Arcade| arcade.get::<SpokenTree>().nodes.iter().any(|(id, _)| *id == field);
    assert_eq!(arcade.enter("2").focused(), "Next number");
    assert!(has_field(&arcade));
    assert!(!has_field(arcade.wait(1100)));
}
