//! The page on which prize packs are added and removed.

use std::path::PathBuf;

use super::chrome::Chrome;
use crate::{
    prelude::*,
    progress::packs::{self, Packs, Stocked},
    store::Folders,
    system_request::SystemRequest,
};

pub fn page(chrome: Chrome, packs: Res<Packs>) -> Widget {
    let rows = [chrome.cat(sprites::CAT_SMUG, 2), note(t!("packs-about")).introduces()];
    let rows = rows
        .into_iter()
        .chain(packs.unusable.iter().map(|id| unusable_entry(id)))
        .chain(packs.usable.iter().map(entry));
    let choose = Callback::write(SystemRequest::ChoosePack);
    let add = labelled_icon_button(sprites::ICON_FOLDER, t!("pack-add"), choose);
    chrome.page(t!("packs"), 38., [list(rows)], [add.first(true)])
}

fn entry(pack: &Stocked) -> Widget {
    let name = pack.name.as_str();
    let about = text(t!("pack-entry", name = name, looks = pack.prizes.len())).left().grow();
    let remove = remove_button(&pack.id, t!("pack-remove-question", name = name));
    setting_line().children([about, remove.detail(name)])
}

/// Lists a pack that cannot be read. It goes by its id, since its name is inside it.
fn unusable_entry(id: &str) -> Widget {
    let about = t!("pack-unusable", id = id);
    let remove = remove_button(id, t!("pack-unusable-question", id = id)).detail(&*about);
    setting_line().children([sprite(sprites::ICON_WARNING), text(about).left().grow(), remove])
}

fn remove_button(id: &str, question: Phrase) -> Widget {
    let (key, id) = (format!("pack {id}"), id.to_owned());
    let remove = Callback::new(move |world| {
        let id = id.clone();
        run(go_back).call(world);
        change(move |folders| packs::remove(&id, folders), world);
    });
    let remove =
        Question::new(t!("players-remove-title"), question, t!("players-remove"), remove).ask();
    button(t!("players-remove"), remove).key(key)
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
                    open(Screen::Wardrobe).call(world);
                }
                set_status(world, news);
            }
            Err(why) => world.resource_mut::<Notices>().post(why),
        },
    );
}
