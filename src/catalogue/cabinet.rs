//! What games and hosts have in common: a place on the menu, and modes to play.

use super::Report;
use crate::{
    audio::TuneId,
    input::Family,
    profile::Preferences,
    round::{GameId, Mode, Round},
    stage::SpriteId,
    store::Preference,
    text::{LazyPhrase, Phrase, t},
    ui::PromptPart,
};

pub struct Cabinet {
    pub id: GameId,
    pub title: LazyPhrase,
    /// The first mode is the default.
    pub modes: &'static [ModeInfo],
    /// Says what to do in one line, on keys, on a pad or, given `None`, by pointing.
    pub hint: fn(&Mode, Option<Family>) -> Vec<PromptPart>,
    /// This is always [`super::report_on`], for the cabinet's rules.
    pub report: fn(&dyn Round) -> Option<&dyn Report>,
    /// The cabinet as it is drawn on the menu.
    pub sprite: SpriteId,
    pub backdrop: SpriteId,
    pub music: TuneId,
}

/// A mode as players meet it.
pub struct ModeInfo {
    pub mode: &'static Mode,
    pub title: LazyPhrase,
    /// Says what the mode is, in one line.
    pub blurb: LazyPhrase,
    /// These make up the rules page.
    pub help: &'static [Paragraph],
    /// The mode's picture in the lobby.
    pub picture: SpriteId,
    /// A ranked mode has the least scores for bronze, silver and gold, for each version of its rules.
    pub medals: &'static [[i32; 3]],
    /// Modes of one group follow each other, and share one button in the lobby.
    pub group: Option<&'static ModeGroup>,
}

pub struct ModeGroup {
    pub title: LazyPhrase,
    pub picture: SpriteId,
}

/// A short rule, and the picture that goes beside it.
pub type Paragraph = (SpriteId, LazyPhrase);

/// One mode of one cabinet.
#[derive(Clone, Copy)]
pub struct Listing {
    pub cabinet: &'static Cabinet,
    pub mode: &'static Mode,
    pub info: &'static ModeInfo,
}

impl Cabinet {
    pub fn listings(&'static self) -> impl Iterator<Item = Listing> + Clone {
        self.modes.iter().map(move |info| Listing { cabinet: self, mode: info.mode, info })
    }

    pub fn default_listing(&'static self) -> Listing {
        let info = &self.modes[0];
        Listing { cabinet: self, mode: info.mode, info }
    }

    /// Returns the mode that the player chose last.
    pub fn last_listing(&'static self, preferences: &Preferences) -> Listing {
        let last = preferences.get(Preference::LastMode(self.id)).and_then(|id| id.parse().ok());
        let found = self.listings().find(|listing| last == Some(listing.mode.id));
        found.unwrap_or(self.default_listing())
    }
}

impl Listing {
    pub fn title(self) -> Phrase {
        t!("game-and-mode", game = (self.cabinet.title)().text, mode = (self.info.title)().text)
    }
}

impl PartialEq for ModeGroup {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self, other)
    }
}

impl PartialEq for Listing {
    fn eq(&self, other: &Self) -> bool {
        self.mode == other.mode
    }
}

impl std::fmt::Debug for Listing {
    fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        self.mode.fmt(formatter)
    }
}
