//! What a game tells the shell about itself. The shell knows no game by name.

use bevy::prelude::*;

use crate::{
    games,
    input::{Action, Family},
    keeper::Profile,
    round::Mode,
    ui::{Ambience, Cue, Widget},
};

pub struct Game {
    /// The part of its modes' ids before the colon. Permanent.
    pub id: &'static str,
    pub title: &'static str,
    /// The default first.
    pub modes: &'static [Mode],
    pub actions: &'static [&'static Action],
    /// What to do, in one line: on keys, on a pad or, with `None`, by pointing.
    pub hint: fn(&Mode, Option<Family>) -> Vec<Cue>,
    /// A little scene of the mode, shown before it starts.
    pub poster: fn(&Mode, &Ambience, &Profile) -> Widget,
    /// Its sprite on the menu.
    pub cabinet: &'static str,
    /// Its backdrop sprite.
    pub scene: &'static str,
    /// Its loop under `assets/music`.
    pub music: &'static str,
    pub plugin: fn(&mut App),
}

/// One mode of one game.
#[derive(Clone, Copy)]
pub struct Listing {
    pub game: &'static Game,
    pub mode: &'static Mode,
}

impl Game {
    pub fn listings(&'static self) -> impl Iterator<Item = Listing> + Clone {
        self.modes.iter().map(move |mode| Listing { game: self, mode })
    }

    pub fn default_listing(&'static self) -> Listing {
        Listing { game: self, mode: &self.modes[0] }
    }

    pub fn find(id: &str) -> Option<&'static Self> {
        games::ALL.iter().copied().find(|game| game.id.eq_ignore_ascii_case(id))
    }
}

impl Listing {
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        games::ALL.iter().flat_map(|game| game.listings())
    }

    pub fn find(id: &str) -> Option<Self> {
        Self::all().find(|listing| listing.mode.id.eq_ignore_ascii_case(id))
    }

    pub fn title(self) -> String {
        format!("{} · {}", self.game.title, self.mode.title)
    }
}

impl Default for Listing {
    fn default() -> Self {
        games::ALL[0].default_listing()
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
