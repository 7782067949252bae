//! The looks that goals unlock and tickets buy, and which of them each player is wearing.

use std::sync::LazyLock;

use bevy::{ecs::system::SystemParam, prelude::*};
use serde::Deserialize;

use super::{Goal, packs::Packs};
use crate::{
    embedded,
    profile::{DiskThread, Faces, Outfit, Preferences},
    stage::SpriteId,
    store::{PlayerId, Preference, Slot},
    text::MESSAGES,
    ui::{Present, PresentSystems, Widget, kit},
};

pub fn plugin(app: &mut App) {
    app.init_resource::<Outfit>()
        .add_systems(Present, dress_player.in_set(PresentSystems::Prepare));
}

pub static WARDROBE: LazyLock<Wardrobe> = LazyLock::new(|| {
    let text = embedded::bytes("wardrobe.toml").unwrap_or_default();
    toml_edit::de::from_slice(text).expect("assets/wardrobe.toml is well formed")
});

/// The goals and prizes that come with the game.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Wardrobe {
    pub goals: Vec<Goal>,
    pub prizes: Vec<Prize>,
}

/// A look that tickets buy.
#[derive(Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Prize {
    pub price: i64,
    pub reward: Look,
}

/// Something to wear: a hat, a paw, a card back, a flame or a sky.
#[derive(Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Look {
    pub slot: Slot,
    pub sprite: SpriteId,
    /// This stands for a look that is too large to show whole, such as a sky.
    pub preview: Option<SpriteId>,
    /// This is shown in the mirror, for a look that is too small to see well.
    pub large: Option<SpriteId>,
    /// A pack gives its look an id and a name. Any other look's follow from its sprite.
    #[serde(skip)]
    pub(super) id_and_name: Option<(String, String)>,
}

impl Wardrobe {
    pub fn looks(&self) -> impl Iterator<Item = &Look> {
        let prizes = self.prizes.iter().map(|prize| &prize.reward);
        self.goals.iter().map(|goal| &goal.reward).chain(prizes)
    }
}

impl Look {
    /// The id is stored as the player's choice, so it is permanent.
    pub fn id(&self) -> &str {
        self.id_and_name.as_ref().map_or(self.sprite.info().name, |(id, _)| id)
    }

    pub fn name(&self) -> String {
        let own = self.id_and_name.as_ref().map(|(_, name)| name.clone());
        own.unwrap_or_else(|| MESSAGES.get(&format!("reward-{}", self.id())))
    }

    pub fn picture(&self) -> SpriteId {
        self.preview.unwrap_or(self.sprite)
    }

    /// Returns the middle of its picture, which is small enough for a line of a list.
    pub fn thumbnail(&self, tint: Color) -> Widget {
        kit::row()
            .size(28., 22.)
            .style(|node| node.overflow = Overflow::clip())
            .child(kit::sprite(self.picture()).tint(tint))
    }
}

impl Preferences {
    pub fn is_wearing(&self, look: &Look) -> bool {
        self.get(Preference::Worn(look.slot)) == Some(look.id())
    }

    pub fn owns(&self, prize: &Prize) -> bool {
        self.get(Preference::Bought(prize.reward.id().into())).is_some()
    }

    pub fn set_wearing(&mut self, disk: &DiskThread, look: &Look, is_worn: bool) {
        self.set(disk, Preference::Worn(look.slot), if is_worn { look.id() } else { "" });
    }
}

#[derive(SystemParam)]
pub struct Outfits<'w> {
    pub faces: Faces<'w>,
    packs: Res<'w, Packs>,
}

impl Outfits<'_> {
    /// Returns what a player wears. A look from a removed pack is not worn, and comes back with the
    /// pack.
    pub fn of(&self, player: PlayerId) -> Outfit {
        let worn = |slot| {
            let chosen = self.faces.preference(player, Preference::Worn(slot))?;
            let mut looks = WARDROBE.looks().chain(self.packs.prizes().map(|prize| &prize.reward));
            looks.find(|look| look.slot == slot && look.id() == chosen).map(|look| look.sprite)
        };
        let plain = Outfit::default();
        Outfit {
            hat: worn(Slot::Hat),
            paw: worn(Slot::Paw).unwrap_or(plain.paw),
            card_back: worn(Slot::Back).unwrap_or(plain.card_back),
            flame: worn(Slot::Flame).unwrap_or(plain.flame),
            sky: worn(Slot::Sky).unwrap_or(plain.sky),
        }
    }
}

fn dress_player(
    outfits: Outfits,
    player: Res<crate::profile::CurrentPlayer>,
    mut outfit: ResMut<Outfit>,
) {
    outfit.set_if_neq(outfits.of(player.id));
}
