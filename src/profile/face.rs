//! The portrait and colour that go wherever a player's name does.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{DiskThread, Preferences, Records};
use crate::{
    stage::SpriteId,
    store::{PlayerId, Preference},
    text::{LazyPhrase, t},
    ui::{Widget, kit::*},
};

#[derive(Clone, Copy)]
pub struct Portrait {
    /// The name of this sprite is what is stored as the player's choice.
    pub large: SpriteId,
    pub small: SpriteId,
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

impl Portrait {
    const fn new(large: SpriteId, small: SpriteId, name: LazyPhrase) -> Self {
        Self { large, small, name }
    }
}

impl Face {
    pub const PORTRAITS: [Portrait; 12] = [
        Portrait::new(sprites::FACE_CAT, sprites::FACE_CAT_SMALL, || t!("face-cat")),
        Portrait::new(sprites::FACE_PUMPKIN, sprites::FACE_PUMPKIN_SMALL, || t!("face-pumpkin")),
        Portrait::new(sprites::FACE_GHOST, sprites::FACE_GHOST_SMALL, || t!("face-ghost")),
        Portrait::new(sprites::FACE_WITCH, sprites::FACE_WITCH_SMALL, || t!("face-witch")),
        Portrait::new(sprites::FACE_VAMPIRE, sprites::FACE_VAMPIRE_SMALL, || t!("face-vampire")),
        Portrait::new(sprites::FACE_MUMMY, sprites::FACE_MUMMY_SMALL, || t!("face-mummy")),
        Portrait::new(sprites::FACE_SKULL, sprites::FACE_SKULL_SMALL, || t!("face-skull")),
        Portrait::new(sprites::FACE_BAT, sprites::FACE_BAT_SMALL, || t!("face-bat")),
        Portrait::new(sprites::FACE_OWL, sprites::FACE_OWL_SMALL, || t!("face-owl")),
        Portrait::new(sprites::FACE_WOLF, sprites::FACE_WOLF_SMALL, || t!("face-wolf")),
        Portrait::new(sprites::FACE_FROG, sprites::FACE_FROG_SMALL, || t!("face-frog")),
        Portrait::new(sprites::FACE_MONSTER, sprites::FACE_MONSTER_SMALL, || t!("face-monster")),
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
        sprite(sprites::FACE_PLATE).tint(self.colour.tint).child(sprite(self.portrait.large))
    }

    pub fn small(self) -> Widget {
        sprite(sprites::FACE_PLATE_SMALL).tint(self.colour.tint).child(sprite(self.portrait.small))
    }
}

#[derive(SystemParam)]
pub struct Faces<'w> {
    records: Res<'w, Records>,
    preferences: Res<'w, Preferences>,
}

impl Faces<'_> {
    pub fn preference(&self, player: PlayerId, preference: Preference) -> Option<&str> {
        match player == self.records.player() {
            true => self.preferences.get(preference),
            false => self.records.preferences.get(&player)?.get(preference),
        }
    }

    pub fn is_little_one(&self, player: PlayerId) -> bool {
        self.preference(player, Preference::LittleOne) == Some("true")
    }

    /// Returns the player's face. Until they choose one, it follows from their id.
    pub fn of(&self, player: PlayerId) -> Face {
        let (portrait, colour) = (
            self.preference(player, Preference::Portrait),
            self.preference(player, Preference::Colour),
        );
        let (portraits, colours) = (Face::PORTRAITS, Face::COLOURS);
        let given = player.pick(portraits.len() * colours.len());
        let portrait = portraits.into_iter().find(|it| Some(it.large.info().name) == portrait);
        let colour = colours.into_iter().find(|it| Some(it.id) == colour);
        Face {
            portrait: portrait.unwrap_or(portraits[given % portraits.len()]),
            colour: colour.unwrap_or(colours[given / portraits.len()]),
        }
    }
}

impl Preferences {
    pub fn has_chosen_face(&self) -> bool {
        self.get(Preference::Portrait).is_some()
    }

    pub fn set_face(&mut self, disk: &DiskThread, face: Face) {
        self.set(disk, Preference::Portrait, face.portrait.large.info().name);
        self.set(disk, Preference::Colour, face.colour.id);
    }
}
