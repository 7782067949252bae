//! Replacing a file in one step.

use std::{
    fs::{self, File},
    io::Write,
    path::Path,
};

use super::{Fault, folders::with_suffix};

/// Swaps in the new contents whole, so that a kill or a full disk leaves the old.
pub fn replace_file(path: &Path, bytes: &[u8]) -> Result<(), Fault> {
    // A link into someone's dotfiles stays a link.
    let path = path.canonicalize().unwrap_or_else(|_| path.into());
    let permissions = path.metadata().ok().map(|file| file.permissions());
    if permissions.as_ref().is_some_and(fs::Permissions::readonly) {
        return Err(Fault::ReadOnly);
    }
    let draft = with_suffix(&path, ".new");
    let written = File::create(&draft).and_then(|mut file| {
        file.write_all(bytes)?;
        if let Some(permissions) = permissions {
            // Some file systems have none to set.
            file.set_permissions(permissions).ok();
        }
        file.sync_all()
    });
    written.and_then(|()| fs::rename(&draft, path)).map_err(|error| {
        fs::remove_file(&draft).ok();
        error.into()
    })
}
