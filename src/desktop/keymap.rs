//! Asks the system what is printed on the keys, where it can be asked.

use bevy::prelude::*;

use crate::{input::KeyLabels, profile::Replies};

pub fn plugin(app: &mut App) {
    app.add_systems(Startup, |replies: Res<Replies>| {
        replies.in_background(
            || printed_keys().unwrap_or_default(),
            |keys, world| {
                keys.into_iter().for_each(|(code, printed)| {
                    world.resource_mut::<KeyLabels>().learn(code, printed)
                })
            },
        );
    });
}

/// Through X11, which most Wayland desktops also offer.
#[cfg(target_os = "linux")]
fn printed_keys() -> Option<Vec<(KeyCode, char)>> {
    use winit::{keyboard::PhysicalKey, platform::scancode::PhysicalKeyExtScancode};
    use x11rb::protocol::xproto::ConnectionExt;

    /// X11 numbers each key eight higher than the kernel does.
    const FIRST: u8 = 8;
    const TYPING_KEYS: u8 = 88;

    let (connection, _) = x11rb::connect(None).ok()?;
    let map = connection.get_keyboard_mapping(FIRST, TYPING_KEYS).ok()?.reply().ok()?;
    let keys = (0..).zip(map.keysyms.chunks(usize::from(map.keysyms_per_keycode).max(1)));
    let printed = keys.filter_map(|(scancode, symbols)| {
        let code = bevy::winit::converters::convert_physical_key_code(PhysicalKey::from_scancode(
            scancode,
        ));
        // Below 256 a key symbol is its Latin-1 character. Other scripts are learnt from presses.
        Some((code, char::from(u8::try_from(symbols[0]).ok()?)))
    });
    Some(printed.collect())
}

#[cfg(not(target_os = "linux"))]
fn printed_keys() -> Option<Vec<(KeyCode, char)>> {
    None
}
