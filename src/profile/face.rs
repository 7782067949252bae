//! The portrait and colour that go wherever a player's name does.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{DiskThread, Preferences, Records};
use crate::{
    store::PlayerId,
    text::{LazyPhrase, t},
    ui::{Widget, kit::*},
};

pub(super) const PORTRAIT: &str = "face:portrait";
pub(super) const COLOUR: &str = "face:colour";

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
    /// Until they choose, each player has one that follows from their id.
    pub fn of(&self, player: PlayerId) -> Face {
        let (portrait, colour) = match player == self.records.player() {
            true => (self.preferences.get(PORTRAIT), self.preferences.get(COLOUR)),
            false => (
                self.records.portraits.get(&player).map(String::as_str),
                self.records.colours.get(&player).map(String::as_str),
            ),
        };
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
