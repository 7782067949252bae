//! The page behind the gate, where the owner silences the show, clears the board or leaves.

use std::{fs, path::PathBuf};

use super::{entrance, tonight};
use crate::{
    prelude::*,
    screens::{chrome::Chrome, quit::quit},
    store::{Fault, Folders, Store},
};

pub fn plugin(app: &mut App) {
    app.add_page(Screen::Owner, page);
}

/// Says whether the show is silent. It is kept as an empty file beside the visitors' store, since
/// the household's settings are never written to.
#[derive(Resource, Default)]
pub struct SilentShow(pub bool);

impl SilentShow {
    pub fn load(folders: &Folders) -> Self {
        Self(Self::file(folders).exists())
    }

    fn file(folders: &Folders) -> PathBuf {
        folders.data.join("silent-show")
    }
}

fn page(chrome: Chrome, silent: Res<SilentShow>) -> Widget {
    let (title, warning) = (t!("porch-clear"), t!("porch-clear-question"));
    let clear = Question::new(title, warning, t!("porch-clear-yes"), run(clear_board)).ask();
    let buttons = [
        (sprites::ICON_TROPHY, t!("porch-clear"), clear),
        (sprites::ICON_LOCK, t!("porch-leave"), Callback::new(entrance::leave)),
        (sprites::ICON_DOOR, t!("quit"), run(quit)),
    ];
    let buttons = buttons.map(|(icon, label, on_press)| {
        let words = text(&*label).left().grow();
        blank_button(label.id, label)
            .on_press(on_press)
            .full_width()
            .children([sprite(icon), words])
    });
    let sound = switch(t!("porch-show-sound"), !silent.0, run(toggle_sound));
    chrome.page(t!("porch"), 32., [list([sound].into_iter().chain(buttons))], [])
}

fn toggle_sound(mut silent: ResMut<SilentShow>, disk: Res<DiskThread>) {
    silent.0 ^= true;
    let is_silent = silent.0;
    disk.ask(
        move |storage| {
            let file = SilentShow::file(&storage.folders);
            let saved = if is_silent { fs::write(&file, "") } else { fs::remove_file(&file) };
            saved.err().filter(|_| file.exists() != is_silent).map(|error| (file, error))
        },
        |failure, world| {
            if let Some((file, error)) = failure {
                let (path, cause) = (file.display().to_string(), Fault::from(error).to_string());
                set_status(world, t!("settings-unsaved", path = path, cause = cause));
            }
        },
    );
}

fn clear_board(disk: Res<DiskThread>, mut navigator: Navigator) {
    navigator.back();
    disk.ask(
        |storage| {
            remove_everyone(&mut storage.store).map(|()| entrance::nobody(&mut storage.store))
        },
        |cleared, world| match cleared {
            // A slow disk may answer after porch mode has ended.
            _ if !world.contains_resource::<entrance::Household>() => {}
            Ok(nobody) => {
                nobody.apply(world);
                run(tonight::refresh).call(world);
                set_status(world, t!("porch-cleared"));
            }
            Err(why) => set_status(world, why),
        },
    );
}

fn remove_everyone(store: &mut Store) -> Result<(), String> {
    let players = store.players().map_err(|fault| fault.to_string())?;
    players.iter().try_for_each(|player| store.remove_player(player.id))
}
