//! Plays the arcade in other languages. A language is the whole process's, so each test has one to itself.

use std::collections::BTreeSet;

use bevy::{text::TextLayoutInfo, window::Ime};
use jiff::civil::Weekday;

use super::*;
use crate::{
    profile::LocalZone,
    screens::calendar::SystemWeekStart,
    settings::ActiveSettings,
    stage::{Art, SpriteSheets, sprites},
    text::Language,
    ui::{Caption, Page, Picture, SpokenTree, TextStyle, Theme},
};

fn spoken_in(arcade: &Arcade) -> &str {
    arcade.get::<SpokenTree>().page.as_ref().unwrap().1.language().unwrap()
}

#[test]
fn it_starts_in_the_systems_language_and_a_choice_applies_at_once_and_is_kept() {
    if !is_alone_in_its_process() {
        return;
    }
    let system_language = Language::nearest("de_DE.UTF-8").unwrap();
    let mut arcade = Setup { system_language, ..default() }.launch();
    let sign = |arcade: &Arcade| {
        arcade
            .get::<SpriteSheets>()
            .frame(sprites::CABINET_CAT, 0)
            .unwrap()
            .0
            .path()
            .unwrap()
            .to_string()
    };
    assert!(arcade.has("Optionen"));
    assert_eq!((spoken_in(&arcade), &*sign(&arcade)), ("de", "sprites/signs_de.png"));
    arcade.press_key("settings").press_key("setting-language");
    assert!(
        ["English", "Español", "Français", "Polski", "Русский", "简体中文"]
            .iter()
            .all(|it| arcade.has(it))
    );
    assert_eq!(spoken_in(arcade.press("日本語").step()), "ja");
    assert!(arcade.has("もどる"));

    let mut arcade = Setup { system_language, ..arcade.close() }.launch();
    assert_eq!((spoken_in(&arcade), &*sign(&arcade)), ("ja", "sprites/signs_ja.png"));
    arcade.press_key("settings").press_key("setting-language").press_key("language-system").step();
    assert_eq!(spoken_in(&arcade), "de");
    assert_eq!(sign(arcade.press("English").step()), "sprites/menu.png");
}

#[test]
fn a_change_in_the_middle_of_a_round_leaves_no_word_behind() {
    if !is_alone_in_its_process() {
        return;
    }
    for listing in plain_listings() {
        let mut arcade =
            Setup::default().player("Аня").mode(&listing.mode.id.to_string()).seed(1).play();
        arcade.make_a_move(1).press("Pause").press("Settings").press("Language").press("Русский");
        arcade.press_key("back").press_key("back").press_key("resume").until(Phase::Running);
        let said = [arcade.labels(), arcade.buttons()].concat().join(" ");
        let english = said.split(|it: char| !it.is_ascii_alphabetic()).find(|word| word.len() > 1);
        assert_eq!(english, None, "{listing:?}: {said}");
    }
}

#[test]
fn a_pad_types_in_the_languages_own_letters() {
    if !is_alone_in_its_process() {
        return;
    }
    for (language, name) in [("ru", "аня"), ("ja", "はな"), ("pl", "łucja"), ("de", "jürgen")]
    {
        let mut arcade = Setup::default().settings(&format!("language = '{language}'")).launch();
        arcade
            .using(Using::Pad)
            .press_key("players")
            .press_key("players-add")
            .write(name)
            .press_key("done");
        assert_eq!(arcade.get::<crate::profile::CurrentPlayer>().name.as_str(), name);
    }
}

