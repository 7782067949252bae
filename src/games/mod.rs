//! The list of games. This is the only file outside a game's folder that names one.

pub mod cards;
pub mod cat;
pub mod number;

use bevy::prelude::*;

use crate::{catalogue::Game, share::night::Leg};

/// In the order of the menu.
pub static ALL: &[&Game] = &[&cat::GAME, &cards::GAME, &number::GAME];

/// The Witching Hour. Every player's past nights are scored from this, so it is permanent.
pub static NIGHTLY: [Leg; 3] = [
    Leg {
        mode: "cat:hard",
        picture: "cat-smug",
        points: |outcome| outcome.score.saturating_mul(4),
    },
    Leg {
        mode: "cards:stakes",
        picture: "witch",
        points: |outcome| outcome.score.saturating_mul(3),
    },
    Leg {
        mode: "number:liar",
        picture: "ghost-laugh",
        points: |outcome| match outcome.tallies.get("spare") {
            Some(&spare) if outcome.score > 0 => 60 + 20 * spare.clamp(0, 6) as i32,
            _ => 0,
        },
    },
];

pub fn plugin(app: &mut App) {
    for game in ALL {
        (game.plugin)(app);
    }
}
