//! Lists what the arcade can ask of the desktop around it. With no window, nothing answers.

use std::ffi::OsString;

use bevy::prelude::*;

#[derive(Message, Debug, Clone, PartialEq)]
pub enum SystemRequest {
    Copy(String),
    Paste,
    /// Opens a link or a folder outside the game.
    Open(OsString),
    /// Opens the system's file chooser, as every `Choose` request does.
    ChooseReplay,
    ChoosePack,
    ChooseImport,
    ChooseExport,
}
