//! Installs prize packs, good and bad.

use std::{
    io::{Cursor, Read, Write},
    path::{Path, PathBuf},
};

use ::image::{ColorType, DynamicImage, ImageFormat};
use zip::{ZipArchive, ZipWriter, write::SimpleFileOptions};

use super::*;
use crate::{
    embedded, profile::Outfit, progress::packs, share::pack::Pack, store::Folders, text::Phrase,
};

const WINTER: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/packs/winter-night.zip");
const FIXTURES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/packs");
const HAT: &str = "bobble-hat.png";

type Files = Vec<(String, Vec<u8>)>;

fn winter() -> Files {
    let mut zip = ZipArchive::new(std::fs::File::open(WINTER).unwrap()).unwrap();
    let read = |index| {
        let (mut file, mut bytes) = (zip.by_index(index).unwrap(), Vec::new());
        file.read_to_end(&mut bytes).unwrap();
        (file.name().to_owned(), bytes)
    };
    (0..7).map(read).collect()
}

fn with(name: &str, bytes: impl Into<Vec<u8>>) -> Files {
    winter().into_iter().filter(|(it, _)| it != name).chain([(name.into(), bytes.into())]).collect()
}

fn manifest() -> String {
    String::from_utf8(winter().into_iter().find(|(name, _)| name == "pack.toml").unwrap().1)
        .unwrap()
}

fn edited(from: &str, to: &str) -> Files {
    with("pack.toml", manifest().replacen(from, to, 1))
}

fn zipped(files: Files, folder: &Path) -> PathBuf {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in files {
        zip.start_file(name, SimpleFileOptions::default()).unwrap();
        zip.write_all(&bytes).unwrap();
    }
    let path = folder.join("mine.ZIP");
    std::fs::write(&path, zip.finish().unwrap().into_inner()).unwrap();
    path
}

fn in_windows_1252() -> Files {
    let manifest = manifest().replacen("Winter Night", "Nuit d’été", 1);
    with("pack.toml", encoding_rs::WINDOWS_1252.encode(&manifest).0)
}

/// Installs a zip in a new data folder, and returns the pack as the next start reads it.
fn install(zip: &Path) -> Result<Pack, Phrase> {
    let folder = tempfile::tempdir().unwrap();
    let folders = Folders::choose(Some(folder.path().join("data")));
    packs::install(zip, &folders).inspect_err(|_| assert!(!folders.data.exists()))?;
    Ok(packs::installed(&folders).remove(0).unwrap())
}

fn refusal(zip: &Path) -> Phrase {
    install(zip).err().unwrap_or_else(|| panic!("{} was installed", zip.display()))
}

#[test]
fn a_dropped_pack_stocks_the_counter_and_removing_it_loses_nothing() {
    let mut arcade = Arcade::at_menu().with_old_rounds(3);
    assert!(arcade.drop_file(WINTER.into()).step().step().shows("Added Winter Night: 6 looks."));
    assert!(arcade.press("Bobble hat").press("Take it").shows("You have 52 tickets."));
    let mut arcade = arcade.close().launch();
    assert!(arcade.step().draws("winter-night:bobble-hat"));
    let hat = |arcade: &Arcade| arcade.get::<Outfit>().hat;
    assert!(hat(&arcade).is_some());
    arcade.press("More").press("Prize packs").press("Remove").press("Remove");
    assert!(arcade.step().shows("has been removed") && hat(&arcade).is_none());
    assert!(arcade.drop_file(WINTER.into()).step().step().draws("winter-night:bobble-hat"));
    assert!(
        arcade.press("Back").press("Back").press("Wardrobe").shows("You have 52 tickets.")
            && arcade.stored().len() == 3
    );
}

