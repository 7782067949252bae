//! A result's challenge code, and its replay as a file.

use std::path::{Path, PathBuf};

use super::{chrome::Chrome, replays, watch};
use crate::{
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
        button(t!("share-save"), Callback::new(save_this_round)),
    ];
    chrome.page(t!("share"), 44., [body], buttons)
}

fn save_this_round(world: &mut World) {
    match watch::replay_of_this_round(world) {
        Ok(replay) => save(world.resource(), replay),
        Err(why) => set_status(world, t!("share-refused", cause = why)),
    }
}

pub fn save(disk: &DiskThread, replay: Replay) {
    disk.ask(
        move |storage| {
            let folder = storage.folders.data.join(replays::FOLDER);
            write_file(&folder, &replay.file_stem(), Replay::EXTENSION, &replay.to_json())
        },
        |saved, world| match saved {
            Ok(path) => set_status(world, t!("saved-as", path = path.display().to_string())),
            Err(why) => set_status(world, why),
        },
    );
}

/// Writes a new file, or returns the words that tell the player why it could not.
pub fn write_file(folder: &Path, stem: &str, kind: &str, text: &str) -> Result<PathBuf, Phrase> {
    write_new(folder, stem, kind, text).map_err(|why| {
        t!("not-saved-in", folder = folder.display().to_string(), cause = why.kind().to_string())
    })
}
