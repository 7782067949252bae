//! What Number?: find the ghost's secret.

mod controls;
mod feedback;
pub mod rules;
pub mod terminal;
mod view;

use bevy::prelude::*;

use crate::{catalogue::Game, navigation::Phase, session::AddBoard};

pub static GAME: Game = Game {
    id: "number",
    title: "What Number?",
    modes: rules::MODES,
    actions: &[],
    hint: controls::hint,
    poster: view::poster,
    cabinet: "cabinet-number",
    scene: "scene-number",
    music: "number",
    plugin,
};

fn plugin(app: &mut App) {
    app.init_resource::<controls::Slate>()
        .add_systems(OnEnter(Phase::Running), |mut slate: ResMut<controls::Slate>| {
            *slate = default()
        })
        .add_board::<rules::Seance, _, _>(view::board, feedback::react);
}
