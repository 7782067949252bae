//! Winning, losing and climbing on, and what each opens.

use super::*;
use crate::audio::sounds;

fn at_the_lamp() -> Arcade {
    let mut arcade = taken_up_at(|run| run.stage() == &RunStage::Lamp);
    assert!(arcade.wait(900).draws("lamp-lit"));
    arcade
}

#[test]
fn a_win_offers_the_next_moon_first_with_all_that_it_opened_in_view() {
    let mut arcade = at_the_lamp();
    arcade.resize(1280, 720, 1.).press("Finish").until(Phase::Result).wait(900);
    for words in ["The lamp is lit!", "New charms", "tickets", "Lamp hat"] {
        assert!(arcade.shows(words), "{words}: {:?}", arcade.labels());
    }
    let [list, content] =
        ["list", "list content"].map(|key| arcade.get::<Page>().entity(key).unwrap());
    let hidden = arcade.places(content).0.height() - arcade.places(list).0.height();
    assert!(hidden <= 1., "{hidden} pixels are out of view");
    assert_eq!(arcade.focused(), "On to moon 2");
    assert_eq!(arcade.press("On to moon 2").press("Start").run().climb().moon, 2);
    arcade.wait(900).stop().press("Menu").press("Nine Lives").press("Book");
    assert!(
        arcade.offers("Sooty. Starts with nine lives and no charm. Moon 1 has been won with it.")
    );
}

#[test]
fn a_win_opens_the_cabinet_at_the_next_moon_and_gives_a_code_and_a_replay() {
    let mut arcade = at_the_lamp();
    arcade.press("Finish").until(Phase::Result).wait(900);
    let (outcome, climb) = (arcade.session().round().outcome(), &arcade.run().climb().clone());
    let code = arcade.press("Details").press("Share").label("Code ")[5..].to_owned();
    arcade.press("Back").press("Watch").press("Double speed").frame *= 4;
    assert!((0..3000).any(|_| arcade.step().has("Watch again")));
    assert_eq!(arcade.session().round().outcome(), outcome);
    arcade.press("Back").press("Back").press("Menu").press("Nine Lives");
    assert!(arcade.run().climb().moon == 2 && !arcade.node("Start").is_disabled());

    let mut friend = Arcade::at_menu();
    friend.press("Nine Lives").press("Moon 2");
    assert!(friend.node("Start").is_disabled() && friend.shows("Win moon 1"));
    friend.press("Menu").press("More").press("Enter a code").enter(&code).press("Start");
    assert_eq!(friend.run().climb(), climb);
}

#[test]
fn climbing_on_keeps_the_win_and_its_height_has_a_leaderboard() {
    let mut arcade = taken_up_at(|run| run.height() >= 11 && is_at_offer(run));
    let (height, score) = (arcade.run().height(), arcade.session().round().score());
    assert!(arcade.shows("past the lamp"));
    arcade.wait(900).press("Pause").press("Menu").press("Nine Lives").press("Moon 2");
    assert!(!arcade.node("Start").is_disabled());
    arcade.press("Continue").until(Phase::Running).wait(900).stop().wait(900);
    assert!(arcade.shows("The lamp is lit!") && arcade.label("New cat: ").contains("Patches"));
    assert_eq!(arcade.stored()[0]["score"], score);
    arcade.press("Menu").press("Nine Lives").press("Moon 1").press("Book").press("Heights").step();
    assert!(arcade.offers(&format!("1. Player 1. Rooms passed: {height}")));

    arcade.press("Back").press("Wisp");
    assert_eq!(arcade.run().climb().cat.id, "sooty");
    let mut arcade = arcade.press("Patches").step().same_files().launch();
    assert_eq!(arcade.press("Nine Lives").press("Start").held(), ["pumpkin"]);
}

#[test]
fn a_first_loss_names_its_cause_and_is_not_cheered() {
    let mut arcade = Setup::default().mode("lives:quiet-1").seed(7).play();
    arcade.stop().wait(900).press("Play again").frame *= 8;
    // Refusing every charm soon meets a room that cannot be passed.
    arcade.repeat_until(
        2000,
        |it| it.phase() != Some(Phase::Running),
        |it, which| match it.has("No charm") {
            true => _ = it.wait(900).press("No charm"),
            false => _ = it.make_a_useful_move(which),
        },
    );
    arcade.heard.clear();
    arcade.until(Phase::Result).wait(900);
    assert!(arcade.session().is_new_best() && arcade.shows(" ended the climb: "));
    assert!(!arcade.shows("New best") && !arcade.draws("cat-cheer") && arcade.draws("lamp-dark"));
    assert!(arcade.heard.iter().all(|sound| sound.id != sounds::NEW_BEST));
}

#[test]
fn a_player_who_has_lost_to_a_boss_can_give_up_and_the_run_counts() {
    let mut arcade = taken_up_at(|run| {
        run.retries() > 0 && !run.is_won() && matches!(run.stage(), RunStage::Doors(_))
    });
    arcade.wait(900).press("Give up").press("Cancel").press("Give up").wait(900).press("Give up");
    assert_eq!(arcade.until(Phase::Result).stored()[0]["ranked"], true);
    assert!(arcade.session().is_new_best() && !arcade.shows("New best"));
}
