use proptest::prelude::*;

use super::*;

#[test]
fn a_version_1_file_is_read_whole() {
    let fixture = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/settings-v1.toml");
    let expected = Settings {
        language: None,
        music_volume: 35,
        effects_volume: 90,
        mute: true,
        fullscreen: true,
        window_width: 1600,
        window_height: 900,
        rumble: false,
        game_speed: 70,
        text_size: 150,
        plain_font: true,
        high_contrast: true,
        reduced_motion: true,
        swap_confirm: true,
        step_aim: true,
        one_switch: true,
        keys: bound("cards_higher", &["KeyW", "ArrowUp"]),
        pad: bound("cards_higher", &["North"]),
    };
    assert_eq!(Home::with(fs::read(fixture).unwrap()).settings(), expected);
}

#[test]
fn a_language_goes_by_its_tag_or_its_locale_and_a_wrong_one_lists_the_right_ones() {
    let read = |value: &str| read::settings(&format!("language = {value}"), &checker);
    let tags = ["'pt-BR'", "'PT_br'", "'de_CH.UTF-8'", "'System'"];
    let tags = tags.map(|value| read(value).0.language.map(Language::tag));
    assert_eq!(tags, [Some("pt-BR"), Some("pt-BR"), Some("de"), None]);
    for wrong in ["'Klingon'", "3", "''"] {
        assert!(read(wrong).1[0].cause.starts_with("language must be \"system\", \"de\""));
    }
}

#[test]
fn no_file_means_the_defaults_and_makes_none() {
    let home = Home::empty();
    assert_eq!((home.settings(), home.path().exists()), (Settings::default(), false));
}

#[test]
fn other_spellings_are_read_as_meant() {
    let expected = Settings {
        mute: true,
        music_volume: 5,
        keys: bound("cards_higher", &["KeyW"]),
        ..Settings::default()
    };
    for text in [
        "MUTE = True # on\nMusic-Volume =\u{a0}5\n[Keys]\nCards_Higher = [\n  'keyw',\n]",
        "mute = 'TRUE'\nmusic_volume = \"5\"\nkeys = { cards_higher = 'KeyW' }",
        "mute=true\rmusic_volume=5.0\rkeys.cards_higher=['KeyW']",
    ] {
        assert_eq!(Home::with(text).settings(), expected, "{text}");
    }
}

#[test]
fn a_mistake_is_named_by_line_and_costs_only_itself() {
    for (mistake, cause) in [
        ("music_volume = 101", "music_volume must be a whole number from 0 to 100, not 101"),
        ("music_volume = 0.5", "not 0.5"),
        ("game_speed = 55", "from 50 to 100 in steps of 10"),
        ("window_width = -1", "from 320 to 7680"),
        ("rumble = 'loud'", "rumble must be true or false, not 'loud'"),
        ("Mute = false", "mute is given twice"),
        ("mute = false", "duplicate key"),
        ("keys = 3", "keys must be a table"),
        ("keys.dance = ['KeyW']", "no action called dance"),
        ("keys.cards_lower = ['North']", "no control called North"),
        ("keys.cards_lower = [3]", "list of names"),
        ("keys.rumble = false", "belongs above"),
        ("rumble", "cannot read `rumble`"),
        ("rumble = \"open", "cannot read"),
    ] {
        let text = format!("# Mine\r\nmute = true\r\n{mistake}\r\ntext_size = 200\r\n");
        let home = Home::with(&text);
        let (_, settings, notices) = home.load();
        assert_eq!(settings, Settings { mute: true, text_size: 200, ..Settings::default() });
        let [notice] = &notices[..] else { panic!("{mistake}: {notices:?}") };
        assert!(notice.contains("settings.toml, line 3: ") && notice.contains(cause), "{notice}");
        assert!(home.change(|settings| settings.mute = false).unwrap_err().contains("line 3"));
        assert_eq!(home.text(), text);
    }
}

#[test]
fn an_unknown_name_gets_a_notice_and_stays_in_the_file() {
    let text = "music_volum = 30\n[later]\nmute = 3\n";
    let home = Home::with(text);
    let (_, settings, notices) = home.load();
    assert_eq!((settings, notices.len()), (Settings::default(), 2));
    assert!(notices[0].contains("line 1: there is no setting called music_volum"), "{notices:?}");
    home.change(|settings| settings.mute = true).unwrap();
    assert_eq!(home.text(), text.replace("[later]", "mute = true\n[later]"));
}

#[test]
fn keys_below_a_broken_heading_do_not_join_the_table_above() {
    let (_, settings, notices) = Home::with("[keys]\n[pad\ncards_higher = ['KeyW']\n").load();
    assert_eq!((settings, notices.len()), (Settings::default(), 1));
}

#[test]
fn an_unclosed_bracket_is_named_first_and_spares_the_lines_above() {
    let text = "mute = true\nrumble = [\ntext_size = 200\n";
    let home = Home::with(text);
    let (_, settings, notices) = home.load();
    assert!(
        settings.mute && notices[0].contains("line 2: cannot read `rumble = [`"),
        "{notices:?}"
    );
    assert!(home.change(|settings| settings.mute = false).unwrap_err().contains("line 2"));
    assert_eq!(home.text(), text);
}

#[test]
fn a_huge_file_or_a_folder_is_refused_and_left() {
    let huge = Home::with("#".repeat(300_000));
    assert!(huge.load().2[0].contains("larger than 256 KB"));
    assert!(huge.change(|settings| settings.mute = true).is_err());
    assert_eq!(huge.text().len(), 300_000);

    let home = Home::empty();
    fs::create_dir(home.path()).unwrap();
    assert!(home.load().2[0].contains("not a file"));
}

fn scrap() -> impl Strategy<Value = Vec<u8>> {
    let pieces = "mute|Keys|pad|cards_a| = |True|7|'KeyW'|\n|\r|[|]|{|}|.|#|\"\"\"|é|mute = true\n";
    let pieces: Vec<_> = pieces.split('|').map(|piece| piece.as_bytes().to_vec()).collect();
    prop_oneof![9 => prop::sample::select(pieces), 1 => any::<[u8; 1]>().prop_map(Vec::from)]
}

proptest! {
    #![proptest_config(crate::round::testing::seeded(256))]

    #[test]
    fn any_file_is_either_saved_to_or_complained_of(scraps in prop::collection::vec(scrap(), 0..12)) {
        let home = Home::with(scraps.concat());
        let (mut file, mut settings, notices) = home.load();
        settings.text_size = 175;
        settings.keys.extend(bound("cards_lower", &["KeyW"]));
        let is_sound = !notices.iter().any(|notice| notice.contains("Settings are not saved"));
prop_assert_eq!(file.save(&settings).is_ok(), is_sound);
if is_sound { prop_assert_eq!(home.load().1, settings);
        } else {
            prop_assert_eq!(fs::read(home.path()).unwrap(), scraps.concat());
        }
    }
}
