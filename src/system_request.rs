//! What the arcade asks of the desktop around it. With no window, nothing answers.

use std::ffi::OsString;

use bevy::prelude::*;

#[derive(Message, Debug, Clone, PartialEq)]
pub enum SystemRequest {
    Copy(String),
    Paste,
    /// A link or a folder.
    Open(OsString),
    /// This and the rest open the system's file chooser.
    ChooseReplay,
    ChoosePack,
    ChooseImport,
    ChooseExport,
}
