//! Where the files are.

use std::path::{Path, PathBuf};

use directories::ProjectDirs;

const APPLICATION: &str = "black-cat-arcade";

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Folders {
    pub data: PathBuf,
    pub config: PathBuf,
}

impl Folders {
    /// Uses `chosen` for both folders, or else the platform's own. It creates nothing.
    pub fn choose(chosen: Option<PathBuf>) -> Self {
        let both = |folder: PathBuf| Self { data: folder.clone(), config: folder };
        match (chosen, ProjectDirs::from("", "", APPLICATION)) {
            (Some(folder), _) => both(folder),
            // Not the roaming folder on Windows: SQLite's log does not work over a network.
            (None, Some(platform)) => Self {
                data: platform.data_local_dir().into(),
                config: platform.config_dir().into(),
            },
            (None, None) => both(format!("{APPLICATION}-data").into()),
        }
    }

    /// Returns the folder of porch mode's visitors, which is inside the data folder.
    pub fn porch(&self) -> Self {
        Self::choose(Some(self.data.join("porch")))
    }
}

/// The layout of the data folder.
#[derive(Debug, Clone)]
pub struct DataFolder(PathBuf);

impl DataFolder {
    pub fn new(folder: &Path) -> Self {
        // Absolute, so that notices say where, and SQLite never takes `file:x` for an address.
        Self(std::path::absolute(folder).unwrap_or_else(|_| folder.into()))
    }

    pub fn file(&self, name: &str) -> PathBuf {
        self.0.join(name)
    }

    pub fn database(&self) -> PathBuf {
        self.file("arcade.db")
    }

    /// Returns the backups' paths, newest first.
    pub fn backups(&self) -> [PathBuf; 2] {
        ["arcade-backup-1.db", "arcade-backup-2.db"].map(|name| self.file(name))
    }

    pub fn lock(&self, name: &str) -> PathBuf {
        self.file("locks").join(name)
    }

    /// Returns the file that tells every copy to keep off the database, so that it can be replaced.
    pub fn damage_mark(&self) -> PathBuf {
        self.lock("damaged")
    }
}

/// Adds `suffix` to the path's name, as SQLite names the files beside a database.
pub fn with_suffix(path: &Path, suffix: &str) -> PathBuf {
    let mut path = path.as_os_str().to_owned();
    path.push(suffix);
    path.into()
}

/// Returns the length of a file, or 0 if there is none.
pub fn size_of_file(path: &Path) -> u64 {
    path.metadata().map_or(0, |file| file.len())
}
