//! Writes replays, feedback and crash reports.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

/// Writes a new file and returns its path. A name that is taken gets a number.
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
