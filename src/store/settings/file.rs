//! Loading and saving `settings.toml`.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use toml_edit::Document;

use super::encoding::{self, Encoding};
use super::read::{self, Checker};
use super::{Device, Problem, Settings, edit, syntax};
use crate::store::PATIENCE;
use crate::store::fault::Fault;
use crate::store::folders::with_suffix;
use crate::store::lock::Lock;

const MAX_KILOBYTES: usize = 256;
/// More than this would bury the screen, and the rest show once these are mended.
const MOST_NOTICES: usize = 3;

pub struct SettingsFile {
    path: PathBuf,
    checker: Box<Checker>,
    /// What this copy last loaded or saved. Only what differs from it is written.
    known: Settings,
}

impl SettingsFile {
    /// Reads `settings.toml` in `folder`, and returns a notice for each thing wrong with it.
    ///
    /// `checker` is given each binding: its table, its action in lower case, and its controls as
    /// written. It returns the controls as the game spells them, or the cause of its refusal.
    pub fn load(
        folder: &Path,
        checker: impl Fn(Device, &str, &[String]) -> Result<Vec<String>, String> + Send + Sync + 'static,
    ) -> (Self, Settings, Vec<String>) {
        let path = folder.join("settings.toml");
        let mut file = Self { path, checker: Box::new(checker), known: Settings::default() };
        let mut notices = Vec::new();
        let path = file.path.display();
        match read_text(&file.path) {
            Ok(None) => {}
            Ok(Some((text, _))) => {
                let (_, settings, problems) = file.parse(&text);
                file.known = settings;
                notices.extend(problems.iter().take(MOST_NOTICES).map(|problem| {
                    format!("{path}, {problem}. Settings are not saved until this is put right.")
                }));
            }
            Err(fault) => notices.push(format!("{path} cannot be read: {fault}.")),
        }
        let settings = file.known.clone();
        (file, settings, notices)
    }

    /// Writes what has changed since the last load or save, or the whole file if there is none.
    /// A file with a mistake in it is never written to. The next save makes up for a failed one.
    pub fn save(&mut self, settings: &Settings) -> Result<(), String> {
        if *settings != self.known || !self.path.exists() {
            self.merge(settings).map_err(|fault| {
                format!("Settings cannot be saved to {}: {fault}.", self.path.display())
            })?;
            self.known = settings.clone();
        }
        Ok(())
    }

    fn merge(&self, settings: &Settings) -> Result<(), Fault> {
        // Or two copies could each read the file before the other had written it.
        let _turn = Lock::exclusive(&self.path.with_file_name("locks").join("settings"), PATIENCE)?;
        let (text, encoding, before) = match read_text(&self.path)? {
            Some((text, encoding)) => (text, encoding, &self.known),
            None => (edit::template(settings), Encoding::default(), &Settings::default()),
        };
        let mut document = self.parse_flawless(&text)?.into_mut();
        edit::apply(&mut document, before, settings);
        let text = document.to_string();
        // A binding that the checker refuses would otherwise block every later save.
        self.parse_flawless(&text)?;
        replace(&self.path, &encoding.encode(&text))
    }

    fn parse(&self, text: &str) -> (Option<Document<String>>, Settings, Vec<Problem>) {
        let mut problems = Vec::new();
        let document = syntax::parse(text, &mut problems);
        let read = |document| read::settings(document, &self.checker, &mut problems);
        let settings = document.as_ref().map(read).unwrap_or_default();
        problems.sort_by_key(|problem| problem.line);
        (document, settings, problems)
    }

    fn parse_flawless(&self, text: &str) -> Result<Document<String>, Fault> {
        let (document, _, problems) = self.parse(text);
        match problems.first() {
            Some(problem) => Err(Fault::Other(problem.to_string())),
            None => document.ok_or(Fault::Damaged),
        }
    }
}

fn read_text(path: &Path) -> Result<Option<(String, Encoding)>, Fault> {
    use io::ErrorKind::{NotADirectory, NotFound};
    // Not a `Fault` of its own kind, whose words are about writing.
    let unreadable = |error: io::Error| Fault::Other(error.kind().to_string());
    match path.metadata() {
        Err(error) if matches!(error.kind(), NotFound | NotADirectory) => return Ok(None),
        Ok(found) if !found.is_file() => return Err(Fault::Other("it is not a file".into())),
        _ => {}
    }
    let (limit, mut bytes) = (MAX_KILOBYTES * 1024, Vec::new());
    let file = File::open(path).map_err(unreadable)?;
    file.take(limit as u64 + 1).read_to_end(&mut bytes).map_err(unreadable)?;
    if bytes.len() > limit {
        return Err(Fault::Other(format!("it is larger than {MAX_KILOBYTES} KB")));
    }
    Ok(Some(encoding::decode(&bytes)))
}

/// Swaps in the new text whole, so that a kill or a full disk leaves the old.
fn replace(path: &Path, bytes: &[u8]) -> Result<(), Fault> {
    // A link into someone's dotfiles stays a link.
    let path = path.canonicalize().unwrap_or_else(|_| path.into());
    let permissions = path.metadata().ok().map(|file| file.permissions());
    if permissions.as_ref().is_some_and(fs::Permissions::readonly) {
        return Err(Fault::ReadOnly);
    }
    let draft = with_suffix(&path, ".new");
    let written = File::create(&draft).and_then(|mut file| {
        file.write_all(bytes)?;
        if let Some(permissions) = permissions {
            // Some file systems have none to set.
            file.set_permissions(permissions).ok();
        }
        file.sync_all()
    });
    written.and_then(|()| fs::rename(&draft, path)).map_err(|error| {
        fs::remove_file(&draft).ok();
        error.into()
    })
}
