//! The party games that are played with the cards. Each folder holds one, with its rules.

pub mod broom_tug;
pub mod coven;
pub mod staircase;

use super::{rules::Card, scene::card_art};
use crate::prelude::*;

pub fn plugin(app: &mut App) {
    app.add_plugins((coven::plugin, broom_tug::plugin, staircase::plugin));
}

/// Returns a card's small or large picture.
fn card(card: Card, is_small: bool, theme: &Theme) -> Widget {
    let art = card_art(card, is_small, theme);
    sprite(art.sprite.unwrap_or(sprites::CARD)).frame(art.frame)
}
