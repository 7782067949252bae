//! What the current player has chosen: their face, aids, modes and looks.

use bevy::prelude::*;

use super::DiskThread;
use crate::store::{PlayerId, Preference, PreferenceMap};

#[derive(Resource, Deref)]
pub struct Preferences {
    pub(super) player: PlayerId,
    #[deref]
    pub(super) values: PreferenceMap,
}

impl Preferences {
    pub fn set(&mut self, disk: &DiskThread, preference: Preference, value: &str) {
        let (player, value) = (self.player, value.to_owned());
        if self.values.set(&preference, &value) {
            disk.tell(move |storage| storage.store.set_preference(player, preference, &value));
        }
    }
}
