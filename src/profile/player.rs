//! Who is playing.

use bevy::prelude::*;

use super::{Notices, Preferences, Records};
use crate::store::{Fault, Player, PlayerId, Store};

#[derive(Resource, Deref)]
pub struct CurrentPlayer(Player);

/// The player who was last chosen for the second seat of a match between two people.
#[derive(Resource, Default)]
pub struct SecondPlayer(pub Option<PlayerId>);

/// Everything that changes with the player, as the disk thread read it.
pub struct SignIn {
    player: Player,
    records: Result<Records, Fault>,
}

impl SignIn {
    pub fn load(store: &mut Store, player: Player) -> Self {
        Self { records: Records::load(store, player.id), player }
    }

    pub fn apply(self, world: &mut World) {
        let player = self.player.id;
        let records = self.records.unwrap_or_else(|fault| {
            world.get_resource_or_init::<Notices>().post_unreadable(&fault);
            Records::none(player)
        });
        let values = records.preferences.get(&player).cloned().unwrap_or_default();
        world.insert_resource(records);
        world.insert_resource(Preferences { player, values });
        world.insert_resource(CurrentPlayer(self.player));
    }
}
