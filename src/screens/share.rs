//! A result's challenge code, and its replay as a file.

use bevy::prelude::*;

use super::chrome::Chrome;
use crate::{
    errands::Errand,
    keeper::{Keeper, Profile},
    navigation::{Screen, Status, set_status},
    session::Session,
    share::{Challenge, Replay},
    store::write_new,
    ui::{AddPage, Ink, Voice, Widget, kit::*, run},
};

pub fn plugin(app: &mut App) {
    app.add_page(Screen::Share, share);
}

fn share(chrome: Chrome, session: Res<Session>, profile: Res<Profile>) -> Widget {
    let (listing, seed, to_beat) =
        (session.ticket.listing, session.ticket.seed, session.round.outcome().score);
    let code = Challenge { listing, seed, to_beat }.to_string();
    let groups = code
        .split('-')
        .map(|group| plaque().child(words(group, Voice::Code).ink(Ink::Orange).one_line()));
    let body = list([
        (listing.game.poster)(listing.mode, &chrome.ambience, &profile).key("poster").silent(),
        text(format!(
            "With this code a friend plays the very same round, and tries to beat your {to_beat}."
        )),
        row().wrapping().children(groups).says(format!("Code {code}")),
        note("They enter it under More, on the menu."),
    ]);
    let buttons = [
        primary("Copy code", Errand::Copy(code).deed()),
        button("Save replay", run(save_this_round)),
    ];
    chrome.page("Share", 44., [body], buttons)
}

fn save_this_round(
    session: Res<Session>,
    profile: Res<Profile>,
    keeper: Res<Keeper>,
    mut status: ResMut<Status>,
) {
    match Replay::of(session.final_record(), &profile.player.name) {
        Ok(replay) => save(&keeper, replay),
        Err(why) => status.0 = format!("This round cannot be saved as a replay: {why}."),
    }
}

pub fn save(keeper: &Keeper, replay: Replay) {
    keeper.ask(
        move |files| {
            let folder = files.folders.data.join("replays");
            match write_new(&folder, &replay.file_stem(), "replay", &replay.to_json()) {
                Ok(path) => format!("Saved as {}", path.display()),
                Err(why) => {
                    format!("It could not be saved in {}: {}.", folder.display(), why.kind())
                }
            }
        },
        |status, world| set_status(world, status),
    );
}
