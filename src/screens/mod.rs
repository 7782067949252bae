//! The screens, one to a file. Each is a view, and what its buttons do.

pub mod calendar;
pub mod chrome;
pub mod confirm;
mod controls;
mod counter;
mod credits;
mod dates;
mod dropped;
mod face;
mod feedback;
mod fitting_room;
pub mod host;
mod household;
mod keyboard;
mod language;
mod leaderboard;
mod menu;
mod more;
pub mod moving;
mod night;
mod night_streak;
pub mod packs;
pub mod pick_player;
pub mod play;
mod players;
mod quit;
mod replays;
mod rules;
mod settings;
mod share;
mod text_entry;
mod wardrobe;
mod watch;

use bevy::prelude::*;

use crate::{
    audio::Soundtrack,
    navigation::{History, Phase, Screen},
    profile::{DiskThread, Preferences, Records},
    session::{Catalogue, Session},
    stage::Backdrop,
    ui::{Present, PresentSystems},
};

pub fn plugin(app: &mut App) {
    app.add_plugins((menu::plugin, play::plugin, rules::plugin, watch::plugin, share::plugin))
        .add_plugins((leaderboard::plugin, night::plugin, calendar::plugin, wardrobe::plugin))
        .add_plugins((players::plugin, settings::plugin, controls::plugin, more::plugin))
        .add_plugins((feedback::plugin, credits::plugin, text_entry::plugin, confirm::plugin))
        .add_plugins((
            quit::plugin,
            replays::plugin,
            counter::plugin,
            dropped::plugin,
            face::plugin,
        ))
        .add_plugins((household::plugin, moving::plugin, packs::plugin, pick_player::plugin))
        .add_plugins((host::plugin, language::plugin))
        .add_systems(OnEnter(Screen::Menu), |records: Res<Records>, disk: Res<DiskThread>| {
            records.refresh(&disk)
        })
        .add_systems(Present, set_scene.in_set(PresentSystems::Views));
}

/// A screen opened from a game stays in that game's scene, with its music.
fn set_scene(
    (screen, phase): (Res<State<Screen>>, Option<Res<State<Phase>>>),
    history: Res<History>,
    (session, catalogue, preferences): (Res<Session>, Res<Catalogue>, Res<Preferences>),
    mut backdrop: ResMut<Backdrop>,
    mut soundtrack: ResMut<Soundtrack>,
) {
    let phase = phase.map(|phase| **phase);
    let beneath = phase.or(history.phase());
    let game =
        (beneath.is_some() || *screen == Screen::Watch).then_some(session.setup.listing.game);
    let lit = matches!(**screen, Screen::Menu | Screen::Watch)
        || matches!(phase, Some(Phase::CountIn | Phase::Running | Phase::Ending));
    backdrop.set_if_neq(Backdrop {
        sprite: game.map_or(preferences.wears("sky"), |_| catalogue.on_show(&session).backdrop),
        dimmed: !lit,
    });
    soundtrack.set_if_neq(Soundtrack {
        track: game.map_or("menu", |game| game.music),
        ducked: matches!(beneath, Some(Phase::Paused | Phase::Result)),
    });
}
