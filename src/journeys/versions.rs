//! A mode whose rules have changed, played through the whole arcade.

use super::*;
use crate::{
    audio::tunes,
    catalogue::{Cabinet, Game, ModeInfo, report_on},
    games::cat::rules::{
        Patch,
        modes::{EASY, HARD},
    },
    launch::Opening,
    round::{Deal, GameId, Mode},
    session::Register,
    share::{Challenge, Replay},
    stage::sprites,
    text::t,
    ui::Widget,
};

/// Version 1 lasts 30 seconds, and version 2 lasts 20.
const fn mode(versions: u8) -> Mode {
    let deal = |deal: Deal| [&EASY, &HARD][usize::from(deal.rules.version() - 1)].dealt(deal.seed);
    let mut mode = Mode::new("test:changed", 63, deal).timed(true).unranked();
    mode.versions = versions;
    mode
}
static BEFORE: Mode = mode(1);
static AFTER: Mode = mode(2);

const fn game(modes: &'static [ModeInfo]) -> Game {
    let cabinet = Cabinet {
        id: GameId::new("test"),
        title: || t!("cat-title"),
        modes,
        hint: |_, _| Vec::new(),
        report: report_on::<Patch>,
        sprite: sprites::CABINET_CAT,
        backdrop: sprites::SCENE_CAT,
        music: tunes::CAT,
    };
    Game { cabinet, actions: &[], poster: |_, _, _| Widget::default(), night: None, rooms: None }
}

const fn info(mode: &'static Mode) -> ModeInfo {
    ModeInfo {
        mode,
        title: || t!("cat-easy"),
        blurb: || t!("cat-easy-blurb"),
        help: &[],
        picture: sprites::MODE_CAT_EASY,
        medals: &[],
        group: None,
    }
}
static OLD_GAME: Game = game(&[info(&BEFORE)]);
static NEW_GAME: Game = game(&[info(&AFTER)]);

fn old_release(app: &mut App) {
    app.register_game::<Patch>(&OLD_GAME);
}

fn new_release(app: &mut App) {
    app.register_game::<Patch>(&NEW_GAME);
}

fn in_old_release() -> Arcade {
    Setup {
        cabinets: old_release,
        opening: Some(Opening::Game(OLD_GAME.cabinet.default_listing())),
        ..default()
    }
    .play()
}

#[test]
fn an_unfinished_round_goes_on_by_its_own_rules_and_the_next_by_the_latest() {
    let mut arcade = Setup { cabinets: new_release, ..in_old_release().close() }.launch();
    assert_eq!(arcade.press("Continue").label("Time"), "Time 30");
    assert_eq!(arcade.until(Phase::Running).stop().press("Play again").label("Time"), "Time 20");
    arcade.until(Phase::Running).stop();
    let versions: Vec<_> =
        arcade.stored().iter().map(|round| round["rules_version"].clone()).collect();
    assert_eq!(versions, [1, 2]);
}

#[test]
fn old_codes_and_replays_keep_their_rules_and_new_ones_are_refused_by_the_old_release() {
    let mut old = in_old_release();
    old.stop().press("Details").press("Share").press("Save replay");
    let code = old.label("Code ").trim_start_matches("Code ").to_owned();
    let file = std::path::PathBuf::from(old.label("Saved as ").trim_start_matches("Saved as "));

    let mut new = Setup { cabinets: new_release, ..default() }.launch();
    assert_eq!(new.drop_file(file.clone()).step().step().label("Time"), "Time 30");
    new.press("Back").press("More").press("Enter a code").enter(&code);
    assert_eq!(new.label("Time"), "Time 30");

    let newer = Challenge { rules: AFTER.latest(), seed: 1, to_beat: 0 }.to_string();
    assert!(
        Challenge::parse(&newer, &Catalogue::of(old_release).rulebook())
            .unwrap_err()
            .to_string()
            .contains("another version")
    );
    let newer = std::fs::read_to_string(file)
        .unwrap()
        .replace("\"rules_version\":1", "\"rules_version\":2");
    assert!(
        Replay::parse(newer.as_bytes(), &Catalogue::of(old_release).rulebook())
            .unwrap_err()
            .to_string()
            .contains("newer")
    );
    assert_eq!(
        Replay::parse(newer.as_bytes(), &Catalogue::of(new_release).rulebook())
            .unwrap()
            .rules
            .version(),
        2
    );
}
