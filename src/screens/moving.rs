//! Export and import, to take the arcade to another computer.

use std::path::PathBuf;

use bevy::prelude::*;

use super::{
    chrome::Chrome,
    confirm::{self, Question},
};
use crate::{
    navigation::{History, Screen, go_back, set_status},
    profile::{CurrentPlayer, DiskThread, Notices, SignIn},
    store::{Additions, Import},
    system_request::SystemRequest,
    text::t,
    ui::{AddPage, Callback, Widget, kit::*, run},
};

pub fn plugin(app: &mut App) {
    app.init_resource::<Progress>().add_page(Screen::Moving, moving);
}

/// Of an import that is under way, in percent.
#[derive(Resource, Default)]
struct Progress(Option<u8>);

fn moving(chrome: Chrome, progress: Res<Progress>) -> Widget {
    let under_way = progress.0.map(|percent| {
        column().children([
            text(t!("import-progress", percent = percent)),
            bar(120., f32::from(percent) / 100., false),
        ])
    });
    let rows = [chrome.cat("cat-smug", 2), text(t!("moving-about")).introduces()];
    let buttons = [
        labelled_icon_button(
            "icon-share",
            t!("export"),
            Callback::write(SystemRequest::ChooseExport),
        ),
        labelled_icon_button(
            "icon-folder",
            t!("import"),
            Callback::write(SystemRequest::ChooseImport),
        ),
    ];
    let buttons = buttons.map(|button| button.enabled(progress.0.is_none()));
    chrome.page(t!("moving"), 38., [list(rows.into_iter().chain(under_way))], buttons)
}

fn tell(outcome: Result<String, String>, world: &mut World) {
    set_status(world, outcome.as_deref().unwrap_or_default());
    if let Err(why) = outcome {
        world.resource_mut::<Notices>().post(why);
    }
}

pub fn export(path: PathBuf, world: &mut World) {
    let done = t!("export-done", path = path.display().to_string()).text;
    world
        .resource::<DiskThread>()
        .ask(move |storage| storage.store.replace_copy(&path).map(|()| done), tell);
}

/// Says what the file would add, and asks.
pub fn offer_import(path: PathBuf, world: &mut World) {
    set_status(world, t!("import-checking"));
    let (asked_at, on_yes) = (world.resource::<History>().moves, import(path.clone()));
    world.resource::<DiskThread>().ask(
        move |storage| storage.store.preview(&Import::open(&path)?),
        move |additions, world| match additions {
            Ok(_) if world.resource::<History>().moves != asked_at => {}
            Ok(additions) if additions != Additions::default() => {
                let (title, text, yes) = (t!("import-title"), additions.in_words(), t!("import"));
                confirm::offer("cat-cheer", Question { title, text, yes, on_yes }).call(world);
            }
            other => tell(other.map(|nothing| nothing.in_words().text), world),
        },
    );
}

fn import(path: PathBuf) -> Callback {
    Callback::new(move |world| {
        run(go_back).call(world);
        world.insert_resource(Progress(Some(0)));
        let (path, player) = (path.clone(), (**world.resource::<CurrentPlayer>()).clone());
        world.resource::<DiskThread>().ask(
            move |storage| {
                let show = storage
                    .progress(|percent, world| world.insert_resource(Progress(Some(percent))));
                storage.store.import(&Import::open(&path)?, show)?;
                // Their name may be among what has changed.
                let renamed = storage
                    .store
                    .players()
                    .ok()
                    .into_iter()
                    .flatten()
                    .find(|it| it.id == player.id);
                Ok(SignIn::load(&mut storage.store, renamed.unwrap_or(player)))
            },
            |sign_in: Result<SignIn, String>, world| {
                world.insert_resource(Progress(None));
                let done = sign_in.map(|sign_in| sign_in.apply(world));
                tell(done.map(|()| t!("import-done").text), world);
            },
        );
    })
}
