use super::*;

#[test]
fn the_first_save_writes_every_setting_with_its_range() {
    let home = Home::empty();
    home.change(|settings| settings.pad = bound("cards_higher", &["South"])).unwrap();
    assert!(home.text().contains("game_speed = 100 # a whole number from 50 to 100 in steps"));
    let expected = Settings { pad: bound("cards_higher", &["South"]), ..Settings::default() };
    assert_eq!(home.settings(), expected);
}

#[test]
fn any_encoding_is_read_and_a_save_changes_only_the_value() {
    let encodings: [fn(&str) -> Vec<u8>; 4] = [
        |text| text.into(),
        |text| format!("\u{feff}{}", text.replace('\n', "\r\n")).into(),
        |text| format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect(),
        |text| format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_be_bytes).collect(),
    ];
    let text = "# Zoë's\n\nMusic_Volume  =  10   # quiet\nfuture = [1, 2]\n\n[other]\nx = 1 # y\n";
    for encode in encodings {
        let home = Home::with(encode(text));
        assert_eq!(home.load().1.music_volume, 10);
        home.change(|settings| settings.music_volume = 25).unwrap();
        assert_eq!(home.text(), text.replace("10", "25"));
    }
}

#[test]
fn a_comment_in_an_old_code_page_costs_no_setting() {
    let home = Home::with(b"# Zo\xeb's\nmusic_volume = 10\n");
    home.change(|settings| settings.mute = true).unwrap();
    assert_eq!((home.settings().music_volume, home.settings().mute), (10, true));
}

#[test]
fn a_file_of_comments_keeps_them_on_top() {
    let home = Home::with("# Mine\n");
    home.change(|settings| settings.mute = true).unwrap();
    assert_eq!(home.text(), "# Mine\nmute = true\n");
}

#[test]
fn a_binding_that_is_reset_goes_and_its_comments_stay() {
    let home = Home::with("[KEYS]\n# Left-handed\nCards_Higher = ['keyw'] # for Bo\n");
    home.change(|settings| settings.keys = bound("cards_lower", &[])).unwrap();
    assert_eq!(home.text(), "[KEYS]\ncards_lower = []\n# Left-handed\n# for Bo\n");
}

#[test]
fn edits_by_hand_and_by_another_copy_survive() {
    let home = Home::with("mute = false\n");
    let (mut file, mut settings, _) = home.load();
    fs::write(home.path(), "mute = true\n").unwrap();
    home.change(|settings| settings.keys = bound("cards_higher", &["KeyW"])).unwrap();
    settings.keys = bound("cards_lower", &["ArrowUp"]);
    settings.rumble = false;
    file.save(&settings).unwrap();
    let saved = home.settings();
    assert_eq!((saved.mute, saved.rumble, saved.keys.len()), (true, false, 2));
}

#[test]
fn a_change_that_was_refused_is_written_once_the_file_is_mended() {
    let home = Home::with("mute = false\n");
    let (mut file, mut settings, _) = home.load();
    fs::write(home.path(), "mute = maybe\n").unwrap();
    settings.text_size = 125;
    assert!(file.save(&settings).unwrap_err().contains("line 1"));
    fs::write(home.path(), "mute = true\n").unwrap();
    file.save(&settings).unwrap();
    assert_eq!(home.text(), "mute = true\ntext_size = 125\n");
}

#[test]
fn the_game_never_writes_what_it_would_refuse_to_read() {
    let home = Home::with("");
    home.change(|settings| (settings.window_width, settings.text_size) = (10, 160)).unwrap();
    assert!(home.change(|settings| settings.keys = bound("dance", &[])).is_err());
    assert_eq!(home.text(), "window_width = 320\ntext_size = 150\n");
}

#[cfg(unix)]
#[test]
fn a_link_is_followed_and_a_read_only_file_respected() {
    use std::os::unix::fs::{PermissionsExt, symlink};
    let (dotfiles, home) = (Home::with(""), Home::empty());
    symlink(dotfiles.path(), home.path()).unwrap();
    home.change(|settings| settings.mute = true).unwrap();
    fs::set_permissions(dotfiles.path(), fs::Permissions::from_mode(0o444)).unwrap();
    assert!(home.change(|settings| settings.mute = false).unwrap_err().contains("read-only"));
    assert_eq!(dotfiles.text(), "mute = true\n");
}