#[test]
fn packs_as_people_really_zip_them_work() {
    let inside = |folder: &str, files: Files| -> Files {
        files.into_iter().map(|(name, bytes)| (format!("{folder}{name}"), bytes)).collect()
    };
    let forks = inside("__MACOSX/Winter/", winter());
    let notepad = format!("\u{feff}{}", manifest().replace('\n', "\r\n"));
    let notepad: Vec<_> = notepad.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for files in [
        [inside("Winter/", with(".DS_Store", "x")), forks].concat(),
        inside("My Pack\\", with("pack.toml", notepad)),
        edited(HAT, "./Bobble-Hat.PNG"),
        edited(HAT, r".\\bobble-hat.png"),
        with("Screenshot 12:30:01.png", "x"),
        with("Bobble-Hat.png", "another file, to Linux"),
    ] {
        let folder = tempfile::tempdir().unwrap();
        assert_eq!(install(&zipped(files, folder.path())).unwrap().looks.len(), 6);
    }
}

/// Each fixture is named for the tool that made it. Its picture is `béret.png`, except in
/// `zip-parent`, which was made by `zip -r pack.zip ../Hats`.
#[test]
fn packs_made_by_real_zip_tools_install() {
    for tool in ["zip-nfc", "zip-nfd", "zip-cp437", "zip-parent", "python", "7z", "bsdtar"] {
        let pack = install(&Path::new(FIXTURES).join(tool).with_extension("zip"));
        assert_eq!(pack.unwrap().looks[0].picture.dimensions(), (28, 20), "{tool}");
    }
}

#[test]
fn a_zip_that_cannot_be_read_is_refused_with_what_to_do() {
    for (file, advice) in [
        ("zip-cp866.zip", "шляпа.png cannot be found, since the zip has its names in an old"),
        ("zip-password.zip", "it has a password. Zip it again without one"),
        ("python-lzma.zip", "Zip it again with the ordinary method"),
        (".", "it is a folder. Zip it"),
    ] {
        let why = refusal(&Path::new(FIXTURES).join(file));
        assert!(why.contains(advice), "{why}");
    }
}

#[test]
fn a_bad_pack_is_refused_with_its_file_and_cause_and_leaves_nothing() {
    let hat = winter().into_iter().find(|(name, _)| name == HAT).unwrap().1;
    for (files, cause) in [
        (
            with(HAT, embedded::bytes("sprites/icon.png").unwrap()),
            "bobble-hat.png is 32×32 pixels, and must be 28×20",
        ),
        (with(HAT, &hat[..hat.len() / 2]), "bobble-hat.png is not a PNG"),
        (edited(HAT, "gone.png"), "the picture gone.png is missing"),
        (edited(HAT, "../hat.png"), "the path ../hat.png leaves its folder"),
        (with("..\\evil.txt", "x"), "leaves its folder"),
        (with("/etc/evil", "x"), "leaves its folder"),
        (with("zeros", vec![0; 5 << 20]), "over the limit of 4 MiB"),
        (edited("\"winter-night\"", "\"../x\""), "the id “../x”"),
        (edited("format = 1", "format = 2\nmusic = 1"), "newer version"),
        (edited("price = 80", "price = lots"), "pack.toml, line "),
        (edited("price = 80", "price = 0"), "the price of “bobble-hat”"),
        (edited("slot = \"hat\"", "slot = \"sky\""), "no slot “sky”, only back, flame, hat, paw"),
        (vec![(HAT.into(), hat.clone())], "one pack.toml, and has none"),
        (with("old/pack.toml", manifest()), "more than one pack.toml"),
        (vec![("pack.toml.txt".into(), manifest().into())], "pack.toml.txt in place of pack.toml"),
        (vec![("inner.zip".into(), std::fs::read(WINTER).unwrap())], "another zip, inner.zip"),
        (edited(HAT, "C:/hat.png"), "the path C:/hat.png leaves its folder"),
        (in_windows_1252(), "save it as UTF-8"),
    ] {
        let folder = tempfile::tempdir().unwrap();
        let why = refusal(&zipped(files, folder.path()));
        assert!(why.contains("mine.ZIP") && why.contains(cause), "{why}");
    }
}

