//! Unzips a pack in memory, and finds its files however the zip tool has spelled their paths.

use std::{
    io::{self, Cursor, Read},
    path::Path,
};

use unicode_normalization::UnicodeNormalization;
use zip::{ZipArchive, result::ZipError};

use super::quoted;
use crate::text::{Phrase, t};

/// A pack may be this large, both zipped and unpacked.
const MOST_BYTES: u64 = 4 << 20;
const MOST_FILES: usize = 500;
const MANIFEST: &str = "pack.toml";

/// The files of a zip that has exactly one `pack.toml`.
pub struct Archive {
    files: Vec<File>,
    /// This is the index of `pack.toml` in `files`.
    manifest: usize,
}

struct File {
    /// This is the path as the zip spells it.
    path: String,
    /// This is the path as [`key`] spells it.
    key: String,
    /// A name in an old code page may have been misread, since a zip does not say which page it is.
    is_in_code_page: bool,
    bytes: Vec<u8>,
}

pub fn read_file(path: &Path) -> Result<Vec<u8>, Phrase> {
    let unreadable = |error: io::Error| match error.kind() {
        io::ErrorKind::NotFound => t!("no-such-file"),
        kind => t!("pack-unreadable", cause = kind.to_string()),
    };
    match path.metadata().map_err(unreadable)? {
        file if file.is_dir() => Err(t!("pack-folder")),
        // Opening a pipe could wait for ever.
        file if !file.is_file() => Err(t!("pack-not-zip")),
        file if file.len() > MOST_BYTES => Err(too_large()),
        _ => std::fs::read(path).map_err(unreadable),
    }
}

impl Archive {
    pub fn unzip(zip: &[u8]) -> Result<Self, Phrase> {
        let files = unzip(zip)?;
        let archive = Self { manifest: find_manifest(&files)?, files };
        // `zip -r pack.zip ../folder` starts every path with `..`, and none of them leaves the pack.
        let folder = archive.folder();
        let is_outside = |file: &&File| leaves(file.key.strip_prefix(folder).unwrap_or(&file.key));
        match archive.files.iter().find(is_outside) {
            Some(file) => Err(t!("pack-outside", file = quoted(&file.path))),
            None => Ok(archive),
        }
    }

    pub fn manifest(&self) -> &[u8] {
        &self.files[self.manifest].bytes
    }

    /// Returns the bytes of the file that `pack.toml` names by this path.
    pub fn picture(&self, path: &str) -> Result<&[u8], Phrase> {
        let (inside, file) = (key(path), quoted(path));
        if leaves(&inside) {
            return Err(t!("pack-outside", file = file));
        }
        let wanted = format!("{}{inside}", self.folder());
        // On Linux, `Hat.png` and `hat.png` can be two pictures.
        let found = self.files.iter().filter(|it| it.key == wanted);
        let may_be_misread = !path.is_ascii() && self.files.iter().any(|it| it.is_in_code_page);
        match found.max_by_key(|it| it.path.ends_with(path)) {
            Some(found) => Ok(&found.bytes),
            None if may_be_misread => Err(t!("pack-code-page", file = file)),
            None => Err(t!("pack-no-picture", file = file)),
        }
    }

    /// Returns the key of the folder that holds `pack.toml`. Many tools zip a folder with its name.
    fn folder(&self) -> &str {
        self.files[self.manifest].key.strip_suffix(MANIFEST).unwrap_or_default()
    }
}

impl File {
    /// Returns the last part of its key.
    fn name(&self) -> &str {
        self.key.rsplit('/').next().unwrap_or_default()
    }
}

fn too_large() -> Phrase {
    t!("pack-too-large", megabytes = MOST_BYTES >> 20, files = MOST_FILES)
}

fn unzip(zip: &[u8]) -> Result<Vec<File>, Phrase> {
    let mut archive = ZipArchive::new(Cursor::new(zip)).map_err(|_| t!("pack-not-zip"))?;
    if archive.len() > MOST_FILES {
        return Err(too_large());
    }
    let (mut files, mut room) = (Vec::new(), MOST_BYTES);
    for index in 0..archive.len() {
        let entry = archive.by_index_raw(index).map_err(|_| t!("pack-not-zip"))?;
        // Linux and macOS write UTF-8 names without the flag that says so, which the crate then
        // reads as code page 437.
        let utf8 = str::from_utf8(entry.name_raw());
        let (path, is_in_code_page) = (utf8.unwrap_or(entry.name()).to_owned(), utf8.is_err());
        if entry.encrypted() {
            return Err(t!("pack-password"));
        }
        drop(entry);

        let damaged = || t!("pack-damaged", file = quoted(&path));
        let entry = archive.by_index(index).map_err(|error| match error {
            ZipError::CompressionMethodNotSupported(_) => t!("pack-compression"),
            _ => damaged(),
        })?;
        // The size that the zip states may be false.
        let mut bytes = Vec::new();
        entry.take(room + 1).read_to_end(&mut bytes).map_err(|_| damaged())?;
        room = room.checked_sub(bytes.len() as u64).ok_or_else(too_large)?;
        let key = key(&path);
        if !key.starts_with("__macosx/") {
            files.push(File { path, key, is_in_code_page, bytes });
        }
    }
    Ok(files)
}

fn find_manifest(files: &[File]) -> Result<usize, Phrase> {
    let is_manifest = |file: &File| file.name() == MANIFEST;
    let Some(last) = files.iter().rposition(is_manifest) else {
        return Err(why_no_manifest(files));
    };
    match files.iter().any(|file| is_manifest(file) && file.key != files[last].key) {
        true => Err(t!("pack-many-manifests")),
        false => Ok(last),
    }
}

fn why_no_manifest(files: &[File]) -> Phrase {
    let find = |is_it: fn(&str) -> bool| {
        files.iter().find(|file| is_it(file.name())).map(|file| quoted(&file.path))
    };
    let is_misnamed =
        |name: &str| name.starts_with(MANIFEST) || name.ends_with(".toml") || name == "pack.txt";
    if let Some(file) = find(is_misnamed) {
        t!("pack-misnamed", file = file)
    } else if let Some(file) = find(|name| name.ends_with(".zip")) {
        t!("pack-nested", file = file)
    } else {
        t!("pack-no-manifest")
    }
}

/// Spells a path in lower case, with forward slashes and composed accents, since systems differ
/// in all three.
fn key(path: &str) -> String {
    let parts: Vec<_> = path.split(['/', '\\']).filter(|part| *part != ".").collect();
    parts.join("/").to_lowercase().nfc().collect()
}

/// Tells whether a key climbs out of its folder, or starts at a root or a drive.
fn leaves(key: &str) -> bool {
    let is_absolute = matches!(key.as_bytes(), [b'/', ..] | [_, b':', b'/', ..]);
    is_absolute || key.split('/').any(|part| part == "..")
}