#[test]
fn the_calendar_starts_its_week_as_the_region_or_the_chosen_language_does() {
    if !is_alone_in_its_process() {
        return;
    }
    for (language, of_region, wanted, name) in [
        ("en", None, Weekday::Monday, "MON"),
        ("en", Some(Weekday::Sunday), Weekday::Sunday, "SUN"),
        ("de", Some(Weekday::Sunday), Weekday::Monday, "MO"),
        ("ja", Some(Weekday::Monday), Weekday::Sunday, "日"),
    ] {
        let mut arcade = Setup::default().settings(&format!("language = '{language}'")).launch();
        arcade.app.insert_resource(SystemWeekStart(of_region));
        arcade.press_key("night-title").press_key("calendar").press_key("previous-month");
        let last_month = arcade.get::<LocalZone>().today().first_of_month().yesterday().unwrap();
        let date = last_month.nth_weekday_of_month(2, wanted).unwrap().to_string();
        let square = arcade.places(arcade.get::<Page>().entity(&date).unwrap()).0;
        let world = arcade.app.world_mut();
        let mut captions = world.query::<(Entity, &Caption)>();
        let mut captions = captions.iter(world);
        let (heading, _) = captions.find(|(_, it)| it.text.to_uppercase() == name).unwrap();
        let heading = arcade.places(heading).0.center().x;
        assert!((heading - square.center().x).abs() < 3., "{language}: {date} is not under {name}");
        let days = arcade.get::<Page>().buttons().filter(|(item, _)| item.key.starts_with("20"));
        let days: Vec<_> = days.map(|(item, _)| item.entity).collect();
        assert!(days.into_iter().all(|day| arcade.places(day).0.min.x >= square.min.x), "{date}");
    }
}

#[test]
fn the_german_stop_question_offers_a_plain_way_back() {
    if !is_alone_in_its_process() {
        return;
    }
    let mut arcade = Setup::default().settings("language = 'de'").launch();
    arcade.press_key("lives-title").press_key("start").until(Phase::Running);
    arcade.press_key("pause").press_key("stop");
    assert_eq!(arcade.buttons(), ["Zurück", "Stopp"]);
}

/// Returns the sheets from which the cards and the strip of ranks are being drawn.
fn sheets_of_the_cards(arcade: &mut Arcade) -> BTreeSet<String> {
    let world = arcade.app.world_mut();
    let (mut art, mut nodes) =
        (world.query::<(&Art, &Sprite)>(), world.query::<(&Picture, &ImageNode)>());
    let on_the_board = art.iter(world).filter_map(|(art, it)| Some((art.sprite?, &it.image)));
    let in_the_strip = nodes.iter(world).map(|(picture, it)| (picture.sprite, &it.image));
    let faces = on_the_board.chain(in_the_strip);
    let faces =
        faces.filter(|(name, _)| [sprites::CARD, sprites::CARD_MINI, sprites::RANK].contains(name));
    faces.map(|(name, image)| format!("{name:?} {}", image.path().unwrap())).collect()
}

#[test]
fn the_cards_on_the_table_take_the_letters_of_a_new_language() {
    if !is_alone_in_its_process() {
        return;
    }
    let mut arcade = Setup::default().mode("cards:classic").seed(1).play();
    arcade.make_a_move(0).wait(1000);
    for (language, sheet) in
        [("Français", "signs_fr"), ("Русский", "signs_ru"), ("Español", "cards")]
    {
        arcade
            .press_key("pause")
            .press_key("settings")
            .press_key("setting-language")
            .press(language);
        arcade.press_key("back").press_key("back").press_key("resume").until(Phase::Running).step();
        let wanted =
            ["card", "card-mini", "rank"].map(|name| format!("{name} sprites/{sheet}.png"));
        assert_eq!(sheets_of_the_cards(&mut arcade), wanted.into());
    }
}

#[test]
fn an_input_method_shows_what_it_is_composing_and_then_types_it() {
    let mut arcade = Arcade::at_menu();
    let window = arcade.press("Players").press("Add").window;
    arcade.send(Ime::Preedit { window, value: "みさ".into(), cursor: None }).step();
    assert_eq!(arcade.node("New player").value(), Some("みさ"));
    arcade.send(Ime::Commit { window, value: "美咲".into() }).step();
    assert_eq!(arcade.node("New player").value(), Some("美咲"));
    assert!(arcade.press("Done").shows("Playing as 美咲"));
}

