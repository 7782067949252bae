//! What the database last said of the current player.

use std::collections::BTreeMap;

use bevy::prelude::*;

use super::{DiskThread, Notices, face};
use crate::{
    round::{Mode, Tallies},
    store::{
        Effort, Evenings, Fault, LeaderboardKey, Name, Player, PlayerId, RoundRecord, Store, Total,
    },
};

#[derive(Resource)]
pub struct Records {
    player: PlayerId,
    /// Everyone who plays here.
    pub players: Vec<Player>,
    pub totals: Vec<Total>,
    pub efforts: Vec<Effort>,
    /// Newest first.
    pub unfinished: Vec<RoundRecord>,
    pub nights: Vec<RoundRecord>,
    pub evenings: BTreeMap<PlayerId, Evenings>,
    /// What everyone has chosen for each of [`face::SHOWN_TO_ALL`], as stored.
    pub(super) choices: BTreeMap<&'static str, BTreeMap<PlayerId, String>>,
    bests: BTreeMap<LeaderboardKey, i32>,
}

impl Records {
    pub(super) fn none(player: PlayerId) -> Self {
        Self {
            player,
            players: default(),
            totals: default(),
            efforts: default(),
            evenings: default(),
            choices: default(),
            unfinished: default(),
            nights: default(),
            bests: default(),
        }
    }

    pub fn load(store: &mut Store, player: PlayerId) -> Result<Self, Fault> {
        Ok(Self {
            player,
            players: store.players()?,
            totals: store.totals(player)?,
            efforts: store.efforts(player)?,
            evenings: store.evenings()?,
            choices: (face::SHOWN_TO_ALL.into_iter())
                .map(|key| Ok((key, store.everyones_preference(key)?)))
                .collect::<Result<_, Fault>>()?,
            unfinished: store.unfinished(player)?,
            nights: store.nights_of(player)?,
            bests: store.bests(player)?,
        })
    }

    pub fn player(&self) -> PlayerId {
        self.player
    }

    pub fn find_player(&self, id: PlayerId) -> Option<&Player> {
        self.players.iter().find(|player| player.id == id)
    }

    pub fn player_called(&self, name: &Name) -> Option<&Player> {
        self.players.iter().find(|player| player.name == *name)
    }

    pub fn best(&self, mode: &Mode, speed: u8) -> Option<i32> {
        self.bests.get(&LeaderboardKey { mode: mode.id.into(), speed }).copied()
    }

    /// The mean of each tally in this mode.
    pub fn usual(&self, mode: &Mode) -> Tallies {
        let totals = self.totals.iter().filter(|total| total.mode == mode.id);
        totals
            .filter_map(|total| Some((total.name.clone(), total.sum.checked_div(total.count)?)))
            .collect()
    }

    /// Reads them again, after every write asked for so far.
    pub fn refresh(&self, disk: &DiskThread) {
        let player = self.player;
        disk.ask(move |storage| Self::load(&mut storage.store, player), Self::accept);
    }

    /// Records that arrive after a change of player are dropped. After a failure the old ones stay.
    pub fn accept(loaded: Result<Self, Fault>, world: &mut World) {
        match loaded {
            Ok(records) if records.player == world.resource::<Self>().player => {
                world.insert_resource(records)
            }
            Ok(_) => {}
            Err(fault) => world.resource_mut::<Notices>().post_unreadable(&fault),
        }
    }
}
