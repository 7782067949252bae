//! Higher or Lower: call the next card.

mod controls;
mod faces;
mod feedback;
pub mod rules;
mod strips;
mod view;

use bevy::prelude::*;

use crate::{catalogue::Game, session::AddBoard};

pub static GAME: Game = Game {
    id: "cards",
    title: "Higher or Lower",
    modes: rules::MODES,
    actions: &[&controls::HIGHER, &controls::LOWER, &controls::BANK],
    hint: controls::hint,
    poster: view::poster,
    cabinet: "cabinet-cards",
    scene: "scene-cards",
    music: "cards",
    plugin,
};

fn plugin(app: &mut App) {
    app.add_board::<rules::Table, _, _>(view::board, feedback::react);
}
