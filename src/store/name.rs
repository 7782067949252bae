//! What a player may be called.

use std::fmt;

use rusqlite::types::{FromSql, FromSqlResult, ValueRef};
use unicode_normalization::UnicodeNormalization;
use unicode_segmentation::UnicodeSegmentation;

use crate::text::{Language, t};

/// This many bytes hold twenty of the longest emoji, but not a tower of accents.
const MAX_BYTES: usize = 800;

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Name(String);

impl Name {
    /// The length is in characters as people count them: an accented letter or a flag is one.
    pub const MAX_LENGTH: usize = 20;

    pub fn parse(text: &str) -> Result<Self, String> {
        let name: String = text.trim().nfc().collect();
        let length = name.graphemes(true).count();
        if name.chars().all(is_invisible) {
            Err(t!("name-empty").into())
        } else if name.chars().any(is_control) {
            Err(t!("name-control").into())
        } else if length > Self::MAX_LENGTH {
            Err(t!("name-long", most = Self::MAX_LENGTH, length = length).into())
        } else if name.len() > MAX_BYTES {
            Err(t!("name-accents").into())
        } else {
            Ok(Self(name))
        }
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// Returns the name cut to eight letters, for where a whole one would not fit.
    pub fn short(&self) -> String {
        const LETTERS: usize = 8;
        match self.0.graphemes(true).count() > LETTERS {
            true => self.0.graphemes(true).take(LETTERS - 1).chain(["…"]).collect(),
            false => self.0.clone(),
        }
    }

    /// Returns a key that ignores letter case. It goes through upper case, so that ß equals SS.
    pub(super) fn folded(&self) -> String {
        self.0.nfkc().collect::<String>().to_uppercase().to_lowercase()
    }

    /// Says whether the game gave this name, as it gives "Player 1", in any of its languages.
    pub(super) fn is_default(&self) -> bool {
        let number = self.0.trim_start_matches(|it: char| !it.is_ascii_digit()).parse::<u32>();
        number.is_ok_and(|number| {
            let given = |it: &Language| it.message("player-number", [("number", number)].into());
            Language::all().iter().any(|language| Self(given(language)).folded() == self.folded())
        })
    }

    /// Returns this name if it is free, and else "Ann 2" for Ann or "Player 2" for Player 1.
    pub(super) fn first_free<E>(
        &self,
        is_taken: impl Fn(&Self) -> Result<bool, E>,
    ) -> Result<Self, E> {
        let (mut name, mut number) = (self.clone(), 1);
        while is_taken(&name)? {
            number += 1;
            name = match self.is_default() {
                true => Self(t!("player-number", number = number).into()),
                false => self.numbered(number),
            };
        }
        Ok(name)
    }

    /// Returns "Ann 2" for Ann, cut to fit.
    pub(super) fn numbered(&self, number: u32) -> Self {
        let suffix = format!(" {number}");
        let stem: String = self.0.graphemes(true).take(Self::MAX_LENGTH - suffix.len()).collect();
        Self(stem + &suffix)
    }
}

/// The name under which the first start plays.
impl Default for Name {
    fn default() -> Self {
        Self(t!("player-number", number = 1).into())
    }
}

impl fmt::Display for Name {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.pad(&self.0)
    }
}

impl FromSql for Name {
    /// Accepts any text, because a name that was edited in the file must not hide its owner's rounds.
    fn column_result(value: ValueRef) -> FromSqlResult<Self> {
        Ok(Self(String::from_utf8_lossy(value.as_bytes()?).replace(is_control, "\u{fffd}")))
    }
}

/// Also counts separators and direction overrides, which would scramble the text around a name.
fn is_control(character: char) -> bool {
    character.is_control() || matches!(character, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// Also counts joiners and the like, which belong in Persian names and emoji but are no name alone.
fn is_invisible(character: char) -> bool {
    character.is_whitespace()
        || matches!(character, '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{2060}'..='\u{2064}')
        || matches!(character, '\u{3164}' | '\u{fe00}'..='\u{fe0f}' | '\u{feff}')
}
