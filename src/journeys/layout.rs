//! Every page, in every window.

use std::collections::BTreeSet;

use bevy::{
    text::{ComputedTextBlock, TextLayoutInfo},
    ui::CalculatedClip,
};

use super::{tour::tour, *};
use crate::{
    input::{Device, LastDevice},
    profile::DiskThread,
    settings::ActiveSettings,
    store::{Name, RoundId, RoundRecord},
    text::Language,
    ui::{Kind, Page, ShowsBoard, Theme},
};

const WINDOWS: [(u32, u32); 10] = [
    (320, 480),
    (360, 640),
    (412, 915),
    (640, 480),
    (768, 1024),
    (1280, 720),
    (1280, 800),
    (1366, 768),
    (1920, 1080),
    (3840, 2160),
];
const WIDEST_NAME: &str = "WWWWWWWWWWWWWWWWWWWW";
/// For rounding, in logical pixels.
const SLACK: f32 = 1.01;

fn holds(outer: Rect, inner: Rect) -> bool {
    let outer = outer.inflate(SLACK);
    outer.union(inner) == outer
}

fn overlap(a: Rect, b: Rect) -> bool {
    !a.is_empty() && !b.is_empty() && a.intersect(b).size().min_element() > SLACK
}

/// Of a language with spaces. Names, paths and codes may be of any length, and have to break somewhere.
fn broken_word<'a>(text: &'a str, node: EntityRef) -> Option<&'a str> {
    let (block, drawn) = node.components::<(&ComputedTextBlock, &TextLayoutInfo)>();
    // Bevy may have used the buffer since, to measure the text at another width.
    if block.buffer().len() != drawn.glyphs.last()?.line_index + 1 {
        return None;
    }
    let is_japanese = text.contains(|it| ('ぁ'..='ヿ').contains(&it));
    let is_letter =
        |it: char| it == '\u{2060}' || it.is_alphabetic() && (it < '\u{2e80}' || is_japanese);
    let mut ends = block.buffer().lines().map(|line| line.text_range().end);
    let end = ends.find(|&end| {
        text.split_at_checked(end)
            .is_some_and(|(a, b)| a.ends_with(is_letter) && b.starts_with(is_letter))
    })?;
    let start = text[..end].trim_end_matches(|it: char| !it.is_whitespace()).len();
    let word = text[start..].split_whitespace().next()?;
    (!word.contains("WWW") && !word.contains(std::path::MAIN_SEPARATOR)).then_some(word)
}

pub fn faults(arcade: &mut Arcade, width: u32, height: u32) -> Vec<String> {
    let window = Rect::new(0., 0., width as f32, height as f32);
    let is_for_thumbs = height * 2 >= width * 3 && height >= 640 && !arcade.get::<ShowsBoard>().0;
    let least = if is_for_thumbs || width >= 768 && height >= 720 { 44. } else { 24. };
    let list = arcade.get::<Page>().entity("list").map(|list| arcade.places(list).0);
    let buttons = arcade.get::<Page>().buttons();
    let buttons: Vec<_> = buttons
        .map(|(item, button)| {
            (item.entity, item.key.clone(), item.in_list, button.kind == Kind::Passage)
        })
        .collect();
    let mut faults = Vec::new();
    let mut seen: Vec<(String, Rect)> = Vec::new();
    for (entity, key, in_list, is_passage) in buttons {
        let (whole, visible) = arcade.places(entity);
        let fits = match list.filter(|_| in_list) {
            Some(list) => {
                let tall_enough = is_passage || whole.height() <= list.height() + SLACK;
                holds(window, list)
                    && whole.min.x >= list.min.x - SLACK
                    && whole.max.x <= list.max.x + SLACK
                    && tall_enough
            }
            None => holds(window, whole),
        };
        faults.extend((!fits).then(|| format!("{key} is clipped")));
        faults.extend(
            (whole.size().min_element() < least - 0.01).then(|| format!("{key} is too small")),
        );
        let clashes =
            seen.iter().filter(|(other, place)| *other == key || overlap(*place, visible));
        faults.extend(clashes.map(|(other, _)| format!("{key} overlaps or repeats {other}")));
        seen.push((key, visible));
    }

    let Theme { density, em, scale, .. } = *arcade.get();
    // The width of wrapped text includes the space that hangs off the end of a line.
    let space = SLACK + 0.3 * em * scale / density;
    let world = arcade.app.world_mut();
    // Pop-ups and the coach's bubble may fly over anything.
    let mut texts =
        world.query::<(Entity, &Text, &TextLayoutInfo, &ChildOf, Has<CalculatedClip>)>();
    let is_put_away = |entity| {
        let mut line = std::iter::successors(Some(entity), |&it| Some(world.get::<ChildOf>(it)?.0));
        let is_floating = |it| world.get::<GlobalZIndex>(it).is_some();
        line.any(|it| world.get::<Node>(it).unwrap().display == Display::None || is_floating(it))
    };
    let texts: Vec<_> = texts
        .iter(world)
        .filter(|(entity, ..)| !is_put_away(*entity))
        .map(|(entity, text, drawn, parent, scrolls)| {
            (entity, text.0.clone(), drawn.size / density, parent.0, scrolls)
        })
        .collect();
    let mut seen: Vec<(String, Rect)> = Vec::new();
    for (entity, text, drawn, parent, scrolls) in texts {
        let ((whole, visible), (room, _)) = (arcade.places(entity), arcade.places(parent));
        let inside = if scrolls {
            whole.min.x >= 0. && whole.max.x <= window.max.x
        } else {
            holds(window, whole)
        };
        let spills = drawn.x > whole.width() + space
            || whole.width() > room.width() + SLACK
            || drawn.y > whole.height() + 2. * SLACK;
        faults.extend(
            (!inside || spills)
                .then(|| format!("the text {text:?}, of {drawn}, does not fit {}", whole.size())),
        );
        let broken = broken_word(&text, arcade.app.world().entity(entity));
        faults.extend(broken.map(|word| format!("the word {word:?} is broken across lines")));
        let clashes = seen.iter().filter(|(_, place)| overlap(*place, visible));
        faults.extend(clashes.map(|(other, _)| format!("the text {text:?} overlaps {other:?}")));
        seen.push((text, visible));
    }
    faults
}

