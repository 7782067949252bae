//! What the arcade asks of the desktop around it. With no window, nothing runs them.

use std::ffi::OsString;

use bevy::prelude::*;

use crate::ui::Deed;

#[derive(Message, Debug, Clone, PartialEq)]
pub enum Errand {
    Copy(String),
    Paste,
    /// A link or a folder.
    Open(OsString),
}

impl Errand {
    pub fn deed(self) -> Deed {
        Deed::new(move |world| _ = world.write_message(self.clone()))
    }
}
