//! The permanent names of games and modes, which saved rounds, flags and replay files use.

use std::{fmt, str::FromStr};

use serde::Deserialize;
use tinystr::TinyAsciiStr;

type Text = TinyAsciiStr<32>;

/// Names a game or a host, such as `cat`.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Deserialize)]
#[serde(try_from = "String")]
pub struct GameId(Text);

/// Names a mode as `GAME:MODE`, such as `cat:easy`.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Deserialize)]
#[serde(try_from = "String")]
pub struct ModeId(Text);

/// Names the scene that a round is played on.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Board {
    /// All of a game's solo modes and rooms share one board.
    Solo(GameId),
    Party(ModeId),
}

const fn text(id: &str) -> Text {
    let Ok(text) = Text::try_from_str(id) else { panic!("an id is at most 32 ASCII letters") };
    text
}

impl GameId {
    pub const fn new(id: &str) -> Self {
        Self(text(id))
    }
}

impl ModeId {
    pub const fn new(id: &str) -> Self {
        Self(text(id))
    }

    /// Returns the text before and after the colon.
    pub fn halves(&self) -> (&str, &str) {
        self.0.split_once(':').unwrap_or((&self.0, ""))
    }

    pub fn game(self) -> GameId {
        GameId::new(self.halves().0)
    }
}

impl Board {
    pub fn game(self) -> GameId {
        match self {
            Self::Solo(game) => game,
            Self::Party(mode) => mode.game(),
        }
    }
}

impl FromStr for ModeId {
    type Err = tinystr::ParseError;

    fn from_str(id: &str) -> Result<Self, Self::Err> {
        Ok(Self(Text::try_from_str(id)?.to_ascii_lowercase()))
    }
}

impl TryFrom<String> for ModeId {
    type Error = tinystr::ParseError;

    fn try_from(id: String) -> Result<Self, Self::Error> {
        id.parse()
    }
}

impl From<ModeId> for String {
    fn from(id: ModeId) -> Self {
        id.to_string()
    }
}

impl TryFrom<String> for GameId {
    type Error = tinystr::ParseError;

    fn try_from(id: String) -> Result<Self, Self::Error> {
        id.parse().map(ModeId::game)
    }
}

impl fmt::Display for GameId {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(formatter)
    }
}

impl fmt::Display for ModeId {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(formatter)
    }
}
