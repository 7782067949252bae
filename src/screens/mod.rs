//! The screens, one to a file. Each is a view, and what its buttons do.

pub mod calendar;
pub mod chrome;
mod confirm;
mod controls;
mod counter;
mod credits;
mod dates;
mod dropped;
mod face;
mod feedback;
mod fitting_room;
pub mod host_views;
mod household;
pub mod import;
mod keyboard;
mod language;
mod leaderboard;
mod menu;
mod more;

mod night;
mod night_streak;
pub mod packs;
pub mod pick_player;
pub mod play;
mod players;
mod quit;
mod replays;
pub mod rules;
mod settings;
mod share;
mod text_entry;
pub mod transfer;
mod wardrobe;
mod watch;

use crate::{
    audio::{Soundtrack, tunes},
    navigation::History,
    prelude::*,
    stage::Backdrop,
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
        .add_plugins((household::plugin, transfer::plugin, packs::plugin, pick_player::plugin))
        .add_plugins((host_views::plugin, import::plugin, language::plugin))
        .add_systems(OnEnter(Screen::Menu), |records: Res<Records>, disk: Res<DiskThread>| {
            records.refresh(&disk)
        })
        .add_systems(Present, set_scene.in_set(PresentSystems::Views));
}

/// A screen opened from a game stays in that game's scene, with its music.
fn set_scene(
    (screen, phase): (Res<State<Screen>>, Option<Res<State<Phase>>>),
    history: Res<History>,
    (session, catalogue, outfit): (Res<Session>, Res<Catalogue>, Res<Outfit>),
    mut backdrop: ResMut<Backdrop>,
    mut soundtrack: ResMut<Soundtrack>,
) {
    let phase = phase.map(|phase| **phase);
    let beneath = phase.or(history.phase());
    let is_in_game =
        beneath.is_some() || *screen == Screen::Watch || history.times_beneath(Screen::Watch) > 0;
    let cabinet = is_in_game.then_some(session.setup.listing.cabinet);
    // A host's part has its own game's backdrop, and the host's music.
    let on_board = session.round().board().and_then(|board| catalogue.game(board.game()));
    let scene = cabinet.map(|cabinet| on_board.map_or(cabinet, |game| &game.cabinet));
    let lit = matches!(**screen, Screen::Menu | Screen::Watch)
        || matches!(phase, Some(Phase::CountIn | Phase::Running | Phase::Ending));
    backdrop.set_if_neq(Backdrop {
        sprite: scene.map_or(outfit.sky, |cabinet| cabinet.backdrop),
        dimmed: !lit,
    });
    soundtrack.set_if_neq(Soundtrack {
        track: cabinet.map_or(tunes::MENU, |cabinet| cabinet.music),
        ducked: matches!(beneath, Some(Phase::Paused | Phase::Result)),
    });
}