/// Twelve players with long names and five-digit scores, the one playing last.
fn crowded(settings: &str) -> Arcade {
    let arcade = Setup::default().player(WIDEST_NAME).settings(settings).launch();
    let template = arcade.session().final_record();
    arcade.get::<DiskThread>().wait_for(move |storage| {
        let others = (0..11).map(|n| {
            storage.store.add_player(&Name::parse(&format!("{n:W<20}")).unwrap()).unwrap().id
        });
        for player in others.collect::<Vec<_>>().into_iter().chain([template.player]) {
            for listing in catalogue().listings().filter(|listing| listing.mode.ranked) {
                let mut round = RoundRecord {
                    id: RoundId::random(),
                    player,
                    mode: listing.mode.id,
                    ranked: true,
                    ..template.clone()
                };
                round.outcome.score = 88_888;
                storage.store.finish(&round);
            }
        }
    });
    arcade.close().seed(1).launch()
}

fn check(settings: &str, windows: &[(u32, u32, f32)]) {
    check_in(&[Language::ENGLISH], settings, windows);
}

pub fn switch_to(language: Language, arcade: &mut Arcade) {
    arcade.app.world_mut().resource_mut::<ActiveSettings>().language = Some(language);
    arcade.step_by(std::time::Duration::ZERO);
}

pub fn check_in(languages: &[Language], settings: &str, windows: &[(u32, u32, f32)]) {
    let (mut pages, mut found) = (BTreeSet::new(), BTreeSet::new());
    let mut arcade = crowded(settings);
    let mut devices =
        [Device::Mouse, Device::Keyboard, Device::Pad(Entity::PLACEHOLDER)].into_iter().cycle();
    tour(arcade.using(Using::Reader), &mut |arcade| {
        let page = arcade.get::<Page>().key.clone();
        let mode = arcade.session().setup.listing;
        if !pages.insert(format!(
            "{page} {:?} {:?}",
            arcade.phase().map(|_| mode),
            arcade.buttons()
        )) {
            return;
        }
        for &language in languages {
            switch_to(language, arcade);
            for &(width, height, density) in windows {
                // Prompts differ by device, so the devices take turns.
                arcade.app.insert_resource(LastDevice(devices.next().unwrap()));
                let faults = faults(arcade.resize(width, height, density), width, height);
                found.extend(faults.into_iter().take(4).map(|fault| {
                    format!(
                        "{width}x{height}@{density} {} {page} {mode:?}: {fault}",
                        language.tag()
                    )
                }));
            }
        }
        switch_to(Language::ENGLISH, arcade);
    });
    assert!(pages.len() > 30);
    assert!(found.is_empty(), "{found:#?}");
}

#[test]
fn every_page_of_every_mode_fits_every_window() {
    check("", &WINDOWS.map(|(width, height)| (width, height, 1.)));
}

#[test]
fn every_page_fits_at_other_display_scales() {
    let windows = WINDOWS
        .iter()
        .flat_map(|&(width, height)| [1.5, 2.].map(|density| (width, height, density)));
    check("", &windows.collect::<Vec<_>>());
}

#[test]
fn every_page_fits_with_the_largest_text_in_the_plain_font() {
    check(
        "text_size = 200\nplain_font = true\nhigh_contrast = true",
        &[(1280, 720, 1.), (320, 480, 1.), (640, 480, 1.), (768, 720, 1.)],
    );
}

