//! What the tests share.

mod loading;
mod saving;

use std::fs;
use std::path::PathBuf;

use tempfile::TempDir;

use super::*;

fn checker(family: Family, action: &str, controls: &[String]) -> Result<Vec<String>, String> {
    if !action.starts_with("cards_") {
        return Err(format!("there is no action called {action}"));
    }
    let known = match family {
        Family::Keys => ["KeyW", "ArrowUp"],
        Family::Pad => ["North", "South"],
    };
    let spell = |control: &String| {
        let found = known.iter().find(|known| known.eq_ignore_ascii_case(control));
        found.map(ToString::to_string).ok_or(format!("there is no control called {control}"))
    };
    controls.iter().map(spell).collect()
}

fn bound(action: &str, controls: &[&str]) -> BindingTable {
    [(action.into(), controls.iter().map(ToString::to_string).collect())].into()
}

struct Home(TempDir);

impl Home {
    fn empty() -> Self {
        Self(TempDir::new().unwrap())
    }

    fn with(contents: impl AsRef<[u8]>) -> Self {
        let home = Self::empty();
        fs::write(home.path(), contents).unwrap();
        home
    }

    fn path(&self) -> PathBuf {
        self.0.path().join("settings.toml")
    }

    fn load(&self) -> (SettingsFile, Settings, Vec<String>) {
        SettingsFile::load(self.0.path(), checker)
    }

    /// Loads a file that must have nothing wrong with it.
    fn settings(&self) -> Settings {
        let (_, settings, notices) = self.load();
        assert_eq!(notices, [""; 0]);
        settings
    }

    fn change(&self, how: impl FnOnce(&mut Settings)) -> Result<(), String> {
        let (mut file, mut settings, _) = self.load();
        how(&mut settings);
        file.save(&settings)
    }

    fn text(&self) -> String {
        fs::read_to_string(self.path()).unwrap()
    }
}
