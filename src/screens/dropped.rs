//! Files that are dropped on the window.

use super::{import, packs};
use crate::{prelude::*, session, share::pack::Pack};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, open_dropped_files);
}

fn open_dropped_files(
    mut drops: MessageReader<FileDragAndDrop>,
    screen: Res<State<Screen>>,
    mut commands: Commands,
) {
    for drop in drops.read() {
        let FileDragAndDrop::DroppedFile { path_buf, .. } = drop else { continue };
        let (path, screen) = (path_buf.clone(), **screen);
        let is_zip = path.extension().is_some_and(|it| it.eq_ignore_ascii_case(Pack::EXTENSION));
        commands.queue(move |world: &mut World| match screen {
            Screen::Transfer => import::offer(path, world),
            _ if is_zip || screen == Screen::Packs => packs::install(path, world),
            _ => session::watch_file(path).call(world),
        });
    }
}
