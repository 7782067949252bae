//! Imports go one way. The sources are read as text, and their tests are left out.

use std::{
    fs,
    path::{Path, PathBuf},
};

/// From the bottom. A module uses only those before it.
const LAYERS: [&str; 28] = [
    "round",
    "about",
    "embedded",
    "text",
    "store",
    "share", // No Bevy so far.
    "engine",
    "settings",
    "system_request",
    "input",
    "activity",
    "audio",
    "stage",
    "ui",
    "navigation",
    "profile",
    "catalogue",
    "session",
    "progress",
    "board",
    "prelude",
    "games",
    "screens",
    "hosts",
    "porch",
    "launch",
    "desktop",
    "cli",
];
const WITHOUT_BEVY: usize = 6;

fn sources(path: &Path) -> Vec<(PathBuf, String)> {
    if path
        .file_stem()
        .is_some_and(|stem| ["tests", "journeys", "lib", "main"].iter().any(|it| stem == *it))
    {
        Vec::new()
    } else if path.is_dir() {
        fs::read_dir(path).unwrap().flat_map(|entry| sources(&entry.unwrap().path())).collect()
    } else {
        let text = fs::read_to_string(path).unwrap().replace('\r', "");
        let code = text.split("#[cfg(test)]\nmod tests {").next().unwrap().lines();
        vec![(path.into(), code.filter(|line| !line.trim_start().starts_with("//")).collect())]
    }
}

/// The first name of each path that starts with `root`, those in braces included.
fn names_after<'a>(root: &str, code: &'a str) -> Vec<&'a str> {
    let first_word = |text: &'a str| {
        text.trim_start().split(|c: char| !c.is_alphanumeric() && c != '_').next().unwrap()
    };
    let mut names = Vec::new();
    for path in code.split(root).skip(1) {
        names.push(first_word(path));
        let mut depth = 0;
        for (at, character) in path.char_indices().take_while(|_| path.starts_with('{')) {
            depth += i32::from(character == '{') - i32::from(character == '}');
            match (depth, character) {
                (0, _) => break,
                (1, '{' | ',') => names.push(first_word(&path[at + 1..])),
                _ => {}
            }
        }
    }
    names.retain(|name| !name.is_empty());
    names
}

#[test]
fn paths_are_found_inside_braces() {
    let code = "use crate::{ui::{kit, run}, text::t,}; crate::store::open();";
    assert_eq!(names_after("crate::", code), ["ui", "text", "store"]);
}

#[test]
fn each_module_uses_only_those_below_it() {
    let src = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let layer = |name: &str| {
        LAYERS
            .iter()
            .position(|it| *it == name)
            .unwrap_or_else(|| panic!("{name} is not in LAYERS"))
    };
    for (path, code) in sources(&src) {
        let file = path.strip_prefix(&src).unwrap().with_extension("");
        let parts: Vec<_> = file.iter().map(|part| part.to_str().unwrap()).collect();
        let is_rules = ["games", "hosts"].contains(&parts[0]) && parts.contains(&"rules");
        for used in names_after("crate::", &code) {
            let is_allowed = match used {
                _ if is_rules => used == "round",
                // The shell knows no game or host by name, and none of them knows another. The
                // command line names the one game that it can play itself.
                "games" => ["launch", "cli"].contains(&parts[0]),
                "hosts" => parts[0] == "launch",
                _ => layer(used) <= layer(parts[0]),
            };
            assert!(is_allowed, "{} uses {used}", path.display());
        }
        let is_pure = is_rules || layer(parts[0]) < WITHOUT_BEVY;
        assert!(!(is_pure && code.contains("bevy")), "{} uses Bevy", path.display());
    }
}
