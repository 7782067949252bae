//! A replay, on the game's ordinary board.

use bevy::prelude::*;

use super::{
    chrome::{Chrome, centred},
    play::hud::Hud,
    share,
};
use crate::{
    keeper::{Keeper, Profile},
    navigation::{Screen, go_back},
    session::{self, Board, Session, Watching},
    share::Replay,
    store::{Name, RoundId},
    ui::{AddPage, Deed, Widget, kit::*, run},
};

pub fn plugin(app: &mut App) {
    app.add_page(Screen::Watch, watch);
}

fn watch(
    chrome: Chrome,
    hud: Hud,
    mut board: ResMut<Board>,
    watching: If<Res<Watching>>,
) -> Widget {
    let toggle_pause = run(|mut watching: ResMut<Watching>| watching.paused ^= true);
    let lead = match (hud.session.round.is_over(), watching.paused) {
        (true, _) => button("Watch again", run(Watching::rewind)),
        (false, true) => button("Resume", toggle_pause),
        (false, false) => button("Pause", toggle_pause),
    };
    let double = run(|mut watching: ResMut<Watching>| watching.doubled ^= true);
    let save = run(|watching: Res<Watching>, keeper: Res<Keeper>| {
        share::save(&keeper, watching.replay.clone())
    });
    let by = plaque().child(text(format!(
        "{}: {}",
        watching.replay.player.as_str(),
        watching.replay.score
    )));
    let bar = row().key("footer").gap(2.).wrapping().children([
        by,
        lead.key("play or pause").first(true),
        icon_button("icon-fast", "Double speed", double).chosen(watching.doubled),
        button("Save", save),
        chrome.way_out("Back", run(go_back)),
    ]);
    let board = board.0.take().unwrap_or_default().inert();
    let saved = chrome.status().map(|status| {
        row()
            .covering()
            .style(|node| node.align_items = AlignItems::End)
            .child(plaque().child(status.style(|node| node.flex_shrink = 1.)))
    });
    chrome.window().children([hud.view(None), centred(board).child(saved), bar])
}

pub fn this_round(session: Res<Session>, profile: Res<Profile>, mut commands: Commands) {
    let replay =
        Replay::of(session.final_record(), &profile.player.name).map_err(|why| why.to_string());
    commands.queue(|world: &mut World| session::watch(replay, world));
}

pub fn stored_round(id: RoundId, player: Name) -> Deed {
    Deed::new(move |world| {
        let player = player.clone();
        let find = move |files: &mut crate::keeper::Files| {
            let record = files.store.round(id).ok_or("it is no longer stored")?;
            Replay::of(record, &player).map_err(|why| why.to_string())
        };
        world.resource::<Keeper>().ask(find, session::watch);
    })
}