#[test]
fn the_menu_scrolls_only_for_games_beyond_the_first_three() {
    let mut arcade = Arcade::playing("cards:classic").close().launch();
    for presses in [&[][..], &["Continue", "Pause", "Menu"]] {
        presses.iter().for_each(|name| _ = arcade.press(name));
        for (width, height) in WINDOWS {
            arcade.resize(width, height, 1.);
            let mut place = |key: &str| arcade.places(arcade.get::<Page>().entity(key).unwrap());
            // A cabinet on a row of its own, with its gap, for each further game.
            let one_row = place("night-title").0.height() * 1.1;
            let allowed = one_row * (catalogue().games.len() - 3) as f32;
            let (whole, visible) = place("list content");
            assert!(whole.height() - visible.height() <= allowed + SLACK, "{width}x{height}");
        }
    }
}

#[test]
fn more_does_not_scroll_at_720p_and_a_phone_has_large_cabinets() {
    if !is_alone_in_its_process() {
        return;
    }
    let mut arcade = Arcade::at_menu();
    let place = |arcade: &mut Arcade, key| arcade.places(arcade.get::<Page>().entity(key).unwrap());
    assert!(place(arcade.resize(360, 640, 1.), "cat-title").0.width() >= 160.);
    arcade.resize(1280, 720, 1.).press("More");
    for &language in Language::all() {
        switch_to(language, &mut arcade);
        let (whole, visible) = place(arcade.step(), "list content");
        assert!(holds(visible, whole), "{}", language.tag());
    }
}

#[test]
fn a_first_result_with_two_new_looks_does_not_scroll_at_720p() {
    if !is_alone_in_its_process() {
        return;
    }
    let mut arcade = Arcade::playing("cat:hard");
    arcade.frame = std::time::Duration::from_millis(100);
    arcade.catch_cats(29).until(Phase::Result).resize(1280, 720, 1.);
    assert!(arcade.shows("Unlocked: Bow") && arcade.shows("Unlocked: Skeleton paw"));
    for &language in Language::all() {
        switch_to(language, &mut arcade);
        let list = arcade.step().get::<Page>().entity("list content").unwrap();
        let (whole, visible) = arcade.places(list);
        assert!(holds(visible, whole), "{}: {whole:?} in {visible:?}", language.tag());
        assert_eq!(faults(&mut arcade, 1280, 720), [""; 0], "{}", language.tag());
    }
}

#[test]
fn art_pixels_are_whole_and_body_text_is_large_enough() {
    let mut arcade = Arcade::at_menu();
    let body = |arcade: &Arcade| {
        let theme = arcade.get::<Theme>();
        assert_eq!(theme.scale.fract(), 0.);
        theme.em * theme.scale / theme.density
    };
    for density in [1., 1.5, 2.] {
        assert!(
            WINDOWS
                .iter()
                .all(|&(width, height)| body(arcade.resize(width, height, density)) >= 12.)
        );
        assert!(body(arcade.resize(1280, 720, density)) >= 18.);
    }
    let ordinary = body(arcade.resize(1280, 720, 1.));
    arcade
        .press("Settings")
        .press("Text size up")
        .press("Text size up")
        .press("Text size up")
        .press("Text size up");
    assert_eq!(body(&arcade), ordinary * 2.);
}

#[test]
fn a_long_list_follows_the_focus_and_the_players_own_row_stays_in_view() {
    let mut arcade = crowded("");
    arcade
        .resize(640, 480, 1.)
        .using(Using::Keyboard)
        .press("Leaderboard")
        .press("Everyone")
        .step();
    for _ in 0..25 {
        arcade.key(KeyCode::Tab).step();
        let front = arcade.get::<Page>();
        let watched = front.buttons().filter(|(_, button)| {
            button.name == arcade.focused() || button.name.starts_with("12. ")
        });
        let watched: Vec<_> = watched.map(|(item, _)| item.entity).collect();
        assert!(arcade.buttons().iter().any(|name| name.starts_with("12. ")));
        for (whole, visible) in watched.into_iter().map(|entity| arcade.places(entity)) {
            assert!(holds(visible, whole));
        }
    }
}

#[test]
fn dragging_the_scroll_bar_down_goes_down_the_list() {
    let mut arcade = Arcade::at_menu();
    arcade.press("Settings").wait(900);
    let place =
        |arcade: &mut Arcade, key| arcade.places(arcade.get::<Page>().entity(key).unwrap()).0;
    let (frame, before) = (place(&mut arcade, "list frame"), place(&mut arcade, "list content"));
    let thumb = Vec2::new(frame.max.x, frame.min.y + 5.);
    arcade.point(thumb).mouse(bevy::input::ButtonState::Pressed).point(thumb + Vec2::Y * 40.);
    let scrolled = before.min.y - place(arcade.step().step(), "list content").min.y;
    let wanted = 40. * before.height() / frame.height();
    assert!(wanted > 50. && (scrolled - wanted).abs() < 4., "{scrolled} for {wanted}");
}