#[test]
fn a_mistake_in_pack_toml_is_told_by_its_line_and_in_plain_words() {
    let price = "line 9: the price of “bobble-hat” must be a whole number from 1 to 100000";
    for (from, to, cause) in [
        (HAT, r"img\antlers.png", "line 10: write / in place of the backslash"),
        (HAT, r"img\bow.png", "line 10: write / in place of the backslash"),
        ("= 80", "=\u{a0}80", "line 9: it has a special space"),
        ("price = 80", "\u{3000}price = 80", "line 9: it has a special space"),
        ("= 80", "= -5", price),
        ("= 80", "= 80.0", price),
        ("= 80", "= \"80\"", price),
        ("= 80", "= 99999999999999999999", price),
        ("\"Antlers\"", "“Antlers”", "line 14: `name = “Antlers”` cannot be read. Write text in"),
        ("\"Antlers\"", "2033", "line 14: put the value of name in straight quotes"),
        ("price = 300", "prize = 300", "line 16: there is no field “prize”"),
        ("price = 300", "", "line 12: price is missing"),
        ("\n[[looks]]\nid = \"antlers", "id = \"antlers", "line 11: `id = \"antlers\"` sets"),
        ("\"antlers\"", "\"bobble-hat\"", "line 13: two looks have the id “bobble-hat”"),
        ("format = 1", "", "Start pack.toml with the line format = 1"),
    ] {
        let folder = tempfile::tempdir().unwrap();
        let why = refusal(&zipped(edited(from, to), folder.path()));
        assert!(why.contains(cause), "{why}");
    }
}

#[test]
fn a_pack_that_was_installed_in_another_encoding_still_opens() {
    let files = Setup::default();
    let folder = files.folder.path().join("packs");
    std::fs::create_dir(&folder).unwrap();
    std::fs::rename(zipped(in_windows_1252(), &folder), folder.join("pack-winter-night.zip"))
        .unwrap();
    assert!(files.launch().press("Wardrobe").has("Bobble hat"));
}

#[test]
fn an_installed_pack_that_is_damaged_costs_only_a_notice_and_can_be_removed() {
    let files = Setup::default();
    let (damaged, copied_in) =
        (files.folder.path().join("packs/pack-x.zip"), files.folder.path().join("packs/mine.zip"));
    std::fs::create_dir(files.folder.path().join("packs")).unwrap();
    std::fs::write(&damaged, "PK").unwrap();
    std::fs::copy(WINTER, &copied_in).unwrap();
    let mut arcade = files.launch();
    assert!(arcade.step().shows("mine.zip is not installed"));
    assert!(arcade.press("Dismiss notice").shows("pack-x.zip is not a usable pack"));
    assert!(arcade.shows("removed under More > Prize packs"));
    arcade.press("More").press("Prize packs");
    assert!(arcade.shows("x: cannot be used"));
    assert!(arcade.press("Remove").press("Remove").step().shows("has been removed"));
    assert!(!arcade.has("Remove") && !damaged.exists() && copied_in.exists());
    assert!(!arcade.has("Dismiss notice"), "{:?}", arcade.labels());
}

#[test]
fn a_picture_of_any_depth_reaches_the_counter() {
    for (colour, has_alpha) in
        [(ColorType::Rgba16, true), (ColorType::L16, false), (ColorType::La8, true)]
    {
        let mut png = Cursor::new(Vec::new());
        DynamicImage::new(28, 20, colour).write_to(&mut png, ImageFormat::Png).unwrap();
        let mut arcade = Arcade::at_menu();
        let zip = zipped(with(HAT, png.into_inner()), arcade.folder());
        assert!(arcade.drop_file(zip).step().step().has("Bobble hat"), "{colour:?}");
        let pack = packs::installed(&Folders::choose(Some(arcade.folder().into()))).remove(0);
        assert_eq!(
            pack.unwrap().looks[0].picture[(0, 0)].0,
            [0, 0, 0, if has_alpha { 0 } else { 255 }]
        );
    }
}
