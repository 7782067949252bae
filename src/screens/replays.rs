//! The replays that have been saved here, and the way to any other.

use std::{io, path::Path};

use super::chrome::Chrome;
use crate::{prelude::*, round::Rulebook, session, share::Replay, system_request::SystemRequest};

pub const FOLDER: &str = "replays";
/// Only this many are listed, since each is played back first. Older ones can still be chosen as
/// files.
const MOST_LISTED: usize = 40;

pub fn plugin(app: &mut App) {
    app.init_resource::<SavedReplays>()
        .add_page(Screen::Replays, replays)
        .add_systems(OnEnter(Screen::Replays), fetch);
}

/// Holds the saved replays, newest first, each under its file's name. It is `None` until the disk
/// answers.
#[derive(Resource, Default)]
struct SavedReplays(Option<io::Result<Vec<Listed>>>);

type Listed = (String, Result<Replay, String>);

fn fetch(disk: Res<DiskThread>, catalogue: Res<Catalogue>) {
    let rulebook = catalogue.rulebook();
    disk.ask(
        move |storage| read_folder(&storage.folders.data.join(FOLDER), &rulebook),
        |found, world| world.insert_resource(SavedReplays(Some(found))),
    );
}

fn read_folder(folder: &Path, rulebook: &Rulebook) -> io::Result<Vec<Listed>> {
    if !folder.try_exists()? {
        return Ok(Vec::new());
    }
    let mut files = folder.read_dir()?.collect::<io::Result<Vec<_>>>()?;
    files.retain(|file| {
        file.path().extension().is_some_and(|it| it.eq_ignore_ascii_case(Replay::EXTENSION))
    });
    files.sort_by_cached_key(|file| file.metadata().and_then(|it| it.modified()).ok());
    let read = |file: &std::fs::DirEntry| {
        (file.file_name().display().to_string(), Replay::read(&file.path(), rulebook))
    };
    Ok(files.iter().rev().take(MOST_LISTED).map(read).collect())
}

fn replays(
    chrome: Chrome,
    saved: Res<SavedReplays>,
    (catalogue, records): (Res<Catalogue>, Res<Records>),
) -> Widget {
    let entry = |(file, replay): &Listed| {
        let wanted = replay.clone();
        let watch = Callback::new(move |world| session::watch(wanted.clone(), world));
        let listing = replay.as_ref().ok().and_then(|it| catalogue.listing(it.rules.mode.id));
        let (Ok(replay), Some(listing)) = (replay, listing) else {
            return line(false)
                .pressable(file, file)
                .on_press(watch)
                .children([sprite(sprites::ICON_WARNING), note(file).left().grow()]);
        };
        let (player, title) = (replay.player.as_str(), listing.title());
        let face = records.player_called(&replay.player).map(|it| chrome.faces.of(it.id).small());
        let by = row().full_width().child(face).child(text(player).left().grow());
        let name = t!("replays-entry", player = player, mode = &*title, score = replay.score);
        line(false).pressable(file, name).on_press(watch).children([
            sprite(listing.info.picture),
            column().gap(0.).grow().children([by, note(title).full_width().left()]),
            words(replay.score.to_string(), TextStyle::Heading).ink(Ink::Blue).one_line(),
            sprite(sprites::ICON_PLAY),
        ])
    };
    let rows = match &saved.0 {
        None => Vec::new(),
        Some(Err(error)) => vec![
            text(t!("replays-unreadable", cause = error.kind().to_string()))
                .ink(Ink::Red)
                .introduces(),
        ],
        Some(Ok(found)) if found.is_empty() => {
            vec![chrome.cat(sprites::CAT_ASLEEP, 4), note(t!("replays-none")).introduces()]
        }
        Some(Ok(found)) => found.iter().map(entry).collect(),
    };
    let choose = labelled_icon_button(
        sprites::ICON_FOLDER,
        t!("replays-choose"),
        Callback::write(SystemRequest::ChooseReplay),
    );
    // The page gets a new key once the list is in, so that the focus starts on the list.
    chrome.page(t!("replays-title"), 40., [list(rows)], [choose]).key(saved.0.is_some())
}
