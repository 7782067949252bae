//! What the database last said of the current player.

use std::collections::BTreeMap;

use bevy::prelude::*;
use jiff::civil::Date;

use super::{DiskThread, Notices};
use crate::{
    round::{Mode, Ruleset, Tallies},
    store::{
        Evenings, Fault, LeaderboardKey, Name, Player, PlayerId, PreferenceMap, RoundId,
        RoundRecord, Store, Total,
    },
};

#[derive(Resource)]
pub struct Records {
    player: PlayerId,
    /// Everyone who plays here.
    pub players: Vec<Player>,
    pub totals: Vec<Total>,
    pub tickets_won: i64,
    pub night_prizes: BTreeMap<Date, i64>,
    /// These rounds wait to be continued, and the newest is first.
    pub unfinished: Vec<RoundRecord>,
    /// These rounds of the other players wait too, and the newest is first.
    pub others_unfinished: Vec<RoundRecord>,
    pub nights: Vec<RoundRecord>,
    pub evenings: BTreeMap<PlayerId, Evenings>,
    /// These are everyone's, as stored. `Preferences` has the current player's latest.
    pub(super) preferences: BTreeMap<PlayerId, PreferenceMap>,
    bests: BTreeMap<LeaderboardKey, i32>,
}

impl Records {
    pub(super) fn none(player: PlayerId) -> Self {
        Self {
            player,
            players: default(),
            totals: default(),
            tickets_won: 0,
            night_prizes: default(),
            evenings: default(),
            preferences: default(),
            unfinished: default(),
            others_unfinished: default(),
            nights: default(),
            bests: default(),
        }
    }

    pub fn load(store: &mut Store, player: PlayerId) -> Result<Self, Fault> {
        let players = store.players()?;
        let mut others_unfinished = Vec::new();
        for other in players.iter().filter(|other| other.id != player) {
            others_unfinished.append(&mut store.unfinished(other.id)?);
        }
        others_unfinished.sort_by_key(|round| std::cmp::Reverse(round.started_at));
        Ok(Self {
            player,
            others_unfinished,
            totals: store.totals(player)?,
            tickets_won: store.tickets_won(player)?,
            night_prizes: store.night_prizes(player)?,
            evenings: store.evenings()?,
            preferences: (players.iter())
                .map(|player| Ok((player.id, store.preferences(player.id)?)))
                .collect::<Result<_, Fault>>()?,
            players,
            unfinished: store.unfinished(player)?,
            nights: store.nights_of(player)?,
            bests: store.bests(player)?,
        })
    }

    pub fn player(&self) -> PlayerId {
        self.player
    }

    /// Takes a round off the lists of those that wait, without waiting for the disk to say so.
    pub fn stop_waiting(&mut self, id: RoundId) {
        self.unfinished.retain(|round| round.id != id);
        self.others_unfinished.retain(|round| round.id != id);
    }

    pub fn find_player(&self, id: PlayerId) -> Option<&Player> {
        self.players.iter().find(|player| player.id == id)
    }

    pub fn player_called(&self, name: &Name) -> Option<&Player> {
        self.players.iter().find(|player| player.name == *name)
    }

    pub fn best(&self, rules: Ruleset, speed: u8) -> Option<i32> {
        self.bests.get(&LeaderboardKey::of(rules, speed)).copied()
    }

    /// Returns the mean of each tally in this mode.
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
