//! A player who cannot read.

use bevy::input::gamepad::GamepadButton::*;

use super::*;
use crate::{
    games::cat::rules::{Hole, Patch},
    profile::{Preferences, Records},
    round::{Dice, testing::test_seed},
    settings::Aids,
    store::Preference,
    ui::{Page, Picture},
};

const DPAD: [(GamepadButton, IVec2); 4] =
    [(DPadUp, IVec2::NEG_Y), (DPadDown, IVec2::Y), (DPadLeft, IVec2::NEG_X), (DPadRight, IVec2::X)];

/// Ann has added Pip, who is now at the menu.
fn pip_at_the_menu() -> Arcade {
    let mut arcade = Setup::default().player("Ann").launch();
    arcade.press("Players").press("Add").press("Little one").enter("Pip").press("Back");
    arcade
}

fn way_to(hole: Hole) -> IVec2 {
    IVec2::new(hole.column() as i32, hole.row() as i32) - 1
}

impl Arcade {
    /// A small thumb presses the halves of a diagonal a frame apart, and lets go of them so too.
    fn push_dpad(&mut self, way: IVec2) -> &mut Self {
        for is_down in [true, false] {
            for (button, _) in DPAD.into_iter().filter(|(_, side)| side.dot(way) > 0) {
                self.hold(button, is_down).step();
            }
            self.wait(if is_down { 150 } else { 0 });
        }
        self
    }

    fn push_stick(&mut self, way: IVec2) -> &mut Self {
        let tilt = (way * IVec2::new(1, -1)).as_vec2().normalize();
        self.tilt(tilt).wait(250).tilt(Vec2::ZERO).step()
    }

    /// Answers the sum for grown-ups, wrongly by `error`.
    pub fn do_the_sum(&mut self, error: u32) -> &mut Self {
        let numbers = self.labels()[0].split(|it: char| !it.is_ascii_digit());
        let product: u32 = numbers.filter_map(|number| number.parse::<u32>().ok()).product();
        self.write(&(product + error).to_string()).press_key("done")
    }

    fn has_picture(&self, widget: Entity) -> bool {
        let world = self.app.world();
        let children = world.get::<Children>(widget).map_or(Vec::new(), |it| it.to_vec());
        children.into_iter().any(|it| world.get::<Picture>(it).is_some() || self.has_picture(it))
    }
}

/// The child pushes toward each cat 1.2 s after it comes, and the wrong way one time in five.
/// Returns the cats that were caught, and how many there were.
fn play_as_a_child(arcade: &mut Arcade, push: fn(&mut Arcade, IVec2) -> &mut Arcade) -> (u32, u32) {
    const REACTION: u32 = 1200;
    let (mut dice, mut answered) = (Dice::stream(test_seed(), 5), None);
    arcade.press("Catch the Black Cat").press("Start").until(Phase::Running);
    let speed = u32::from(arcade.session().setup.speed);
    let is_over = |arcade: &Arcade| arcade.phase() != Some(Phase::Running);
    arcade.repeat_until(2000, is_over, |arcade, _| {
        let cat = arcade.session().round().of::<Patch>().unwrap().visitors()[0];
        if answered.replace(cat.appeared) == Some(cat.appeared) {
            arcade.step();
            return;
        }
        let waited = (arcade.session().round().now() - cat.appeared) * 100 / speed;
        arcade.wait(REACTION.saturating_sub(waited).into());
        let others = Hole::ALL.into_iter().filter(|&hole| hole != cat.hole);
        match way_to(if dice.one_in(5) { dice.pick(others) } else { cat.hole }) {
            IVec2::ZERO => arcade.button(South),
            way => push(arcade, way),
        };
    });
    let record = arcade.session().round().of::<Patch>().unwrap().record();
    (record.caught(), record.caught() + record.escaped())
}

