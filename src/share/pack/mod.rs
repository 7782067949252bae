//! Reads a prize pack: a zip of `pack.toml` and PNGs. `docs/prize-packs.md` has the format.
//!
//! Nothing is ever unpacked to the disk. An installed pack is its zip, whole.

mod archive;
mod manifest;

use std::{collections::BTreeMap, io::Cursor, path::Path};

use image::{ImageFormat, ImageReader, RgbaImage};

use crate::{
    store::Name,
    text::{Phrase, t},
};
use archive::Archive;
use manifest::{Entry, Manifest};

/// The shape of the picture that a slot takes: the size of one frame, and how many lie side by side.
#[derive(Clone, Copy)]
pub struct Pattern {
    pub width: u32,
    pub height: u32,
    pub frames: u32,
}

/// Maps each slot's name to the shape of its picture.
type Patterns<'a> = BTreeMap<&'a str, Pattern>;

pub struct Pack {
    pub id: String,
    pub name: Name,
    pub looks: Vec<Look>,
    pub zip: Vec<u8>,
}

pub struct Look {
    pub id: String,
    pub name: Name,
    pub slot: String,
    pub price: u32,
    pub picture: RgbaImage,
}

#[derive(Clone, Copy, PartialEq)]
enum Source {
    New,
    Installed,
}

impl Pack {
    pub const EXTENSION: &str = "zip";

    /// Reads a pack that is to be installed. The error names the file, the cause and what to do.
    pub fn read(path: &Path, patterns: &Patterns) -> Result<Self, Phrase> {
        Self::parse(path, patterns, Source::New).map_err(|cause| refusal(path, cause))
    }

    /// Reads a pack that is already installed. Its `pack.toml` need not be valid UTF-8, because
    /// earlier versions installed such packs, and players may own looks from them.
    pub fn read_installed(path: &Path, patterns: &Patterns) -> Result<Self, Phrase> {
        Self::parse(path, patterns, Source::Installed).map_err(|cause| refusal(path, cause))
    }

    fn parse(path: &Path, patterns: &Patterns, source: Source) -> Result<Self, Phrase> {
        let zip = archive::read_file(path)?;
        let archive = Archive::unzip(&zip)?;
        let (text, _, is_malformed) = encoding_rs::UTF_8.decode(archive.manifest());
        // UTF-16 without its byte-order mark passes for UTF-8 that is full of NULs.
        if source == Source::New && (is_malformed || text.contains('\0')) {
            return Err(t!("pack-encoding"));
        }
        let Manifest { id, name, looks } = Manifest::parse(&text, patterns)?;
        let look = |Entry { id, name, slot, pattern, price, picture }| {
            let picture = decode(archive.picture(&picture)?, pattern, &quoted(&picture))?;
            Ok(Look { id, name, slot, price, picture })
        };
        let looks = looks.into_iter().map(look).collect::<Result<_, Phrase>>()?;
        Ok(Self { id, name, looks, zip })
    }
}

fn refusal(path: &Path, cause: Phrase) -> Phrase {
    t!("pack-refused", path = path.display().to_string(), cause = cause.text)
}

/// Decodes a PNG. Its size is checked first, so that a huge picture is never unpacked.
fn decode(png: &[u8], pattern: Pattern, file: &str) -> Result<RgbaImage, Phrase> {
    let not_png = |_| t!("pack-not-png", file = file);
    let reader = || ImageReader::with_format(Cursor::new(png), ImageFormat::Png);
    let found = reader().into_dimensions().map_err(not_png)?;
    let wanted = (pattern.width * pattern.frames, pattern.height);
    if found != wanted {
        let size = |(width, height): (u32, u32)| format!("{width}×{height}");
        return Err(t!("pack-size", file = file, found = size(found), wanted = size(wanted)));
    }
    Ok(reader().decode().map_err(not_png)?.into_rgba8())
}

/// Returns the start of a pack's own text, without the characters that would disturb a message.
fn quoted(text: &str) -> String {
    text.chars().filter(|it| !it.is_control()).take(100).collect()
}
