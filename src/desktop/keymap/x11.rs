//! Reads the keyboard layout through X11, which most Wayland desktops also offer.

use x11rb::protocol::xproto::ConnectionExt;

/// X11 numbers each key eight higher than the kernel does.
const FIRST: u8 = 8;
const TYPING_KEYS: u8 = 88;

/// Returns each typing key's scancode and the character on it.
pub fn printed_keys() -> Option<Vec<(u32, char)>> {
    let (connection, _) = x11rb::connect(None).ok()?;
    let map = connection.get_keyboard_mapping(FIRST, TYPING_KEYS).ok()?.reply().ok()?;
    let keys = (0..).zip(map.keysyms.chunks(usize::from(map.keysyms_per_keycode).max(1)));
    // Below 256 a key symbol is its Latin-1 character. Other scripts are learnt from presses.
    let printed = keys
        .filter_map(|(scancode, symbols)| Some((scancode, u8::try_from(symbols[0]).ok()?.into())));
    Some(printed.collect())
}
