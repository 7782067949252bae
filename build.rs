//! Tells Cargo which files the game embeds, and gives the Windows executable its icon and version.

const ICON: &str = "packaging/windows/icon.ico";

fn main() -> std::io::Result<()> {
    // `include_dir!` cannot say so itself.
    println!("cargo::rerun-if-changed=assets");
    // `cfg!(windows)` would describe the machine that builds.
    if std::env::var("CARGO_CFG_TARGET_OS").is_ok_and(|system| system == "windows") {
        println!("cargo::rerun-if-changed={ICON}");
        winresource::WindowsResource::new()
            .set_icon(ICON)
            .set("ProductName", "Black Cat Arcade")
            // Task Manager shows this as the program's name.
            .set("FileDescription", "Black Cat Arcade")
            .set("OriginalFilename", "black-cat-arcade.exe")
            .set("LegalCopyright", "Copyright (c) The Black Cat Arcade developers")
            // The console twin gets no icon, so that it is plain which file to double-click.
            .compile_for("black-cat-arcade")?;
    }
    Ok(())
}
