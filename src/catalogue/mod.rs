//! What the games and the hosts tell the shell about themselves. The shell knows none by name.

mod cabinet;
mod game;
mod host;
mod report;

use bevy::prelude::*;

pub use cabinet::{Cabinet, Listing, ModeGroup, ModeInfo, Paragraph};
pub use game::{Game, NightInfo, PartyInfo};
pub use host::Host;
pub use report::{Figure, Mood, Report, SeatNames, Summary, report_on};

use crate::{
    input::Action,
    profile::{Preferences, Records},
    round::{Dice, GameId, ModeId, Rulebook, Seed},
    share::night::Leg,
    text::Phrase,
};

/// Lists the games and the hosts in the order of the menu.
#[derive(Resource, Clone, Default)]
pub struct Catalogue {
    pub games: Vec<&'static Game>,
    pub hosts: Vec<&'static Host>,
    pub party_games: Vec<&'static PartyInfo>,
}

impl Catalogue {
    /// Returns what `plugins` register, for the command line, which has no app.
    pub fn of(plugins: fn(&mut App)) -> Self {
        let mut app = App::new();
        plugins(&mut app);
        app.world_mut().remove_resource().unwrap_or_default()
    }

    pub fn cabinets(&self) -> impl Iterator<Item = &'static Cabinet> + Clone {
        let hosts = self.hosts.iter().map(|host| &host.cabinet);
        self.games.iter().map(|game| &game.cabinet).chain(hosts)
    }

    pub fn game(&self, id: GameId) -> Option<&'static Game> {
        self.games.iter().copied().find(|game| game.cabinet.id == id)
    }

    pub fn listings(&self) -> impl Iterator<Item = Listing> + Clone {
        self.cabinets().flat_map(Cabinet::listings)
    }

    pub fn listing(&self, id: ModeId) -> Option<Listing> {
        self.listings().find(|listing| listing.mode.id == id)
    }

    /// Returns the title of a stored round's mode, or its id if this version has no such mode.
    pub fn title_of(&self, id: ModeId) -> String {
        self.listing(id).map_or(id.to_string(), |listing| listing.title().text)
    }

    pub fn parties(&self) -> impl Iterator<Item = &'static PartyInfo> + Clone {
        self.party_games.iter().copied()
    }

    pub fn actions(&self) -> Vec<&'static [&'static Action]> {
        self.games.iter().map(|game| game.actions).collect()
    }

    pub fn night_legs(&self) -> Vec<&'static Leg> {
        self.games.iter().filter_map(|game| Some(&game.night.as_ref()?.leg)).collect()
    }

    pub fn listing_of(&self, leg: &Leg) -> Listing {
        self.listing(leg.mode.id).expect("a leg is a mode of the game that lists it")
    }

    pub fn rulebook(&self) -> Rulebook {
        Rulebook {
            modes: self.listings().map(|listing| listing.mode).collect(),
            party_modes: self.parties().map(|party| party.mode).collect(),
            rooms: self.games.iter().filter_map(|game| game.rooms).collect(),
        }
    }

    /// Says why the player may not start this mode yet, if they may not.
    pub fn lock(&self, listing: Listing, records: &Records) -> Option<Phrase> {
        (self.host_of(listing)?.lock?)(listing.mode, records)
    }

    pub fn fresh_seed(
        &self,
        listing: Listing,
        records: &Records,
        preferences: &Preferences,
        dice: &mut Dice,
    ) -> Seed {
        match self.host_of(listing).and_then(|host| host.pick_seed) {
            Some(pick_seed) => pick_seed(records, preferences, dice),
            None => dice.seed(),
        }
    }

    fn host_of(&self, listing: Listing) -> Option<&'static Host> {
        self.hosts.iter().copied().find(|host| host.cabinet.id == listing.cabinet.id)
    }
}
