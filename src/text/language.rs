//! Lists the languages and picks among them. Each is a folder under `assets/text`, named by its tag.

use std::sync::LazyLock;

use i18n_embed::{
    LanguageLoader,
    fluent::{FluentLanguageLoader, fluent_language_loader},
    unic_langid::LanguageIdentifier,
};

use super::{MESSAGES, load};
use crate::embedded;

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Language(&'static str);

static ALL: LazyLock<Vec<Language>> = LazyLock::new(|| {
    let tags = embedded::folders("text").filter(|tag| tag.parse::<LanguageIdentifier>().is_ok());
    let mut all: Vec<_> = tags.map(Language).collect();
    all.sort_unstable();
    all
});

impl Language {
    pub const ENGLISH: Self = Self("en");

    pub fn all() -> &'static [Self] {
        &ALL
    }

    /// Returns the language nearest to a tag or a locale, such as `pt`, `de-AT` or `ja_JP.UTF-8`.
    pub fn nearest(locale: &str) -> Option<Self> {
        Self::nearest_to(&parse_locale(locale)?)
    }

    fn nearest_to(wanted: &LanguageIdentifier) -> Option<Self> {
        let kin = ALL.iter().copied().filter(|it| it.id().language == wanted.language);
        kin.min_by_key(|it| it.id().region != wanted.region)
    }

    /// Returns the first language that the system asks for and the arcade has.
    pub fn of_the_system() -> Self {
        Self::first_of(sys_locale::get_locales())
    }

    /// Picks from locales in order of preference. One that the arcade has only in another script
    /// comes after all the others, but before falling back on English.
    pub(super) fn first_of(locales: impl Iterator<Item = impl AsRef<str>>) -> Self {
        let offers = locales.filter_map(|locale| {
            let wanted = parse_locale(locale.as_ref())?;
            let offer = Self::nearest_to(&wanted)?;
            Some((offer, is_traditional_chinese(&wanted) != is_traditional_chinese(&offer.id())))
        });
        let best = offers.min_by_key(|&(_, is_other_script)| is_other_script);
        best.map_or(Self::ENGLISH, |(offer, _)| offer)
    }

    pub fn tag(self) -> &'static str {
        self.0
    }

    /// Returns the language's name for itself.
    pub fn name(self) -> &'static str {
        static NAMES: LazyLock<Vec<String>> =
            LazyLock::new(|| ALL.iter().map(|it| it.messages().get("language-name")).collect());
        ALL.iter().zip(&*NAMES).find(|(it, _)| **it == self).map_or("", |(_, name)| name)
    }

    /// Returns a message in this language, whichever language is in use.
    pub fn message(self, id: &str, numbers: std::collections::HashMap<&str, u32>) -> String {
        self.messages().get_args(id, numbers)
    }

    /// Makes this the language of every message from now on.
    pub fn speak(self) {
        if MESSAGES.current_language() != self.id() {
            load(&MESSAGES, self);
        }
    }

    pub(super) fn id(self) -> LanguageIdentifier {
        self.0.parse().unwrap_or_default()
    }

    pub(super) fn messages(self) -> FluentLanguageLoader {
        let loader = fluent_language_loader!();
        load(&loader, self);
        loader
    }
}

/// Reads a tag, or a POSIX locale without its encoding and modifier.
pub(super) fn parse_locale(locale: &str) -> Option<LanguageIdentifier> {
    locale.trim().split(['.', '@']).next()?.replace('_', "-").parse().ok()
}

fn is_traditional_chinese(id: &LanguageIdentifier) -> bool {
    let is_usual_there = id.region.is_some_and(|it| ["TW", "HK", "MO"].contains(&it.as_str()));
    id.language == "zh" && id.script.map_or(is_usual_there, |script| script == "Hant")
}
