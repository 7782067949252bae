//! The ways out of the window: the clipboard, new files, and the system's own programs.

use std::{
    ffi::OsString,
    fs::{self, File},
    io::{self, Write},
    path::{Path, PathBuf},
};

use bevy::{clipboard::Clipboard, prelude::*};

use crate::{keeper::Keeper, navigation::set_status, ui::Deed};

pub fn copy(text: String) -> Deed {
    Deed::new(move |world| {
        let status = match world.resource_mut::<Clipboard>().set_text(text.clone()) {
            Ok(()) => "Copied to the clipboard.".into(),
            Err(why) => format!("It could not be copied: {why}."),
        };
        set_status(world, status);
    })
}

/// How a link or a folder is handed to the system. Without it, nothing is opened.
#[derive(Resource)]
pub struct Opener(pub fn(&OsString) -> io::Result<()>);

pub fn open_outside(target: impl Into<OsString>) -> Deed {
    let target = target.into();
    Deed::new(move |world| {
        let Some(&Opener(open)) = world.get_resource() else { return };
        let target = target.clone();
        let attempt = move |_: &mut _| match open(&target) {
            Ok(()) => "Opened outside the game.".into(),
            Err(_) => format!("No program here opens {}", target.display()),
        };
        world.resource::<Keeper>().ask(attempt, |status: String, world| set_status(world, status));
    })
}

/// Never overwrites: a name that is taken gets a number.
pub fn write_new(folder: &Path, stem: &str, extension: &str, text: &str) -> io::Result<PathBuf> {
    fs::create_dir_all(folder)?;
    let mut path = std::path::absolute(folder.join(format!("{stem}.{extension}")))?;
    for copy in 2.. {
        match File::create_new(&path) {
            Ok(mut file) => {
                file.write_all(text.as_bytes()).inspect_err(|_| drop(fs::remove_file(&path)))?;
                break;
            }
            Err(error) if error.kind() == io::ErrorKind::AlreadyExists => {
                path.set_file_name(format!("{stem}-{copy}.{extension}"));
            }
            Err(error) => return Err(error),
        }
    }
    Ok(path)
}
