//! The files under `assets/`, compiled in so that the executable runs from any folder.

use std::path::Path;

use include_dir::{Dir, File, include_dir};

static ASSETS: Dir = include_dir!("$CARGO_MANIFEST_DIR/assets");

pub fn bytes(path: &str) -> Option<&'static [u8]> {
    ASSETS.get_file(path).map(File::contents)
}

/// Every file's path and contents.
pub fn files() -> impl Iterator<Item = (&'static Path, &'static [u8])> {
    let mut folders = vec![&ASSETS];
    let next_folder = move || folders.pop().inspect(|folder| folders.extend(folder.dirs()));
    std::iter::from_fn(next_folder).flat_map(Dir::files).map(|file| (file.path(), file.contents()))
}

/// Each file in `folder` that has `extension`, as its name without that, and its contents.
pub fn folder(
    folder: &str,
    extension: &'static str,
) -> impl Iterator<Item = (&'static str, &'static [u8])> + use<> {
    ASSETS
        .get_dir(folder)
        .into_iter()
        .flat_map(Dir::files)
        .filter(move |file| file.path().extension().is_some_and(|found| found == extension))
        .filter_map(|file| Some((file.path().file_stem()?.to_str()?, file.contents())))
}

/// The names of the folders in `folder`.
pub fn folders(folder: &str) -> impl Iterator<Item = &'static str> + use<> {
    ASSETS
        .get_dir(folder)
        .into_iter()
        .flat_map(Dir::dirs)
        .filter_map(|it| it.path().file_name()?.to_str())
}
