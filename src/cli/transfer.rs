//! Runs the `export` and `import` commands.

use std::{
    io::{self, IsTerminal, Write},
    path::Path,
};

use super::say;
use crate::{
    store::{Archive, Folders, Import, Name, Store},
    text::{Phrase, t},
};

pub fn export(folders: &Folders, file: &Path) -> Result<(), String> {
    Archive::open(&folders.data).map_err(|why| why.to_string())?.write_copy(file)?;
    say(t!("export-done", path = file.display().to_string()))
}

pub fn import(
    folders: &Folders,
    file: &Path,
    is_dry_run: bool,
    keep_apart: Vec<Name>,
) -> Result<(), String> {
    // First, so that a wrong file leaves no new data folder behind.
    let mut import = Import::open(file)?;
    import.keep_apart = keep_apart;
    let mut store = Store::open(&folders.data);
    store.take_notices().into_iter().try_for_each(say)?;
    let (mut additions, can_ask) =
        (store.preview(&import)?, io::stdin().is_terminal() && !is_dry_run);
    for name in std::mem::take(&mut additions.joined_by_name) {
        if !can_ask {
            say(t!("import-joins", name = name.as_str()))?;
        } else if !agrees(t!("import-ask-join", name = name.as_str()))? {
            import.keep_apart.push(name);
            additions = store.preview(&import)?;
        }
    }
    additions.in_words().into_iter().try_for_each(say)?;
    if is_dry_run || additions.is_nothing() {
        return Ok(());
    }
    if can_ask && !agrees(t!("import-ask"))? {
        return say(t!("import-cancelled"));
    }
    store.import(&import, |percent| {
        if percent % 10 == 0 && additions.rounds >= 1000 {
            writeln!(io::stderr(), "{}", t!("import-progress", percent = percent)).ok();
        }
    })?;
    say(t!("import-done"))
}

fn agrees(question: Phrase) -> Result<bool, String> {
    say(question)?;
    let answer = io::stdin().lines().next().and_then(Result::ok).unwrap_or_default();
    Ok(answer.trim().starts_with(['y', 'Y']))
}
