//! Export and import, to take the arcade to another computer. Players know it as Moving house.

use std::path::PathBuf;

use super::{chrome::Chrome, import};
use crate::{prelude::*, system_request::SystemRequest};

pub fn plugin(app: &mut App) {
    app.add_page(Screen::Transfer, transfer);
}

fn transfer(chrome: Chrome, progress: Res<import::Progress>) -> Widget {
    let under_way = progress.0.map(|percent| {
        column().children([
            text(t!("import-progress", percent = percent)),
            bar(120., f32::from(percent) / 100., false),
        ])
    });
    let rows = [chrome.cat(sprites::CAT_SMUG, 2), text(t!("moving-about")).introduces()];
    let buttons = [
        (sprites::ICON_SHARE, t!("export"), SystemRequest::ChooseExport),
        (sprites::ICON_FOLDER, t!("import"), SystemRequest::ChooseImport),
    ];
    let buttons = buttons.map(|(icon, label, request)| {
        labelled_icon_button(icon, label, Callback::write(request)).enabled(progress.0.is_none())
    });
    chrome.page(t!("moving"), 38., [list(rows.into_iter().chain(under_way))], buttons)
}

/// Shows good news as the status, and bad news as a notice.
pub(super) fn tell(outcome: Result<String, String>, world: &mut World) {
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
