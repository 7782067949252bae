//! Turns the names of the assets into Rust constants, so that a misspelt one fails the build.
//! It also gives the Windows executable its icon and version.

use std::{collections::BTreeMap, env, error::Error, fs, path::Path};

use serde_json::Value;

type Result<T> = std::result::Result<T, Box<dyn Error>>;

const GUIDE: &str = "docs/developing/adding-a-game.md";
const ICON: &str = "packaging/windows/icon.ico";

fn main() -> Result<()> {
    // `include_dir!` cannot tell Cargo which files it embeds.
    println!("cargo::rerun-if-changed=assets");
    let out = env::var("OUT_DIR")?;
    let write = |file: &str, code: String| fs::write(Path::new(&out).join(file), code);
    write("sprites.rs", sprites()?)?;
    write("sounds.rs", audio("assets/sounds", "SoundId")?)?;
    write("tunes.rs", audio("assets/music", "TuneId")?)?;
    write("example_game.rs", example_game()?)?;
    // `cfg!(windows)` would describe the machine that builds.
    if env::var("CARGO_CFG_TARGET_OS")? == "windows" {
        describe_windows_executable()?;
    }
    Ok(())
}

/// Returns a constant for each sprite, and the table of all their sizes and frames.
fn sprites() -> Result<String> {
    let mut all = BTreeMap::new();
    for sheet in file_stems("assets/sprites", "json")? {
        let json = fs::read(format!("assets/sprites/{sheet}.json"))?;
        for (name, sprite) in serde_json::from_slice::<BTreeMap<String, Value>>(&json)? {
            all.insert(name, (sheet.clone(), sprite));
        }
    }
    let (mut constants, mut rows) = (String::new(), String::new());
    for (index, (name, (sheet, sprite))) in all.iter().enumerate() {
        let [size, frames, border, anchors] =
            ["size", "frames", "border", "anchors"].map(|key| &sprite[key]);
        let (border, anchors) = (border.as_u64().unwrap_or(0), anchors.as_array());
        let anchors = Value::from(anchors.cloned().unwrap_or_default());
        rows += &format!(
            "SpriteInfo {{ name: {name:?}, sheet: {sheet:?}, size: {size}, frames: &{frames}, \
             border: {border}, anchors: &{anchors} }},\n"
        );
        // A backdrop's props and a sign's translations are found through the sprite they belong to.
        if !name.contains(['/', '.']) {
            constants += &constant(name, "SpriteId", &format!("SpriteId::embedded({index})"));
        }
    }
    Ok(format!("{constants}static TABLE: &[SpriteInfo] = &[{rows}];"))
}

fn audio(folder: &str, kind: &str) -> Result<String> {
    let names = file_stems(folder, "flac")?;
    Ok(names.iter().map(|name| constant(name, kind, &format!("{kind}({name:?})"))).collect())
}

/// Returns the code in the guide to adding a game, which a test compiles and plays.
fn example_game() -> Result<String> {
    println!("cargo::rerun-if-changed={GUIDE}");
    let guide = fs::read_to_string(GUIDE)?.replace('\r', "");
    let mut blocks = guide.split("```rust\n").skip(1).filter_map(|rest| rest.split("```").next());
    let (rules, plugin) = blocks.next().zip(blocks.next()).ok_or("the guide has lost its code")?;
    // The test brings a `t!` of its own, since the guide's words are not among the game's.
    let plugin =
        plugin.replace("mod rules;", &format!("mod rules {{ {rules} }}")).replace("text::t,", "");
    Ok(format!("mod coin {{ {plugin} }}"))
}

fn constant(name: &str, kind: &str, value: &str) -> String {
    let name = name.to_uppercase().replace('-', "_");
    format!("#[allow(dead_code)] pub const {name}: {kind} = {value};\n")
}

fn file_stems(folder: &str, extension: &str) -> Result<Vec<String>> {
    let mut stems = Vec::new();
    for entry in fs::read_dir(folder)? {
        let name = entry?.file_name().to_string_lossy().into_owned();
        stems.extend(name.strip_suffix(&format!(".{extension}")).map(String::from));
    }
    stems.sort();
    Ok(stems)
}

fn describe_windows_executable() -> std::io::Result<()> {
    println!("cargo::rerun-if-changed={ICON}");
    winresource::WindowsResource::new()
        .set_icon(ICON)
        .set("ProductName", "Black Cat Arcade")
        // Task Manager shows this as the program's name.
        .set("FileDescription", "Black Cat Arcade")
        .set("OriginalFilename", "black-cat-arcade.exe")
        .set("LegalCopyright", "Copyright (c) The Black Cat Arcade developers")
        // The console twin gets no icon, so that it is plain which file to double-click.
        .compile_for("black-cat-arcade")
}
