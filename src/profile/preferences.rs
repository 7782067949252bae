//! What the current player has chosen: their face, aids, modes and looks.

use std::collections::BTreeMap;

use bevy::prelude::*;

use super::{DiskThread, wardrobe::Reward};
use crate::store::{Fault, PlayerId, Store};

#[derive(Resource)]
pub struct Preferences {
    player: PlayerId,
    values: BTreeMap<String, String>,
    /// The looks of the installed packs, without which a choice of one is not worn.
    pub(super) packed: Vec<&'static Reward>,
}

impl Preferences {
    pub(super) fn none(player: PlayerId) -> Self {
        Self { player, values: BTreeMap::new(), packed: Vec::new() }
    }

    pub(super) fn load(store: &mut Store, player: PlayerId) -> Result<Self, Fault> {
        Ok(Self { values: store.preferences(player)?, ..Self::none(player) })
    }

    pub fn get(&self, key: &str) -> Option<&str> {
        self.values.get(key).map(String::as_str)
    }

    pub(super) fn values_under(&self, prefix: &str) -> impl Iterator<Item = &str> {
        self.values
            .iter()
            .filter(move |(key, _)| key.starts_with(prefix))
            .map(|(_, it)| it.as_str())
    }

    pub fn set(&mut self, disk: &DiskThread, key: String, value: &str) {
        let (player, value) = (self.player, value.to_owned());
        if self.values.insert(key.clone(), value.clone()).is_none_or(|before| before != value) {
            disk.tell(move |storage| storage.store.set_preference(player, &key, &value));
        }
    }
}
