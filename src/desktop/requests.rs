//! Answers requests for the clipboard, the browser, the file manager and the file chooser.

use std::path::PathBuf;

use bevy::{clipboard::Clipboard, ecs::system::NonSendMarker, prelude::*, tasks::block_on};
use rfd::{AsyncFileDialog, FileHandle};

use crate::{
    input::{Device, Input, InputEvent, InputQueue},
    navigation::{Status, set_status},
    profile::Replies,
    screens::{import, packs, transfer},
    session,
    share::{Replay, pack::Pack},
    system_request::SystemRequest,
    text::{Phrase, t},
};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, answer_requests);
}

/// Answers each request on the main thread, where macOS insists that a chooser is opened.
fn answer_requests(
    mut requests: MessageReader<SystemRequest>,
    mut clipboard: ResMut<Clipboard>,
    (mut inputs, mut status): (ResMut<InputQueue>, ResMut<Status>),
    replies: Res<Replies>,
    _: NonSendMarker,
) {
    for request in requests.read().cloned() {
        match request {
            SystemRequest::Copy(text) => {
                status.0 = match clipboard.set_text(text) {
                    Ok(()) => t!("copied"),
                    Err(why) => t!("not-copied", cause = why.to_string()),
                }
                .into();
            }
            SystemRequest::Paste => match clipboard.fetch_text().poll_result() {
                Some(Ok(text)) => inputs
                    .push_back(Input { device: Device::Keyboard, event: InputEvent::Text(text) }),
                _ => status.0 = t!("nothing-to-paste").into(),
            },
            SystemRequest::Open(target) => replies.in_background(
                move || match open::that_detached(&target) {
                    Ok(()) => t!("opened"),
                    Err(_) => t!("not-opened", target = target.display().to_string()),
                },
                |status, world| set_status(world, status),
            ),
            SystemRequest::ChooseReplay => {
                let chooser =
                    AsyncFileDialog::new().add_filter(t!("replays-title"), &[Replay::EXTENSION]);
                await_file(chooser.pick_file(), &replies, nothing_opened, |path, world| {
                    session::watch_file(path).call(world)
                });
            }
            SystemRequest::ChoosePack => {
                let chooser = AsyncFileDialog::new().add_filter(t!("packs"), &[Pack::EXTENSION]);
                await_file(chooser.pick_file(), &replies, nothing_opened, packs::install);
            }
            SystemRequest::ChooseImport => {
                let chooser = AsyncFileDialog::new().add_filter(t!("moving-files"), &["db"]);
                await_file(chooser.pick_file(), &replies, nothing_opened, import::offer);
            }
            SystemRequest::ChooseExport => {
                let name =
                    jiff::Zoned::now().strftime("black-cat-arcade-%Y-%m-%d-%H%M.db").to_string();
                let chooser = AsyncFileDialog::new().add_filter(t!("moving-files"), &["db"]);
                await_file(
                    chooser.set_file_name(name).save_file(),
                    &replies,
                    nothing_chosen,
                    transfer::export,
                );
            }
        }
    }
}

fn await_file(
    chooser: impl Future<Output = Option<FileHandle>> + Send + 'static,
    replies: &Replies,
    otherwise: fn() -> Phrase,
    then: fn(PathBuf, &mut World),
) {
    replies.in_background(
        || block_on(chooser),
        move |file, world| match file {
            Some(file) => then(file.path().into(), world),
            None => set_status(world, otherwise()),
        },
    );
}

fn nothing_chosen() -> Phrase {
    t!("nothing-chosen")
}

/// Also suggests dropping the file, except under Wayland, where winit reports no drops.
fn nothing_opened() -> Phrase {
    match super::display::is_wayland() {
        true => nothing_chosen(),
        false => t!("or-drop-file", status = nothing_chosen().text),
    }
}
