//! The screens, one to a file. Each is a view, and the deeds of its buttons.

mod calendar;
mod chrome;
mod confirm;
mod controls;
mod credits;
mod entry;
mod feedback;
mod keyboard;
mod leaderboard;
mod menu;
mod more;
mod night;
mod play;
mod players;
mod rules;
mod settings;
mod share;
mod wardrobe;
mod watch;

use bevy::prelude::*;

use crate::{
    audio::Soundtrack,
    keeper::Profile,
    navigation::{Phase, Screen},
    session::Session,
    ui::{Draw, DrawSystems, Scenery},
};

pub fn plugin(app: &mut App) {
    app.add_plugins((menu::plugin, play::plugin, rules::plugin, watch::plugin, share::plugin))
        .add_plugins((leaderboard::plugin, night::plugin, calendar::plugin, wardrobe::plugin))
        .add_plugins((players::plugin, settings::plugin, controls::plugin, more::plugin))
        .add_plugins((feedback::plugin, credits::plugin, entry::plugin, confirm::plugin))
        .add_systems(Draw, set_scene.in_set(DrawSystems::Page));
}

/// A screen opened from a game stays in that game's scene, with its music.
fn set_scene(
    (screen, phase): (Res<State<Screen>>, Option<Res<State<Phase>>>),
    history: Res<crate::navigation::History>,
    (session, profile): (Res<Session>, Res<Profile>),
    mut scenery: ResMut<Scenery>,
    mut soundtrack: ResMut<Soundtrack>,
) {
    let phase = phase.map(|phase| **phase);
    let beneath = phase.or(history.phase());
    let game =
        (beneath.is_some() || *screen == Screen::Watch).then_some(session.ticket.listing.game);
    let lit = matches!(**screen, Screen::Menu | Screen::Watch)
        || matches!(phase, Some(Phase::CountIn | Phase::Running | Phase::Ending));
    scenery.set_if_neq(Scenery {
        sprite: game.map_or(profile.wears("sky"), |game| game.scene),
        dimmed: !lit,
    });
    soundtrack.set_if_neq(Soundtrack {
        track: game.map_or("menu", |game| game.music),
        ducked: matches!(beneath, Some(Phase::Paused | Phase::Result)),
    });
}