#[test]
fn japanese_and_chinese_headings_have_strokes_two_pixels_wide() {
    if !is_alone_in_its_process() {
        return;
    }
    for language in ["ja", "zh-CN"] {
        let mut arcade = Setup::default().settings(&format!("language = '{language}'")).launch();
        let scale = arcade.press_key("settings").step().get::<Theme>().scale;
        let world = arcade.app.world_mut();
        let mut texts = world.query::<(&Caption, &TextFont, &TextLayoutInfo)>();
        let (_, font, drawn) =
            texts.iter(world).find(|(it, ..)| it.style == TextStyle::Heading).unwrap();
        let font_pixel = font.font_size.eval(Vec2::ZERO, 0.) * scale / 12.;
        let glyph = &drawn.glyphs[0].atlas_info;
        let atlas = world.resource::<Assets<Image>>().get(glyph.texture).unwrap();
        let rect = glyph.rect.as_urect();
        let mut widths = Vec::new();
        for y in rect.min.y..rect.max.y {
            let is_ink = |x| atlas.get_color_at(x, y).unwrap().alpha() > 0.5;
            let row = Vec::from_iter((rect.min.x..rect.max.x).map(is_ink));
            widths.extend(row.split(|ink| !ink).map(<[_]>::len).filter(|&width| width > 0));
        }
        let thin = widths.iter().filter(|&&width| (width as f32) < 1.5 * font_pixel).count();
        assert!(thin * 4 < widths.len(), "{language}: {thin} of {} are thin", widths.len());
    }
}

/// A letter that no font has is drawn as an empty box, which is the same for every such letter.
#[test]
#[ignore = "needs the Noto fonts installed, with those for CJK and emoji"]
fn any_name_draws() {
    let glyphs = |name: &'static str| {
        let mut arcade = Setup::default().player(name).launch();
        let world = arcade.wait(200).app.world_mut();
        let mut texts = world.query::<(&Text, &TextLayoutInfo)>();
        let (_, drawn) = texts.iter(world).find(|(text, _)| text.0.contains(name)).unwrap();
        drawn.glyphs.iter().map(|glyph| glyph.atlas_info.rect.size()).collect::<Vec<_>>()
    };
    let empty_box = glyphs("\u{10fffd}")[0];
    for name in
        ["김민수", "שרה", "محمد", "प्रिया", "สมชาย", "🎃👻", "Nguyễn", "王小明", "Αθηνά", "ნინო"]
    {
        assert!(glyphs(name).iter().any(|size| *size != empty_box), "{name}");
    }
}

fn every_other_language() -> Vec<Language> {
    Language::all().iter().copied().filter(|it| *it != Language::ENGLISH).collect()
}

#[test]
fn every_page_fits_in_every_language() {
    if is_alone_in_its_process() {
        layout::check_in(
            &every_other_language(),
            "",
            &[(320, 480, 1.), (640, 480, 1.), (1280, 720, 1.)],
        );
    }
}

#[test]
fn every_page_fits_in_every_language_with_the_largest_text() {
    if is_alone_in_its_process() {
        layout::check_in(
            &every_other_language(),
            "text_size = 200",
            &[(320, 480, 1.), (1280, 720, 1.)],
        );
    }
}

#[test]
fn the_menus_cat_is_clear_of_the_buttons_beside_it() {
    if !is_alone_in_its_process() {
        return;
    }
    let (mut arcade, mut faults) = (Arcade::at_menu(), Vec::new());
    let texts = [(100, false), (150, false), (200, false), (200, true)];
    for (&language, text) in Language::all().iter().flat_map(|it| texts.map(|text| (it, text))) {
        let mut settings = arcade.app.world_mut().resource_mut::<ActiveSettings>();
        (settings.language, (settings.text_size, settings.plain_font)) = (Some(language), text);
        for (width, height) in [(320, 480), (400, 300), (640, 480), (800, 600), (1024, 768)] {
            arcade.resize(width, height, 1.).step();
            let mut place = |key| arcade.places(arcade.get::<Page>().entity(key).unwrap()).0;
            let cat = place("the cat");
            for key in ["party-title", "lives-title"] {
                let overlaps = !place(key).intersect(cat).is_empty();
                faults.extend(
                    overlaps.then(|| format!("{language:?} {text:?} {width}x{height} {key}")),
                );
            }
        }
    }
    assert!(faults.is_empty(), "{faults:#?}");
}