#[test]
fn a_slow_child_catches_most_cats_as_a_little_one_and_few_otherwise() {
    let by_dpad = play_as_a_child(&mut pip_at_the_menu(), Arcade::push_dpad);
    let by_stick = play_as_a_child(&mut pip_at_the_menu(), Arcade::push_stick);
    let unaided = play_as_a_child(&mut Arcade::at_menu(), Arcade::push_dpad);
    println!("a child catches {by_dpad:?} by d-pad, {by_stick:?} by stick, {unaided:?} unaided");
    assert!([by_dpad, by_stick].iter().all(|&(caught, cats)| cats == 30 && caught * 2 >= cats));
    assert!(unaided.0 < 5);
}

#[test]
fn each_push_is_one_swipe_however_its_diagonal_arrives() {
    let mut arcade = pip_at_the_menu();
    arcade.press("Catch the Black Cat").press("Start").until(Phase::Running);
    arcade.push_dpad(IVec2::new(1, -1)).wait(600).push_stick(IVec2::NEG_X).wait(600);
    arcade.hold(DPadDown, true).hold(DPadLeft, true).hold(DPadDown, false).hold(DPadLeft, false);
    arcade.wait(600).hold(DPadDown, true).wait(1500).hold(DPadDown, false).wait(600);
    assert_eq!(arcade.button(South).moves(), [2, 3, 6, 7, 4]);

    let mut big = Arcade::playing("cat:easy");
    assert!(big.push_dpad(IVec2::X).push_stick(IVec2::Y).moves().is_empty());
}

#[test]
fn one_choice_sets_the_aids_and_the_players_page_takes_them_back() {
    let mut arcade = pip_at_the_menu().close().launch();
    let aids = |arcade: &Arcade| {
        let is_helped = arcade.get::<Preferences>().get(Preference::HelpingPaw) == Some("true");
        (arcade.get::<Aids>().game_speed, is_helped, arcade.get::<Aids>().is_little_one)
    };
    assert_eq!(aids(&arcade), (50, true, true));
    assert_eq!(aids(arcade.press("Players").press("Can read").do_the_sum(0)), (100, false, false));
    assert_eq!(aids(arcade.press("Little one")), (50, true, true));
    assert_eq!(aids(arcade.press("Add").enter("Bo")), (100, false, false));
}

#[test]
fn with_a_little_one_here_removing_importing_and_resetting_take_a_sum() {
    let mut arcade = pip_at_the_menu();
    for (way, guarded) in [
        (&["More", "Moving house"][..], Screen::Transfer),
        (&["More", "Prize packs"], Screen::Packs),
        (&["Settings", "Controls"], Screen::Controls),
        (&["Players", "Ann", "Remove"], Screen::Confirm),
    ] {
        way.iter().for_each(|name| _ = arcade.press(name));
        assert!(arcade.do_the_sum(1).shows("Ask a grown-up") && arcade.screen() != guarded);
        assert_eq!(arcade.press(way[way.len() - 1]).do_the_sum(0).screen(), guarded);
        assert_ne!(arcade.focused(), "Remove");
        assert_eq!(arcade.key(KeyCode::Escape).key(KeyCode::Escape).screen(), Screen::Menu);
    }
    assert_eq!(arcade.get::<Records>().players.len(), 2);
    arcade.press("Players").press("Pip").press("Back").press("Higher or Lower").press("Start");
    assert!(!arcade.press("Pause").has("Reset"));
}

#[test]
fn a_little_one_counts_to_ten_on_dotted_candles_and_is_ranked_apart() {
    let mut arcade = pip_at_the_menu();
    arcade.using(Using::Pad).press("What Number?").press("Start");
    assert_eq!((arcade.focused(), arcade.has("10"), arcade.has("11")), ("5", true, false));
    assert!(arcade.draws("candle-dots") && !arcade.has("Guess"));
    let secret = arcade.secret().to_string();
    arcade.press(&secret).press("Next number").type_text("7").key(KeyCode::Enter);
    assert_eq!(arcade.moves()[1..], [256, 7]);
    let stored = arcade.using(Using::Mouse).stop().stored();
    assert!(stored[0]["mode"] == "little" && stored[0]["ranked"] == true, "{stored:?}");
}

