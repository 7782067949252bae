//! The fonts and libraries that the arcade is made with.

use bevy::prelude::*;

use super::chrome::{Chrome, section};
use crate::{
    errands::Errand,
    navigation::Screen,
    ui::{AddPage, Widget, kit::*},
};

const OPEN_FONT: &str = "SIL Open Font License 1.1";
const DUAL: &str = "MIT or Apache-2.0";

/// Name, licence and address.
type Credit = (&'static str, &'static str, &'static str);

const PROJECT: [Credit; 2] = [
    ("Home page", "", env!("CARGO_PKG_HOMEPAGE")),
    ("Source code", env!("CARGO_PKG_LICENSE"), env!("CARGO_PKG_REPOSITORY")),
];
const FONTS: [Credit; 3] = [
    ("Silkscreen", OPEN_FONT, "https://github.com/googlefonts/silkscreen"),
    ("Oxanium", OPEN_FONT, "https://github.com/sevmeyer/oxanium"),
    ("Montserrat", OPEN_FONT, "https://github.com/JulietaUla/Montserrat.git"),
];
const LIBRARIES: &[Credit] = &[
    ("Bevy", DUAL, "https://github.com/bevyengine/bevy"),
    ("bevy_kira_audio", DUAL, "https://github.com/NiklasEi/bevy_kira_audio"),
    ("Kira", DUAL, "https://github.com/tesselode/kira"),
    ("Symphonia", "MPL-2.0", "https://github.com/pdeljanov/Symphonia"),
    ("AccessKit", DUAL, "https://github.com/AccessKit/accesskit"),
    ("winit", "Apache-2.0", "https://github.com/rust-windowing/winit"),
    ("wgpu", DUAL, "https://github.com/gfx-rs/wgpu"),
    ("gilrs", DUAL, "https://gitlab.com/gilrs-project/gilrs"),
    ("fontique", DUAL, "https://github.com/linebender/parley"),
    ("x11rb", DUAL, "https://github.com/psychon/x11rb"),
    ("SQLite", "Public domain", "https://sqlite.org"),
    ("rusqlite", "MIT", "https://github.com/rusqlite/rusqlite"),
    ("rusqlite_migration", "Apache-2.0", "https://github.com/cljoly/rusqlite_migration"),
    ("rand", DUAL, "https://github.com/rust-random/rand"),
    ("clap", DUAL, "https://github.com/clap-rs/clap"),
    ("jiff", "Unlicense or MIT", "https://github.com/BurntSushi/jiff"),
    ("serde", DUAL, "https://github.com/serde-rs/serde"),
    ("toml_edit", DUAL, "https://github.com/toml-rs/toml"),
    ("csv", "Unlicense or MIT", "https://github.com/BurntSushi/rust-csv"),
    ("directories", DUAL, "https://github.com/soc/directories-rs"),
    ("open", "MIT", "https://github.com/Byron/open-rs"),
    ("crc", DUAL, "https://github.com/mrhooray/crc-rs.git"),
    ("data-encoding", "MIT", "https://github.com/ia0/data-encoding"),
    ("include_dir", "MIT", "https://github.com/Michael-F-Bryan/include_dir"),
    ("percent-encoding", DUAL, "https://github.com/servo/rust-url/"),
    ("thiserror", DUAL, "https://github.com/dtolnay/thiserror"),
    (
        "unicode-normalization",
        "(MIT or Apache-2.0) AND Unicode-3.0",
        "https://github.com/unicode-rs/unicode-normalization",
    ),
    ("unicode-segmentation", DUAL, "https://github.com/unicode-rs/unicode-segmentation"),
];

pub fn plugin(app: &mut App) {
    app.add_page(Screen::Credits, credits);
}

fn credits(chrome: Chrome) -> Widget {
    let links = |credits: &'static [Credit]| {
        credits.iter().filter(|(_, _, address)| !address.is_empty()).map(
            |&(name, licence, address)| {
                blank_button(name, Errand::Open(address.into()).deed())
                    .detail(format!("{licence}. Opens {address}"))
                    .full_width()
                    .children([text(name).left().grow(), note(licence).one_line()])
            },
        )
    };
    let own = format!(
        "Black Cat Arcade {}. Its code, art and music are its own, under the {} licence. Each line below opens in your browser.",
        env!("CARGO_PKG_VERSION"),
        env!("CARGO_PKG_LICENSE")
    );
    let rows = [text(own)].into_iter().chain(links(&PROJECT));
    let rows = rows.chain([section("Fonts")]).chain(links(&FONTS));
    chrome.page(
        "Credits",
        42.,
        [list(rows.chain([section("Libraries")]).chain(links(LIBRARIES)))],
        [],
    )
}
