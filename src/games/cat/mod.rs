//! Catch the Black Cat: swipe each cat before it hides.

mod controls;
mod feedback;
pub mod rules;
mod view;

use bevy::prelude::*;

use crate::{catalogue::Game, session::AddBoard};

pub static GAME: Game = Game {
    id: "cat",
    title: "Catch the Black Cat",
    modes: rules::MODES,
    actions: &controls::ACTIONS,
    hint: controls::hint,
    poster: view::poster,
    cabinet: "cabinet-cat",
    scene: "scene-cat",
    music: "cat",
    plugin,
};

fn plugin(app: &mut App) {
    app.add_board::<rules::Patch, _, _>(
        view::board,
        (feedback::react, feedback::tick_last_seconds),
    );
}
