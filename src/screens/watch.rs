//! A replay, on the game's ordinary board.

use super::{
    chrome::{Chrome, centred, footer},
    host_views::HostView,
    play::{board_area, hud::Hud},
    share,
};
use crate::{
    prelude::*,
    session::{self, Watching},
    share::Replay,
    store::{Name, RoundId},
    ui::Inert,
};

pub fn page(
    chrome: Chrome,
    mut hud: Hud,
    watching: Res<Watching>,
    records: Res<Records>,
) -> Widget {
    let toggle_pause = run(|mut watching: ResMut<Watching>| watching.paused ^= true);
    let lead = match (hud.session.round().is_over(), watching.paused) {
        (true, _) => button(t!("watch-again"), run(Watching::rewind)),
        (false, true) => button(t!("resume"), toggle_pause),
        (false, false) => button(t!("pause"), toggle_pause),
    };
    let double = run(|mut watching: ResMut<Watching>| watching.doubled ^= true);
    let save = run(|watching: Res<Watching>, disk: Res<DiskThread>| {
        share::save(&disk, watching.replay.clone())
    });
    let namesake = records.player_called(&watching.replay.player);
    // With large text in a narrow window, the name needs the whole line.
    let namesake = namesake.filter(|_| chrome.theme.ems_across() > 30.);
    let (player, score) = (watching.replay.player.as_str(), watching.replay.score);
    let by = text(t!("watch-by", player = player, score = score)).introduces();
    let face = namesake.map(|player| chrome.faces.of(player.id).small());
    let by = plaque().child(face).child(by.style(|node| node.flex_shrink = 1.));
    let bar = footer([
        by,
        lead.key("play or pause").first(true),
        icon_button(sprites::ICON_FAST, t!("watch-double"), double).chosen(watching.doubled),
    ]);
    let skip = watching.replay.steps.iter().any(|step| step.is_between_parts()).then(|| {
        icon_button(sprites::ICON_RIGHT, t!("watch-skip"), run(Watching::skip))
            .enabled(!hud.session.round().is_over())
    });
    let bar = bar
        .gap(2.)
        .child(skip)
        .children([button(t!("watch-save"), save), chrome.way_out(t!("back"), run(go_back))]);
    let board = hud.views.take(HostView::Between).unwrap_or_else(board_area).with(Inert);
    let saved = chrome.status().map(|status| {
        row()
            .covering()
            .style(|node| node.align_items = AlignItems::End)
            .child(plaque().child(status.style(|node| node.flex_shrink = 1.)))
    });
    chrome.window().children([hud.view(None), centred(board).child(saved), bar])
}

pub fn this_round(world: &mut World) {
    session::watch(replay_of_this_round(world), world);
}

pub fn replay_of_this_round(world: &World) -> Result<Replay, String> {
    let (session, player) = (world.resource::<Session>(), world.resource::<CurrentPlayer>());
    let rulebook = world.resource::<Catalogue>().rulebook();
    Replay::of(session.final_record(), &player.name, &rulebook)
}

pub fn stored_round(id: RoundId, player: Name) -> Callback {
    session::load_and_watch(move |storage, rulebook| {
        let record = storage.store.round(id).map_err(|fault| fault.to_string())?;
        let record = record.ok_or(t!("watch-gone"))?;
        Replay::of(record, &player, rulebook)
    })
}
