//! Reads a prize pack: a zip of `pack.toml` and PNGs. `docs/prize-packs.md` has the format.
//!
//! Nothing is ever unpacked to the disk. An installed pack is its zip, whole.

use std::{
    collections::BTreeMap,
    io::{Cursor, Read},
    path::Path,
};

use image::{ImageFormat, ImageReader, RgbaImage};
use serde::Deserialize;
use zip::ZipArchive;

use crate::{
    store::Name,
    text::{Phrase, t},
};

/// Zipped or unpacked.
const MOST_BYTES: u64 = 4 << 20;
const MOST_FILES: usize = 500;
const MOST_LOOKS: usize = 50;
const MOST_TICKETS: u32 = 100_000;
const LONGEST_ID: usize = 32;
const MANIFEST: &str = "pack.toml";

/// The picture that a slot takes: its frames, side by side.
#[derive(Clone, Copy)]
pub struct Pattern {
    pub width: u32,
    pub height: u32,
    pub frames: u32,
}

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
    pub frames: u32,
    pub price: u32,
    pub picture: RgbaImage,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Manifest {
    format: u32,
    id: String,
    name: String,
    looks: Vec<Entry>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Entry {
    id: String,
    name: String,
    slot: String,
    price: u32,
    picture: String,
}

/// By path, in lower case and with forward slashes.
type Files = BTreeMap<String, Vec<u8>>;

impl Pack {
    pub const EXTENSION: &str = "zip";

    /// The error names the file and the cause.
    pub fn read(path: &Path, patterns: &BTreeMap<&str, Pattern>) -> Result<Self, Phrase> {
        read_file(path).and_then(|zip| Self::parse(zip, patterns)).map_err(|cause| {
            t!("pack-refused", path = path.display().to_string(), cause = cause.text)
        })
    }

    fn parse(zip: Vec<u8>, patterns: &BTreeMap<&str, Pattern>) -> Result<Self, Phrase> {
        let files = unzip(&zip)?;
        // Windows and macOS put a folder around what they zip.
        let mut folders = files.keys().filter_map(|path| path.strip_suffix(MANIFEST));
        let mut folders = folders.by_ref().filter(|it| it.is_empty() || it.ends_with('/'));
        let (Some(folder), None) = (folders.next(), folders.next()) else {
            return Err(t!("pack-no-manifest"));
        };
        let manifest = read_manifest(&files[&format!("{folder}{MANIFEST}")])?;
        let mut looks: Vec<Look> = Vec::new();
        for Entry { id, name, slot, price, picture } in manifest.looks {
            let Some(pattern) = patterns.get(slot.as_str()) else {
                let slots = crate::text::list(patterns.keys().copied());
                return Err(t!("pack-slot", slot = quoted(&slot), slots = slots));
            };
            if looks.iter().any(|look| look.id == id) {
                return Err(t!("pack-twice", id = id));
            } else if !(1..=MOST_TICKETS).contains(&price) {
                return Err(t!("pack-price", id = quoted(&id), most = MOST_TICKETS));
            }
            let png = files.get(&format!("{folder}{}", inside(&picture)?));
            let png = png.ok_or_else(|| t!("pack-no-picture", file = quoted(&picture)))?;
            let picture = decode(png, *pattern, &quoted(&picture))?;
            let (id, name) = (checked_id(id)?, checked_name(&name)?);
            looks.push(Look { id, name, slot, frames: pattern.frames, price, picture });
        }
        Ok(Self { id: checked_id(manifest.id)?, name: checked_name(&manifest.name)?, looks, zip })
    }
}

fn too_large() -> Phrase {
    t!("pack-too-large", megabytes = MOST_BYTES >> 20, files = MOST_FILES)
}

fn read_file(path: &Path) -> Result<Vec<u8>, Phrase> {
    let unreadable = |error: std::io::Error| match error.kind() {
        std::io::ErrorKind::NotFound => t!("no-such-file"),
        kind => t!("pack-unreadable", cause = kind.to_string()),
    };
    match path.metadata().map_err(unreadable)? {
        // Opening a pipe could wait for ever.
        file if !file.is_file() => Err(t!("pack-not-zip")),
        file if file.len() > MOST_BYTES => Err(too_large()),
        _ => std::fs::read(path).map_err(unreadable),
    }
}

fn unzip(zip: &[u8]) -> Result<Files, Phrase> {
    let mut archive = ZipArchive::new(Cursor::new(zip)).map_err(|_| t!("pack-not-zip"))?;
    if archive.len() > MOST_FILES {
        return Err(too_large());
    }
    let (mut files, mut room) = (Files::new(), MOST_BYTES);
    for index in 0..archive.len() {
        let name = archive.name_for_index(index).unwrap_or_default().to_owned();
        let path = inside(&name)?;
        let damaged = |cause: String| t!("pack-damaged", file = quoted(&name), cause = cause);
        let file = archive.by_index(index).map_err(|error| damaged(error.to_string()))?;
        // The size that the zip states may be false.
        let mut bytes = Vec::new();
        file.take(room + 1).read_to_end(&mut bytes).map_err(|error| damaged(error.to_string()))?;
        room = room.checked_sub(bytes.len() as u64).ok_or_else(too_large)?;
        if !path.starts_with("__macosx/") {
            files.insert(path, bytes);
        }
    }
    Ok(files)
}

/// The key of a path in [`Files`], unless it leaves the pack's folder.
fn inside(path: &str) -> Result<String, Phrase> {
    use unicode_normalization::UnicodeNormalization;
    let parts: Vec<_> = path.split(['/', '\\']).filter(|part| *part != ".").collect();
    match parts.contains(&"..") || path.starts_with(['/', '\\']) || path.contains(':') {
        true => Err(t!("pack-outside", file = quoted(path))),
        false => Ok(parts.join("/").to_lowercase().nfc().collect()),
    }
}

fn read_manifest(bytes: &[u8]) -> Result<Manifest, Phrase> {
    let (text, ..) = encoding_rs::UTF_8.decode(bytes);
    let mistake = |error: toml::de::Error| {
        let before = error.span().and_then(|span| text.get(..span.start)).unwrap_or_default();
        t!(
            "pack-manifest",
            line = before.matches('\n').count() + 1,
            cause = quoted(error.message())
        )
    };
    // First, since a newer format may have fields that this one would call mistakes.
    let table: toml::Table = toml::from_str(&text).map_err(mistake)?;
    if table.get("format").and_then(toml::Value::as_integer).is_some_and(|format| format > 1) {
        return Err(t!("pack-newer"));
    }
    let manifest: Manifest = toml::from_str(&text).map_err(mistake)?;
    match manifest.looks.len() {
        _ if manifest.format != 1 => Err(t!("pack-format")),
        1..=MOST_LOOKS => Ok(manifest),
        _ => Err(t!("pack-looks", most = MOST_LOOKS)),
    }
}

/// The size is checked before any pixel is unpacked.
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

/// An id becomes part of a file's name.
fn checked_id(id: String) -> Result<String, Phrase> {
    let is_plain = id.bytes().all(|it| matches!(it, b'a'..=b'z' | b'0'..=b'9' | b'-'));
    match is_plain && (1..=LONGEST_ID).contains(&id.len()) {
        true => Ok(id),
        false => Err(t!("pack-id", id = quoted(&id), most = LONGEST_ID)),
    }
}

fn checked_name(name: &str) -> Result<Name, Phrase> {
    Name::parse(name).map_err(|_| t!("pack-name", name = quoted(name), most = Name::MAX_LENGTH))
}

/// The pack's own text, made fit for a message.
fn quoted(text: &str) -> String {
    text.chars().filter(|it| !it.is_control()).take(100).collect()
}
