//! A result's challenge code, and its replay as a file.

use super::{chrome::Chrome, replays};
use crate::{
    navigation::Status,
    prelude::*,
    session::RoundSetup,
    share::{Challenge, Replay},
    store::write_new,
    system_request::SystemRequest,
};

pub fn page(chrome: Chrome, session: Res<Session>) -> Widget {
    let RoundSetup { listing, rules, seed, .. } = session.setup;
    let to_beat = session.round().outcome().score;
    let code = Challenge { rules, seed, to_beat }.to_string();
    let groups = code
        .split('-')
        .map(|group| plaque().child(words(group, TextStyle::Code).ink(Ink::Orange).one_line()));
    let body = list([
        sprite(listing.info.picture),
        text(t!("share-about", score = to_beat)).introduces(),
        row().wrapping().children(groups).says(t!("share-code", code = code.as_str())).introduces(),
        note(t!("share-where")),
    ]);
    let buttons = [
        primary(t!("share-copy"), Callback::write(SystemRequest::Copy(code))),
        button(t!("share-save"), run(save_this_round)),
    ];
    chrome.page(t!("share"), 44., [body], buttons)
}

fn save_this_round(
    session: Res<Session>,
    player: Res<CurrentPlayer>,
    catalogue: Res<Catalogue>,
    disk: Res<DiskThread>,
    mut status: ResMut<Status>,
) {
    match Replay::of(session.final_record(), &player.name, &catalogue.rulebook()) {
        Ok(replay) => save(&disk, replay),
        Err(why) => status.0 = t!("share-refused", cause = why).into(),
    }
}

pub fn save(disk: &DiskThread, replay: Replay) {
    disk.ask(
        move |storage| {
            let folder = storage.folders.data.join(replays::FOLDER);
            match write_new(&folder, &replay.file_stem(), Replay::EXTENSION, &replay.to_json()) {
                Ok(path) => t!("saved-as", path = path.display().to_string()),
                Err(why) => {
                    t!(
                        "not-saved-in",
                        folder = folder.display().to_string(),
                        cause = why.kind().to_string()
                    )
                }
            }
        },
        |status, world| set_status(world, status),
    );
}
