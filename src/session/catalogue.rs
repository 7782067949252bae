//! What a game tells the shell about itself. The shell knows no game by name.

use bevy::prelude::*;

use super::{MedalScores, Report, Session, moves};
use crate::{
    input::{Action, Device, Family},
    profile::{Preferences, Records},
    round::{Mode, Round, Rules, Seed, party::PartyMode, room::Rooms},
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
    pub party: Option<PartyInfo>,
    /// What it offers to a run through several games.
    pub rooms: Option<&'static Rooms>,
    /// If its rounds are made of other games' rounds.
    pub host: Option<Host>,
}

/// A party mode as players meet it. Its board is on show in `Playing::Game` of the mode's id.
pub struct PartyInfo {
    pub mode: &'static PartyMode,
    pub title: LazyPhrase,
    /// How to play, in a line or two, under the sprite `how`.
    pub blurb: LazyPhrase,
    pub how: &'static str,
    /// What the Helping paw does in it.
    pub help: LazyPhrase,
    /// Its sprite in the lobby.
    pub picture: &'static str,
    /// What to press on this device, as briefly as can be.
    pub controls: fn(Device) -> Vec<PromptPart>,
    /// Whether everyone moves at the same time, if they have the devices.
    pub is_at_once: bool,
}

/// A host's round is long, so it waits to be continued when it is left.
pub struct Host {
    /// Stands for it where there is no room for its cabinet.
    pub icon: &'static str,
    /// The top of its cabinet's blank signboard, and the words for it.
    pub signboard: (f32, LazyPhrase),
    pub fresh_seed: fn(&Records) -> Seed,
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

    /// Connects further rules, such as a party mode's.
    fn connect_rules<R: Rules>(&mut self) -> &mut Self;
}

impl RegisterGame for App {
    fn register_game<R: Rules>(&mut self, game: &'static Game) -> &mut Self {
        self.world_mut().get_resource_or_init::<Catalogue>().0.push(game);
        self.connect_rules::<R>()
    }

    fn connect_rules<R: Rules>(&mut self) -> &mut Self {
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

    /// With the hosts.
    pub fn all(&self) -> &[&'static Game] {
        &self.0
    }

    pub fn games(&self) -> Vec<&'static Game> {
        self.0.iter().copied().filter(|game| game.host.is_none()).collect()
    }

    /// The game whose board is on show: that of the round's part, if it has one.
    pub fn on_show(&self, session: &Session) -> &'static Game {
        let part = session.round.part().and_then(|part| self.game(part.board.split(':').next()?));
        part.unwrap_or(session.setup.listing.game)
    }

    pub fn parties(&self) -> impl Iterator<Item = &'static PartyInfo> + Clone + use<> {
        self.0.clone().into_iter().filter_map(|game| game.party.as_ref())
    }

    /// The host that a stored round's mode belongs to.
    pub fn host_of(&self, mode: &str) -> Option<&'static str> {
        let game = self.listing(mode)?.game;
        game.host.as_ref().map(|_| game.id)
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
