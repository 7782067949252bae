//! The languages: one for each folder under `assets/text`, which is named by its tag.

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

    /// The nearest to a tag or a locale, such as `pt`, `de-AT` or `ja_JP.UTF-8`.
    pub fn nearest(locale: &str) -> Option<Self> {
        let tag = locale.trim().split(['.', '@']).next()?.replace('_', "-");
        let wanted: LanguageIdentifier = tag.parse().ok()?;
        let kin = ALL.iter().copied().filter(|it| it.id().language == wanted.language);
        kin.min_by_key(|it| it.id().region != wanted.region)
    }

    /// The first that the system asks for and the arcade has.
    pub fn of_the_system() -> Self {
        sys_locale::get_locales().find_map(|it| Self::nearest(&it)).unwrap_or(Self::ENGLISH)
    }

    pub fn tag(self) -> &'static str {
        self.0
    }

    /// In itself.
    pub fn name(self) -> &'static str {
        static NAMES: LazyLock<Vec<String>> =
            LazyLock::new(|| ALL.iter().map(|it| it.messages().get("language-name")).collect());
        ALL.iter().zip(&*NAMES).find(|(it, _)| **it == self).map_or("", |(_, name)| name)
    }

    /// Makes it the language of every message from now on.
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
