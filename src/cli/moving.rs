//! `export` and `import`.

use std::{
    io::{self, IsTerminal, Write},
    path::Path,
};

use super::printed;
use crate::{
    store::{Additions, Archive, Folders, Import, Store},
    text::t,
};

pub fn export(folders: &Folders, file: &Path) -> Result<(), String> {
    Archive::open(&folders.data).map_err(|why| why.to_string())?.write_copy(file)?;
    say(t!("export-done", path = file.display().to_string()))
}

pub fn import(folders: &Folders, file: &Path, is_dry_run: bool) -> Result<(), String> {
    // First, so that a wrong file leaves no new data folder behind.
    let import = Import::open(file)?;
    let mut store = Store::open(&folders.data);
    store.take_notices().into_iter().try_for_each(say)?;
    let additions = store.preview(&import)?;
    say(additions.in_words())?;
    if is_dry_run || additions == Additions::default() {
        return Ok(());
    }
    if io::stdin().is_terminal() && !agrees()? {
        return say(t!("import-cancelled"));
    }
    store.import(&import, |percent| {
        if percent % 10 == 0 && additions.rounds >= 1000 {
            writeln!(io::stderr(), "{}", t!("import-progress", percent = percent)).ok();
        }
    })?;
    say(t!("import-done"))
}

fn agrees() -> Result<bool, String> {
    say(t!("import-ask"))?;
    let answer = io::stdin().lines().next().and_then(Result::ok).unwrap_or_default();
    Ok(answer.trim().starts_with(['y', 'Y']))
}

fn say(words: impl std::fmt::Display) -> Result<(), String> {
    printed(writeln!(io::stdout(), "{words}"))
}
