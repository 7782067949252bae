//! Adding and removing prize packs.

use std::path::PathBuf;

use bevy::prelude::*;

use super::{
    chrome::Chrome,
    confirm::{self, Question},
};
use crate::{
    navigation::{Screen, go_back, open, set_status},
    profile::{
        DiskThread, Notices,
        packs::{self, Packs, Stocked},
    },
    store::Folders,
    system_request::SystemRequest,
    text::{Phrase, t},
    ui::{AddPage, Callback, Widget, kit::*, run},
};

pub fn plugin(app: &mut App) {
    app.add_page(Screen::Packs, page);
}

fn page(chrome: Chrome, packs: Res<Packs>) -> Widget {
    let rows = [chrome.cat("cat-smug", 2), note(t!("packs-about")).introduces()];
    let rows = rows.into_iter().chain(packs.iter().map(entry));
    let choose = Callback::write(SystemRequest::ChoosePack);
    let add = labelled_icon_button("icon-folder", t!("pack-add"), choose);
    chrome.page(t!("packs"), 38., [list(rows)], [add.first(true)])
}

fn entry(pack: &Stocked) -> Widget {
    let (id, name) = (pack.id.clone(), pack.name.as_str());
    let remove = confirm::ask(Question {
        title: t!("players-remove-title"),
        text: t!("pack-remove-question", name = name),
        yes: t!("players-remove"),
        on_yes: Callback::new(move |world| {
            let id = id.clone();
            run(go_back).call(world);
            change(move |folders| packs::remove(&id, folders), world);
        }),
    });
    let about = text(t!("pack-entry", name = name, looks = pack.prizes.len())).left().grow();
    let remove = button(t!("players-remove"), remove).key(format!("pack {}", pack.id)).detail(name);
    setting_line().children([about, remove])
}

pub fn install(path: PathBuf, world: &mut World) {
    change(move |folders| packs::install(&path, folders), world);
}

fn change(
    work: impl FnOnce(&Folders) -> Result<Phrase, Phrase> + Send + 'static,
    world: &mut World,
) {
    world.resource::<DiskThread>().ask(
        |storage| work(&storage.folders).map(|news| (news, packs::installed(&storage.folders))),
        |done, world| match done {
            Ok((news, installed)) => {
                packs::stock(installed, world);
                // The menu has no line for news, so a pack dropped there is shown off.
                if *world.resource::<State<Screen>>() == Screen::Menu {
                    open(Screen::Counter).call(world);
                }
                set_status(world, news);
            }
            Err(why) => world.resource_mut::<Notices>().post(why),
        },
    );
}
