//! Who is playing.

use bevy::prelude::*;

use super::{Notices, Preferences, Records};
use crate::store::{Fault, Player, Store};

#[derive(Resource, Deref)]
pub struct CurrentPlayer(Player);

/// All that changes with the player, as read on the disk thread.
pub struct SignIn {
    player: Player,
    data: Result<(Records, Preferences), Fault>,
}

impl SignIn {
    pub fn load(store: &mut Store, player: Player) -> Self {
        let records = Records::load(store, player.id);
        let data = records.and_then(|records| Ok((records, Preferences::load(store, player.id)?)));
        Self { player, data }
    }

    pub fn apply(self, world: &mut World) {
        let (records, mut preferences) = self.data.unwrap_or_else(|fault| {
            world.get_resource_or_init::<Notices>().post_unreadable(&fault);
            (Records::none(self.player.id), Preferences::none(self.player.id))
        });
        preferences.packed =
            world.remove_resource::<Preferences>().map_or(default(), |it| it.packed);
        world.insert_resource(records);
        world.insert_resource(preferences);
        world.insert_resource(CurrentPlayer(self.player));
    }
}
