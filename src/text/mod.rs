//! Gives all that a player reads or hears, from the Fluent files under `assets/text`.

mod language;
mod line_breaks;
#[cfg(test)]
mod tests;
mod week;

use std::{borrow::Cow, fmt, ops::Deref, sync::LazyLock};

use i18n_embed::{I18nAssets, LanguageLoader, fluent::FluentLanguageLoader};

pub use language::Language;
pub use week::first_weekday_of_the_system;

use crate::embedded;

/// The process has one loader of messages, so that the disk thread can use it too. Only the window
/// changes its language, so the command line is always in English.
pub static MESSAGES: LazyLock<FluentLanguageLoader> =
    LazyLock::new(|| Language::ENGLISH.messages());

/// Loads a language's messages. One that the language lacks is given in English.
fn load(loader: &FluentLanguageLoader, language: Language) {
    loader.load_languages(&Files, &[language.id()]).expect("the messages are embedded, as UTF-8");
    // The fonts have no glyphs for the marks that Fluent would put around each argument.
    loader.set_use_isolating(false);
    loader.with_bundles_mut(|bundle| bundle.add_builtins().expect("they are added only here"));
}

/// Looks up a message, and returns it as a [`Phrase`]. Its id and its arguments are checked when compiling.
macro_rules! t {
    ($id:literal $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::text::Phrase {
            id: $id,
            text: i18n_embed_fl::fl!($crate::text::MESSAGES, $id $(, $name = ($value))*),
        }
    };
}
pub(crate) use t;

/// A message in the player's language, and the id that is the same in every language.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Phrase {
    pub id: &'static str,
    pub text: String,
}

/// A message in a `static`, which is looked up each time that it is shown.
pub type LazyPhrase = fn() -> Phrase;

/// Joins the items as the language writes a list, such as "Ann, Bo, Cy".
pub fn list(items: impl IntoIterator<Item = impl Into<String>>) -> String {
    let joined = |first: String, next: String| t!("list", first = first, next = next).text;
    items.into_iter().map(Into::into).reduce(joined).unwrap_or_default()
}

/// Joins the parts so that a voice pauses between each and the next.
pub fn sentences(parts: impl IntoIterator<Item = impl Into<String>>) -> String {
    let joined = |first: String, next: String| match first.ends_with(char::is_alphanumeric) {
        true => t!("sentences", first = first, next = next).text,
        false => format!("{first} {next}"),
    };
    parts.into_iter().map(Into::into).reduce(joined).unwrap_or_default()
}

/// Returns the number of the line that holds this byte, counted from 1, for a message about a file.
pub fn line_at(text: &str, offset: usize) -> usize {
    text.bytes().take(offset).filter(|&byte| byte == b'\n').count() + 1
}

impl Deref for Phrase {
    type Target = str;

    fn deref(&self) -> &str {
        &self.text
    }
}

impl fmt::Display for Phrase {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        self.text.fmt(formatter)
    }
}

impl From<Phrase> for String {
    fn from(phrase: Phrase) -> Self {
        phrase.text
    }
}

struct Files;

impl I18nAssets for Files {
    fn get_files(&self, path: &str) -> Vec<Cow<'_, [u8]>> {
        embedded::bytes(&format!("text/{path}")).map(Cow::Borrowed).into_iter().collect()
    }

    fn filenames_iter(&self) -> Box<dyn Iterator<Item = String>> {
        let paths = embedded::files().filter_map(|(path, _)| path.strip_prefix("text").ok());
        Box::new(paths.map(|path| path.to_string_lossy().into_owned()))
    }
}
