//! The fonts and libraries that the arcade is made with.

use super::chrome::{Chrome, section};
use crate::{prelude::*, system_request::SystemRequest};

const OPEN_FONT: &str = "SIL Open Font License 1.1";
const DUAL: &str = "MIT or Apache-2.0";

/// A credit is a name, a licence and an address, which are the same in every language.
type Credit = (&'static str, &'static str, &'static str);

const FONTS: &[Credit] = &[
    ("Silkscreen", OPEN_FONT, "https://github.com/googlefonts/silkscreen"),
    ("Oxanium", OPEN_FONT, "https://github.com/sevmeyer/oxanium"),
    ("Montserrat", OPEN_FONT, "https://github.com/JulietaUla/Montserrat.git"),
    ("Tiny5", OPEN_FONT, "https://github.com/Gissio/font_tiny5"),
    ("Fusion Pixel", OPEN_FONT, "https://github.com/TakWolf/fusion-pixel-font"),
    ("Noto Sans CJK", OPEN_FONT, "https://github.com/notofonts/noto-cjk"),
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
    ("Fluent", DUAL, "https://github.com/projectfluent/fluent-rs"),
    ("i18n-embed", "MIT", "https://github.com/kellpossible/cargo-i18n"),
    (
        "encoding_rs",
        "(MIT or Apache-2.0) AND BSD-3-Clause",
        "https://github.com/hsivonen/encoding_rs",
    ),
    ("rfd", "MIT", "https://github.com/PolyMeilex/rfd"),
    ("keepawake", "MIT", "https://github.com/segevfiner/keepawake-rs"),
    ("x11rb", DUAL, "https://github.com/psychon/x11rb"),
    ("SQLite", "blessing", "https://sqlite.org"),
    ("rusqlite", "MIT", "https://github.com/rusqlite/rusqlite"),
    ("rusqlite_migration", "Apache-2.0", "https://github.com/cljoly/rusqlite_migration"),
    ("rand", DUAL, "https://github.com/rust-random/rand"),
    ("clap", DUAL, "https://github.com/clap-rs/clap"),
    ("jiff", "Unlicense or MIT", "https://github.com/BurntSushi/jiff"),
    ("serde", DUAL, "https://github.com/serde-rs/serde"),
    ("toml", DUAL, "https://github.com/toml-rs/toml"),
    ("csv", "Unlicense or MIT", "https://github.com/BurntSushi/rust-csv"),
    ("directories", DUAL, "https://github.com/soc/directories-rs"),
    ("open", "MIT", "https://github.com/Byron/open-rs"),
    ("crc", DUAL, "https://github.com/mrhooray/crc-rs.git"),
    ("data-encoding", "MIT", "https://github.com/ia0/data-encoding"),
    ("include_dir", "MIT", "https://github.com/Michael-F-Bryan/include_dir"),
    ("percent-encoding", DUAL, "https://github.com/servo/rust-url/"),
    ("sys-locale", DUAL, "https://github.com/1Password/sys-locale"),
    ("thiserror", DUAL, "https://github.com/dtolnay/thiserror"),
    (
        "unicode-normalization",
        "(MIT or Apache-2.0) AND Unicode-3.0",
        "https://github.com/unicode-rs/unicode-normalization",
    ),
    ("unicode-segmentation", DUAL, "https://github.com/unicode-rs/unicode-segmentation"),
];

pub fn page(chrome: Chrome) -> Widget {
    let link = |&(name, licence, address): &(&str, &str, &str)| {
        (!address.is_empty()).then(|| {
            blank_button(address, name)
                .on_press(Callback::write(SystemRequest::Open(address.into())))
                .detail(t!("credits-link", licence = licence, address = address))
                .full_width()
                .wrapping()
                .children([text(name).left().style(|node| node.flex_grow = 1.), note(licence)])
        })
    };
    let (version, licence) = (env!("CARGO_PKG_VERSION"), env!("CARGO_PKG_LICENSE"));
    let own = t!("credits-own", version = version, licence = licence);
    let rows = [text(own).introduces(), note(t!("credits-translations"))]
        .into_iter()
        .chain(link(&(&t!("credits-home"), "", env!("CARGO_PKG_HOMEPAGE"))))
        .chain(link(&(&t!("credits-source"), licence, env!("CARGO_PKG_REPOSITORY"))))
        .chain([section(t!("credits-fonts"))])
        .chain(FONTS.iter().filter_map(link))
        .chain([section(t!("credits-libraries"))])
        .chain(LIBRARIES.iter().filter_map(link));
    chrome.page(t!("credits"), 42., [list(rows)], [])
}
