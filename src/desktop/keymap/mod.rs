//! Asks the system what is printed on the keys, so that prompts follow the layout from the start.

#[cfg_attr(target_os = "macos", path = "macos.rs")]
#[cfg_attr(windows, path = "windows.rs")]
#[cfg_attr(target_os = "linux", path = "x11.rs")]
mod system;

use bevy::{prelude::*, winit::converters::convert_physical_key_code};
use winit::{keyboard::PhysicalKey, platform::scancode::PhysicalKeyExtScancode};

use crate::{input::KeyLabels, profile::Replies};

pub fn plugin(app: &mut App) {
    app.add_systems(Startup, read_layout);
}

fn read_layout(world: &mut World) {
    if cfg!(target_os = "linux") {
        // The X server may be slow to answer, or may have to be started first under Wayland.
        world.resource::<Replies>().in_background(system::printed_keys, learn);
    } else {
        // On Windows and macOS the layout belongs to the main thread, which this is.
        learn(system::printed_keys(), world);
    }
}

/// Takes each key's scancode and the character on it.
fn learn(keys: Option<Vec<(u32, char)>>, world: &mut World) {
    for (scancode, printed) in keys.unwrap_or_default() {
        let code = convert_physical_key_code(PhysicalKey::from_scancode(scancode));
        world.resource_mut::<KeyLabels>().learn(code, printed);
    }
}
