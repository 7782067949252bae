//! The portrait and colour that go wherever a player's name does.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{DiskThread, Preferences, Records};
use crate::{
    store::PlayerId,
    text::{LazyPhrase, t},
    ui::{Widget, kit::*},
};

const PORTRAIT: &str = "face:portrait";
const COLOUR: &str = "face:colour";
pub const HELPING_PAW: &str = "aid:helping_paw";
/// The preferences that are needed of players other than the current one.
pub(super) const SHOWN_TO_ALL: [&str; 5] = [PORTRAIT, COLOUR, "wear:hat", "wear:paw", HELPING_PAW];

#[derive(Clone, Copy)]
pub struct Portrait {
    /// Its large sprite, which is also what is stored.
    pub id: &'static str,
    small: &'static str,
    pub name: LazyPhrase,
}

#[derive(Clone, Copy)]
pub struct Colour {
    pub id: &'static str,
    pub tint: Color,
    pub name: LazyPhrase,
}

#[derive(Clone, Copy)]
pub struct Face {
    pub portrait: Portrait,
    pub colour: Colour,
}

impl Face {
    pub const PORTRAITS: [Portrait; 12] = [
        Portrait { id: "face-cat", small: "face-cat-small", name: || t!("face-cat") },
        Portrait { id: "face-pumpkin", small: "face-pumpkin-small", name: || t!("face-pumpkin") },
        Portrait { id: "face-ghost", small: "face-ghost-small", name: || t!("face-ghost") },
        Portrait { id: "face-witch", small: "face-witch-small", name: || t!("face-witch") },
        Portrait { id: "face-vampire", small: "face-vampire-small", name: || t!("face-vampire") },
        Portrait { id: "face-mummy", small: "face-mummy-small", name: || t!("face-mummy") },
        Portrait { id: "face-skull", small: "face-skull-small", name: || t!("face-skull") },
        Portrait { id: "face-bat", small: "face-bat-small", name: || t!("face-bat") },
        Portrait { id: "face-owl", small: "face-owl-small", name: || t!("face-owl") },
        Portrait { id: "face-wolf", small: "face-wolf-small", name: || t!("face-wolf") },
        Portrait { id: "face-frog", small: "face-frog-small", name: || t!("face-frog") },
        Portrait { id: "face-monster", small: "face-monster-small", name: || t!("face-monster") },
    ];
    pub const COLOURS: [Colour; 8] = [
        Colour { id: "orange", tint: Color::srgb_u8(255, 153, 0), name: || t!("colour-orange") },
        Colour { id: "yellow", tint: Color::srgb_u8(255, 225, 77), name: || t!("colour-yellow") },
        Colour { id: "green", tint: Color::srgb_u8(111, 207, 151), name: || t!("colour-green") },
        Colour { id: "teal", tint: Color::srgb_u8(47, 184, 184), name: || t!("colour-teal") },
        Colour { id: "blue", tint: Color::srgb_u8(90, 165, 240), name: || t!("colour-blue") },
        Colour { id: "purple", tint: Color::srgb_u8(176, 124, 240), name: || t!("colour-purple") },
        Colour { id: "pink", tint: Color::srgb_u8(255, 143, 199), name: || t!("colour-pink") },
        Colour { id: "red", tint: Color::srgb_u8(240, 72, 79), name: || t!("colour-red") },
    ];

    /// For somebody who is not a player here.
    pub const fn stranger(id: &'static str, small: &'static str) -> Self {
        let name: LazyPhrase = || t!("party-guest");
        let colour = Colour { id: "", tint: Color::srgb_u8(173, 192, 190), name };
        Self { portrait: Portrait { id, small, name }, colour }
    }

    pub fn large(self) -> Widget {
        sprite("face-plate").tint(self.colour.tint).child(sprite(self.portrait.id))
    }

    pub fn small(self) -> Widget {
        sprite("face-plate-small").tint(self.colour.tint).child(sprite(self.portrait.small))
    }
}

#[derive(SystemParam)]
pub struct Faces<'w> {
    records: Res<'w, Records>,
    preferences: Res<'w, Preferences>,
}

impl Faces<'_> {
    fn choice(&self, player: PlayerId, key: &str) -> Option<&str> {
        match player == self.records.player() {
            true => self.preferences.get(key),
            false => self.records.choices.get(key)?.get(&player).map(String::as_str),
        }
    }

    /// The sprite for their hat or their paw. Anyone who is not a player here has the plain one.
    pub fn wears(&self, player: Option<PlayerId>, slot: &str) -> &'static str {
        let chosen = player.and_then(|player| self.choice(player, &format!("wear:{slot}")));
        self.preferences.look(slot, chosen)
    }

    pub fn has_helping_paw(&self, player: PlayerId) -> bool {
        self.choice(player, HELPING_PAW) == Some("true")
    }

    /// Until they choose, each player has one that follows from their id.
    pub fn of(&self, player: PlayerId) -> Face {
        let (portrait, colour) = (self.choice(player, PORTRAIT), self.choice(player, COLOUR));
        let (portraits, colours) = (Face::PORTRAITS, Face::COLOURS);
        let given = player.pick(portraits.len() * colours.len());
        let portrait = portraits.into_iter().find(|it| Some(it.id) == portrait);
        let colour = colours.into_iter().find(|it| Some(it.id) == colour);
        Face {
            portrait: portrait.unwrap_or(portraits[given % portraits.len()]),
            colour: colour.unwrap_or(colours[given / portraits.len()]),
        }
    }
}

impl Preferences {
    pub fn has_chosen_face(&self) -> bool {
        self.get(PORTRAIT).is_some()
    }

    pub fn set_face(&mut self, disk: &DiskThread, face: Face) {
        self.set(disk, PORTRAIT.into(), face.portrait.id);
        self.set(disk, COLOUR.into(), face.colour.id);
    }
}
