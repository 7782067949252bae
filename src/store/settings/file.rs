//! Loading and saving `settings.toml`.

use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use toml::de::DeTable;
use toml_edit::DocumentMut;

use super::read::{self, Checker};
use super::{Family, Settings, edit};
use crate::store::PATIENCE;
use crate::store::fault::Fault;
use crate::store::lock::Lock;
use crate::store::replace_file;
use crate::text::t;

const MAX_KILOBYTES: usize = 256;
/// More notices than this would bury the screen. The rest show once these are mended.
const MOST_NOTICES: usize = 3;

pub struct SettingsFile {
    path: PathBuf,
    checker: Box<Checker>,
    /// This is what this copy last loaded or saved. Only what differs from it is written.
    known: Settings,
}

impl SettingsFile {
    /// Reads `settings.toml` in `folder`, and returns a notice for each thing wrong with it.
    ///
    /// `checker` is given each binding: its table, its action in lower case, and its controls as
    /// written. It returns the controls as the game spells them, or the cause of its refusal.
    pub fn load(
        folder: &Path,
        checker: impl Fn(Family, &str, &[String]) -> Result<Vec<String>, String> + Send + Sync + 'static,
    ) -> (Self, Settings, Vec<String>) {
        let path = folder.join("settings.toml");
        let mut file = Self { path, checker: Box::new(checker), known: Settings::default() };
        let mut notices = Vec::new();
        let path = file.path.display().to_string();
        match read_text(&file.path) {
            Ok(None) => {}
            Ok(Some(text)) => {
                let (settings, mut problems) = read::settings(&text, &file.checker);
                problems.sort_by_key(|problem| !problem.is_mistake);
                file.known = settings;
                notices.extend(problems.iter().take(MOST_NOTICES).map(|found| {
                    let (path, problem) = (path.as_str(), found.to_string());
                    match found.is_mistake {
                        true => t!("settings-mistake", path = path, problem = problem),
                        false => t!("settings-remark", path = path, problem = problem),
                    }
                    .into()
                }));
            }
            Err(fault) => {
                notices.push(t!("file-unreadable", path = path, cause = fault.to_string()).into())
            }
        }
        let settings = file.known.clone();
        (file, settings, notices)
    }

    /// Writes what has changed since the last load or save, or the whole file if there is none.
    /// A file with a mistake in it is never written to. The next save makes up for a failed one.
    pub fn save(&mut self, settings: &Settings) -> Result<(), String> {
        if *settings != self.known || !self.path.exists() {
            self.merge(settings).map_err(|fault| {
                t!(
                    "settings-unsaved",
                    path = self.path.display().to_string(),
                    cause = fault.to_string()
                )
            })?;
            self.known = settings.clone();
        }
        Ok(())
    }

    fn merge(&self, settings: &Settings) -> Result<(), Fault> {
        // Or two copies could each read the file before the other had written it.
        let _turn = Lock::exclusive(&self.path.with_file_name("locks").join("settings"), PATIENCE)?;
        let (text, before) = match read_text(&self.path)? {
            Some(text) => (text, &self.known),
            None => (edit::template(settings), &Settings::default()),
        };
        self.check(&text)?;
        let mut document: DocumentMut = text.parse().map_err(|_| Fault::Damaged)?;
        edit::apply(&mut document, before, settings);
        let text = document.to_string();
        // A binding that the checker refuses would otherwise block every later save.
        self.check(&text)?;
        replace_file(&self.path, text.as_bytes())
    }

    fn check(&self, text: &str) -> Result<(), Fault> {
        let (_, problems) = read::settings(text, &self.checker);
        let mistake = problems.iter().find(|problem| problem.is_mistake);
        mistake.map_or(Ok(()), |mistake| Err(Fault::Other(mistake.to_string())))
    }
}

fn read_text(path: &Path) -> Result<Option<String>, Fault> {
    use io::ErrorKind::{NotADirectory, NotFound};
    // Not a `Fault` of its own kind, whose words are about writing.
    let unreadable = |error: io::Error| Fault::Other(error.kind().to_string());
    match path.metadata() {
        Err(error) if matches!(error.kind(), NotFound | NotADirectory) => return Ok(None),
        Ok(found) if !found.is_file() => return Err(Fault::Other(t!("fault-not-a-file").into())),
        _ => {}
    }
    let (limit, mut bytes) = (MAX_KILOBYTES * 1024, Vec::new());
    let file = File::open(path).map_err(unreadable)?;
    file.take(limit as u64 + 1).read_to_end(&mut bytes).map_err(unreadable)?;
    if bytes.len() > limit {
        return Err(Fault::Other(t!("settings-too-large", kilobytes = MAX_KILOBYTES).into()));
    }
    Ok(Some(as_toml(&encoding_rs::UTF_8.decode(&bytes).0)))
}

/// Rewrites as TOML the three things that only version 1 of the format allows: a lone carriage
/// return, a no-break space, and capitals in `true` and `false`.
fn as_toml(text: &str) -> String {
    let mut text = text.replace("\r\n", "\n").replace('\r', "\n").replace('\u{a0}', " ");
    for span in DeTable::parse_recoverable(&text).1.iter().filter_map(toml::de::Error::span) {
        let is_switch = |word: &&mut str| word.to_ascii_lowercase().parse::<bool>().is_ok();
        if let Some(word) = text.get_mut(span).filter(is_switch) {
            word.make_ascii_lowercase();
        }
    }
    text
}
