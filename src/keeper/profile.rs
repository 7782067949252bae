//! Who is playing, and what is on record of them.

use std::collections::BTreeMap;

use bevy::prelude::*;
use jiff::{Timestamp, civil::Date, tz::TimeZone};

use super::{Files, Keeper};
use crate::{
    catalogue::{Game, Listing},
    navigation::Screen,
    round::Tallies,
    store::{Board, Player, PlayerId, RoundRecord, Store, Total},
};

pub fn plugin(app: &mut App) {
    // The store has been opening meanwhile, and the first frame needs its answer.
    let load = |files: &mut Files| {
        (Profile::load(&mut files.store, files.signed_in.clone()), Zone(TimeZone::system()))
    };
    let (profile, zone) =
        app.world().resource::<Keeper>().wait_for(load).expect("the store opens without fail");
    app.insert_resource(profile).insert_resource(zone).add_systems(OnEnter(Screen::Menu), refresh);
}

#[derive(Resource)]
pub struct Profile {
    pub player: Player,
    pub records: Records,
    /// Remembered modes, and what is worn.
    choices: BTreeMap<String, String>,
}

#[derive(Default)]
pub struct Records {
    pub players: Vec<Player>,
    pub totals: Vec<Total>,
    /// Newest first.
    pub unfinished: Vec<RoundRecord>,
    pub nights: Vec<RoundRecord>,
    bests: BTreeMap<Board, i32>,
}

impl Records {
    pub fn load(store: &mut Store, player: PlayerId) -> Self {
        Self {
            players: store.players(),
            totals: store.totals(player),
            unfinished: store.unfinished(player),
            nights: store.nights_of(player),
            bests: store.bests(player),
        }
    }

    pub fn best(&self, listing: Listing, speed: u8) -> Option<i32> {
        self.bests.get(&Board { mode: listing.mode.id.into(), speed }).copied()
    }

    /// The mean of each tally in this mode.
    pub fn usual(&self, listing: Listing) -> Tallies {
        let totals = self.totals.iter().filter(|total| total.mode == listing.mode.id);
        totals
            .filter_map(|total| Some((total.name.clone(), total.sum.checked_div(total.count)?)))
            .collect()
    }
}

impl Profile {
    pub fn load(store: &mut Store, player: Player) -> Self {
        Self {
            records: Records::load(store, player.id),
            choices: store.preferences(player.id),
            player,
        }
    }

    pub fn choice(&self, key: &str) -> Option<&str> {
        self.choices.get(key).map(String::as_str)
    }

    pub fn choose(&mut self, keeper: &Keeper, key: String, value: &'static str) {
        let player = self.player.id;
        if self.choices.insert(key.clone(), value.into()).is_none_or(|before| before != value) {
            keeper.tell(move |files| files.store.set_preference(player, &key, value));
        }
    }

    pub fn last_mode(&self, game: &'static Game) -> Listing {
        let remembered = self.choice(&format!("mode:{}", game.id)).and_then(Listing::find);
        remembered.unwrap_or(game.default_listing())
    }

    pub fn remember_mode(&mut self, keeper: &Keeper, listing: Listing) {
        self.choose(keeper, format!("mode:{}", listing.game.id), listing.mode.id);
    }

    /// Reads the records again, after every write asked for so far.
    pub fn refresh(&self, keeper: &Keeper) {
        let player = self.player.id;
        keeper.ask(
            move |files| Records::load(&mut files.store, player),
            move |records, world| world.resource_mut::<Self>().accept(player, records),
        );
    }

    /// Records that arrive after a change of player are dropped.
    pub fn accept(&mut self, player: PlayerId, records: Records) {
        if self.player.id == player {
            self.records = records;
        }
    }
}

fn refresh(profile: Res<Profile>, keeper: Res<Keeper>) {
    profile.refresh(&keeper);
}

/// The local time zone. Finding it reads files, so that is done once, off the frame's thread.
#[derive(Resource)]
pub struct Zone(pub TimeZone);

impl Zone {
    pub fn date_of(&self, moment: Timestamp) -> Date {
        self.0.to_datetime(moment).date()
    }

    pub fn today(&self) -> Date {
        self.date_of(Timestamp::now())
    }
}