#[test]
fn a_little_one_sees_each_side_of_the_ranks_in_its_colour_and_a_picture_cards_number() {
    use crate::{games::cards::rules::Table, ui::Ink};
    let mut arcade = pip_at_the_menu().close().mode("cards:classic").seed(1).play();
    let rank = |arcade: &Arcade| arcade.session().round().of::<Table>().unwrap().face().rank;
    arcade.repeat_until(52, |arcade| rank(arcade) == 12, |arcade, _| _ = arcade.call(true));
    assert!(arcade.wait(700).draws("rank-number") && !arcade.draws("rank"));
    let world = arcade.app.world_mut();
    let mut cells = |ink: Ink| {
        let shades = [0., 0.55].map(|paler| ink.colour(false).mix(&Color::WHITE, paler));
        let mut grounds = world.query::<&BackgroundColor>();
        grounds.iter(world).filter(|ground| shades.contains(&ground.0)).count()
    };
    assert_eq!([cells(Ink::Blue), cells(Ink::Green)], [11, 1]);
    let mut captions = world.query::<&crate::ui::Caption>();
    assert!(
        captions.iter(world).any(|it| it.text == "12" && it.style == crate::ui::TextStyle::Carved)
    );
}

#[test]
fn a_practice_cat_waits_for_each_device_and_plays_no_round() {
    let catches: [(fn() -> Arcade, fn(&mut Arcade)); 4] = [
        (Arcade::at_menu, |arcade| _ = arcade.press_key("practice cat")),
        (Arcade::at_menu, |arcade| _ = arcade.type_text("a")),
        (Arcade::at_menu, |arcade| _ = arcade.tilt(Vec2::NEG_X).step().button(South)),
        (pip_at_the_menu, |arcade| _ = arcade.push_dpad(IVec2::NEG_X)),
    ];
    for (at_the_menu, catch) in catches {
        let mut arcade = at_the_menu();
        assert!(arcade.press("Catch the Black Cat").wait(3000).has("Practice cat: Left"));
        catch(&mut arcade);
        assert!(arcade.step().has("Practice cat: Bottom"), "{:?}", arcade.buttons());
        assert_eq!(arcade.phase(), Some(Phase::Ready));
    }
}

#[test]
fn the_ghostly_paw_shows_a_newcomer_each_game_on_the_device_in_use() {
    let mut arcade = Arcade::at_menu();
    for game in ["Catch the Black Cat", "Higher or Lower", "What Number?"] {
        assert!(arcade.press(game).draws("paw-ghost") && !arcade.draws("demo-pad"), "{game}");
        assert!(arcade.button(North).draws("paw-ghost") && arcade.draws("demo-pad"), "{game}");
        arcade.press("Menu");
    }
    arcade.press("Higher or Lower").press("Start").call(true).call(true).stop().press("Menu");
    assert!(!arcade.press("Higher or Lower").draws("paw-ghost"));
}

#[test]
fn every_button_from_the_menu_to_a_round_and_a_prize_has_a_picture() {
    let mut arcade = pip_at_the_menu().close().launch().with_old_rounds(2);
    let to_a_result = ["Higher or Lower", "Start", "Pause", "Stop", "Play again", "Pause", "Menu"];
    for name in to_a_result.into_iter().chain(["Wardrobe", "Party hat", "Take it", "Back"]) {
        let buttons = arcade.get::<Page>().buttons();
        let bare = buttons.filter(|(item, _)| !arcade.has_picture(item.entity));
        assert_eq!(bare.map(|(_, it)| it.name.clone()).collect::<Vec<_>>(), [""; 0]);
        if arcade.press(name).phase() == Some(Phase::Ending) {
            arcade.until(Phase::Result);
        }
    }
}
