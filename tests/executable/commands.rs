//! Runs the commands that need no window.

use std::fs;

use assert_cmd::Command;
use tempfile::TempDir;

const FIXTURES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures");

/// Returns the command's status and all that it printed, which is English on any system.
fn arcade(args: &[&str], input: &[u8]) -> (i32, String) {
    let mut command = Command::new(env!("CARGO_BIN_EXE_black-cat-arcade"));
    let output = command
        .env("LANGUAGE", "de")
        .env_remove("DISPLAY")
        .env_remove("WAYLAND_DISPLAY")
        .args(args)
        .write_stdin(input)
        .output()
        .unwrap();
    (
        output.status.code().unwrap(),
        String::from_utf8([output.stdout, output.stderr].concat()).unwrap(),
    )
}

#[track_caller]
fn assert_says(args: &[&str], status: i32, words: &[&str]) {
    let (ended, text) = arcade(args, b"");
    assert!(ended == status && words.iter().all(|word| text.contains(word)), "{ended}: {text}");
}

#[test]
fn help_and_version_need_no_display() {
    assert_says(&["--help"], 0, &["--play", "number:liar"]);
    assert_says(&["--version"], 0, &[env!("CARGO_PKG_VERSION")]);
}

#[test]
fn a_wrong_flag_or_value_lists_the_right_ones() {
    assert_says(&["--loud"], 2, &["--loud", "--mute", "--seed"]);
    assert_says(&["scores", "--xml"], 2, &["--json", "--csv"]);
    assert_says(&["--play", "cat:medium"], 2, &["cat:easy", "cat:hard"]);
    assert_says(&["--window", "10x10"], 2, &["320x480"]);
    assert_says(&["--player", ""], 2, &["--player"]);
    assert_says(&["--challenge", "AAAA-AAAA-AAAA-AAAA"], 2, &["mistyped"]);
}

#[cfg(target_os = "linux")]
#[test]
fn with_no_display_it_says_what_to_do() {
    assert_says(&[], 1, &["no display", "black-cat-arcade text"]);
}

#[test]
fn the_terminal_game_plays_again_on_yes_and_ends_with_its_input() {
    let guesses = b"abc\n\xff\xfe\n20\r\n19\n18\n17\n16\n YES \n";
    let (status, text) = arcade(&["text", "--seed", "3"], guesses);
    assert_eq!(
        (status, text.matches("too high").count(), text.matches("I have a number").count()),
        (0, 5, 2)
    );
    assert!(text.is_ascii() && text.lines().all(|line| line.len() <= 80), "{text}");
    assert!(text.contains("not a number") && text.contains("The number was"));
    let (status, text) = arcade(&["text", "--seed", "3"], b"20\n19\n18\n17\n16\nno\n1\n");
    assert_eq!((status, text.matches("I have a number").count()), (0, 1));
}

#[test]
fn verify_prints_the_score_and_fails_on_another() {
    let honest = format!("{FIXTURES}/replay-v1.replay");
    assert_says(&["verify", &honest], 0, &["Score 1"]);
    let folder = TempDir::new().unwrap();
    let boast = folder.path().join("boast.replay");
    fs::write(&boast, fs::read_to_string(honest).unwrap().replace("\"score\":1", "\"score\":99"))
        .unwrap();
    assert_says(&["verify", boast.to_str().unwrap()], 1, &["claims a score of 99", "give 1"]);
    assert_says(&["replay", "missing.replay"], 1, &["missing.replay", "not found"]);
}

#[test]
fn scores_are_printed_and_exported() {
    let folder = TempDir::new().unwrap();
    let path = folder.path().to_str().unwrap();
    assert_eq!(arcade(&["scores", "--json", "--data-dir", path], b""), (0, "[]\n".into()));
    fs::copy(format!("{FIXTURES}/arcade-v1.db"), folder.path().join("arcade.db")).unwrap();
    let (_, json) = arcade(&["--data-dir", path, "scores", "--json"], b"");
    let rounds: Vec<serde_json::Value> = serde_json::from_str(&json).unwrap();
    let (_, csv) = arcade(&["scores", "--csv", "--data-dir", path], b"");
    assert_eq!(csv.lines().count(), rounds.len() + 1);
    let ranked = rounds.iter().find(|round| round["ranked"] == true).unwrap();
    let [game, player] = ["game", "player"].map(|field| ranked[field].as_str().unwrap());
    assert_says(&["scores", game, "--data-dir", path], 0, &[player]);
}

#[test]
fn export_and_import_carry_every_round_and_never_overwrite() {
    let folder = TempDir::new().unwrap();
    let path = |name| folder.path().join(name).to_str().unwrap().to_owned();
    let (old, new, file) = (path("old"), path("new"), path("all.db"));
    assert_says(
        &["--data-dir", &old, "import", &format!("{FIXTURES}/replay-v1.replay")],
        1,
        &["replay-v1.replay"],
    );
    assert!(!folder.path().join("old").exists());
    assert_says(
        &["--data-dir", &old, "import", &format!("{FIXTURES}/arcade-v1.db")],
        0,
        &["Imported"],
    );
    assert_says(&["--data-dir", &old, "export", &file], 0, &["Saved"]);
    assert_says(&["--data-dir", &old, "export", &file], 1, &["already there"]);
    assert_says(&["--data-dir", &new, "import", "--dry-run", &file], 0, &["2 players, 8 rounds"]);
    assert_says(&["--data-dir", &new, "import", &file], 0, &["2 players, 8 rounds", "Imported"]);
    assert_says(&["--data-dir", &new, "import", &file], 0, &["nothing new"]);
    let [old, new] = [old, new].map(|data| arcade(&["--data-dir", &data, "scores", "--csv"], b""));
    assert_eq!((old.1.lines().count(), &old), (9, &new));
}

#[test]
fn a_pack_is_added_listed_and_removed() {
    let folder = TempDir::new().unwrap();
    let (data, zip) =
        (folder.path().to_str().unwrap(), format!("{FIXTURES}/../../packs/winter-night.zip"));
    assert_says(&["--data-dir", data, "pack", "add", &zip], 0, &["Added Winter Night"]);
    assert_says(&["pack", "list", "--data-dir", data], 0, &["winter-night\tWinter Night"]);
    assert_says(&["--data-dir", data, "pack", "remove", "../arcade"], 1, &["No pack"]);
    assert_says(&["--data-dir", data, "pack", "remove", "winter-night"], 0, &["removed"]);
    assert_eq!(arcade(&["--data-dir", data, "pack", "list"], b""), (0, String::new()));
}
