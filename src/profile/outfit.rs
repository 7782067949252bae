//! The looks that a player is wearing.

use bevy::prelude::*;

use crate::{
    stage::{SpriteId, sprites},
    ui::{Widget, kit::sprite},
};

/// The resource holds the current player's outfit, which `progress` keeps up to date.
#[derive(Resource, Debug, Clone, Copy, PartialEq)]
pub struct Outfit {
    pub hat: Option<SpriteId>,
    pub paw: SpriteId,
    pub card_back: SpriteId,
    pub flame: SpriteId,
    pub sky: SpriteId,
}

impl Default for Outfit {
    fn default() -> Self {
        use sprites::*;
        Self { hat: None, paw: PAW, card_back: BACK, flame: FLAME, sky: SCENE_MENU }
    }
}

impl Outfit {
    /// Returns a frame of the cat, wearing this outfit's hat.
    pub fn dress_cat(&self, pose: SpriteId, frame: usize) -> Widget {
        let hat = self.hat.zip(pose.anchor(frame)).map(|(hat, crown)| {
            let corner = crown - hat.size() * Vec2::new(0.5, 1.);
            sprite(hat).key("hat").at(corner.x, corner.y)
        });
        sprite(pose).frame(frame).child(hat)
    }
}
