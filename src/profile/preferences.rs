//! What the current player has chosen: their last mode of each game, and what they wear.

use std::collections::BTreeMap;

use bevy::prelude::*;

use super::DiskThread;
use crate::store::{Fault, PlayerId, Store};

#[derive(Resource)]
pub struct Preferences {
    player: PlayerId,
    values: BTreeMap<String, String>,
}

impl Preferences {
    pub(super) fn none(player: PlayerId) -> Self {
        Self { player, values: BTreeMap::new() }
    }

    pub(super) fn load(store: &mut Store, player: PlayerId) -> Result<Self, Fault> {
        Ok(Self { player, values: store.preferences(player)? })
    }

    pub fn get(&self, key: &str) -> Option<&str> {
        self.values.get(key).map(String::as_str)
    }

    pub fn set(&mut self, disk: &DiskThread, key: String, value: &'static str) {
        let player = self.player;
        if self.values.insert(key.clone(), value.into()).is_none_or(|before| before != value) {
            disk.tell(move |storage| storage.store.set_preference(player, &key, value));
        }
    }
}
