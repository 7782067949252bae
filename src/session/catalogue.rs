//! What a game tells the shell about itself. The shell knows no game by name.

use bevy::prelude::*;

use super::{MedalScores, Report, moves};
use crate::{
    input::{Action, Family},
    profile::Preferences,
    round::{Mode, Round, Rules},
    share::night::Leg,
    stage::SceneryClock,
    text::{LazyPhrase, Phrase, t},
    ui::{PromptPart, Widget},
};

pub struct Game {
    /// The part of its modes' ids before the colon. Permanent.
    pub id: &'static str,
    pub title: LazyPhrase,
    /// The default first.
    pub modes: &'static [ModeInfo],
    pub actions: &'static [&'static Action],
    /// What to do, in one line: on keys, on a pad or, with `None`, by pointing.
    pub hint: fn(&Mode, Option<Family>) -> Vec<PromptPart>,
    /// A little scene of the mode, shown before it starts.
    pub poster: fn(&Mode, &SceneryClock, &Preferences) -> Widget,
    /// Always [`super::report_on`], for the game's rules.
    pub report: fn(&dyn Round) -> Option<&dyn Report>,
    /// Its sprite on the menu.
    pub cabinet: &'static str,
    pub backdrop: &'static str,
    /// Its loop under `assets/music`.
    pub music: &'static str,
    /// Its round in the Witching Hour. A new game has none, or every past night would be unfinished.
    pub night: Option<Leg>,
}

/// A mode as players meet it.
pub struct ModeInfo {
    pub mode: &'static Mode,
    pub title: LazyPhrase,
    /// What the mode is, in one line.
    pub blurb: LazyPhrase,
    /// The rules page, a short paragraph at a time, each beside the sprite that it names.
    pub help: &'static [Paragraph],
    /// Its sprite in the lobby.
    pub picture: &'static str,
    /// Every ranked mode has them.
    pub medals: Option<MedalScores>,
    /// Modes of one group follow each other, and share one button in the lobby.
    pub group: Option<&'static ModeGroup>,
}

pub struct ModeGroup {
    pub title: LazyPhrase,
    pub picture: &'static str,
}

impl PartialEq for ModeGroup {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self, other)
    }
}

pub type Paragraph = (&'static str, LazyPhrase);

pub trait RegisterGame {
    /// Lists the game, and connects its rules `R` to the session.
    fn register_game<R: Rules>(&mut self, game: &'static Game) -> &mut Self;
}

impl RegisterGame for App {
    fn register_game<R: Rules>(&mut self, game: &'static Game) -> &mut Self {
        self.world_mut().get_resource_or_init::<Catalogue>().0.push(game);
        moves::connect::<R>(self);
        self
    }
}

/// The games, in the order of the menu.
#[derive(Resource, Clone, Default)]
pub struct Catalogue(Vec<&'static Game>);

/// One mode of one game.
#[derive(Clone, Copy)]
pub struct Listing {
    pub game: &'static Game,
    pub mode: &'static Mode,
    pub info: &'static ModeInfo,
}

impl Catalogue {
    /// What `games` registers, for the command line, which has no app.
    pub fn of(games: fn(&mut App)) -> Self {
        let mut app = App::new();
        games(&mut app);
        app.world_mut().remove_resource().unwrap_or_default()
    }

    pub fn games(&self) -> &[&'static Game] {
        &self.0
    }

    pub fn game(&self, id: &str) -> Option<&'static Game> {
        self.0.iter().copied().find(|game| game.id.eq_ignore_ascii_case(id))
    }

    pub fn listings(&self) -> impl Iterator<Item = Listing> + Clone + use<> {
        self.0.clone().into_iter().flat_map(Game::listings)
    }

    pub fn listing(&self, id: &str) -> Option<Listing> {
        self.listings().find(|listing| listing.mode.id.eq_ignore_ascii_case(id))
    }

    pub fn modes(&self) -> Vec<&'static Mode> {
        self.listings().map(|listing| listing.mode).collect()
    }

    pub fn actions(&self) -> Vec<&'static [&'static Action]> {
        self.0.iter().map(|game| game.actions).collect()
    }

    pub fn night_legs(&self) -> Vec<&'static Leg> {
        self.0.iter().filter_map(|game| game.night.as_ref()).collect()
    }
}

impl Game {
    pub fn listings(&'static self) -> impl Iterator<Item = Listing> + Clone {
        self.modes.iter().map(move |info| Listing { game: self, mode: info.mode, info })
    }

    pub fn default_listing(&'static self) -> Listing {
        let info = &self.modes[0];
        Listing { game: self, mode: info.mode, info }
    }

    /// The mode that the player chose last.
    pub fn last_listing(&'static self, preferences: &Preferences) -> Listing {
        let last = preferences.get(&self.mode_preference());
        self.listings()
            .find(|listing| last == Some(listing.mode.id))
            .unwrap_or(self.default_listing())
    }

    pub fn mode_preference(&self) -> String {
        format!("mode:{}", self.id)
    }
}

impl Listing {
    pub fn title(self) -> Phrase {
        t!("game-and-mode", game = (self.game.title)().text, mode = (self.info.title)().text)
    }
}

impl PartialEq for Listing {
    fn eq(&self, other: &Self) -> bool {
        self.mode == other.mode
    }
}

impl std::fmt::Debug for Listing {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        f.write_str(self.mode.id)
    }
}
