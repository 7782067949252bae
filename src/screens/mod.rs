//! The screens, one to a file. Each is a view, and what its buttons do.

pub mod cabinets;
pub mod calendar;
pub mod chrome;
mod confirm;
mod controls;

mod credits;
mod dates;
mod dropped;
mod face;
mod feedback;
mod grown_ups;
pub mod host_views;
mod household;
pub mod import;
mod keyboard;
mod language;
mod leaderboard;
pub mod little_one;
mod menu;
mod more;
mod night;
mod night_standings;
mod night_streak;
pub mod packs;
pub mod pick_player;
pub mod play;
mod players;
pub mod quit;
mod replays;
pub mod rules;
mod settings;
mod share;
mod text_entry;
pub mod transfer;
mod wardrobe;
pub mod watch;

use crate::{
    audio::{Soundtrack, tunes},
    navigation::History,
    prelude::*,
    stage::Backdrop,
};

/// A screen that is only a view is listed here. One with state or systems has its own plugin.
pub fn plugin(app: &mut App) {
    app.add_page(Screen::Confirm, confirm::page)
        .add_page(Screen::Credits, credits::page)
        .add_page(Screen::Face, face::page)
        .add_page(Screen::Feedback, feedback::page)
        .add_page(Screen::Language, language::page)
        .add_page(Screen::More, more::page)
        .add_page(Screen::Packs, packs::page)
        .add_page(Screen::PickPlayer, pick_player::page)
        .add_page(Screen::Players, players::page)
        .add_page(Screen::Rules, rules::page)
        .add_page(Screen::Settings, settings::page)
        .add_page(Screen::Share, share::page)
        .add_page(Screen::Watch, watch::page)
        .add_plugins((calendar::plugin, controls::plugin, dropped::plugin, host_views::plugin))
        .add_plugins((household::plugin, import::plugin, leaderboard::plugin, night::plugin))
        .add_plugins((play::plugin, quit::plugin, replays::plugin, text_entry::plugin))
        .add_plugins((little_one::plugin, menu::plugin, transfer::plugin, wardrobe::plugin))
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
