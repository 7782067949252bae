//! Reads the keyboard layout on Windows.

use windows_sys::Win32::UI::Input::KeyboardAndMouse::{
    MAPVK_VK_TO_CHAR, MAPVK_VSC_TO_VK, MapVirtualKeyW,
};

const TYPING_KEYS: u32 = 88;

/// Returns each typing key's scancode and the character on it.
pub fn printed_keys() -> Option<Vec<(u32, char)>> {
    let printed = (1..TYPING_KEYS).filter_map(|scancode| {
        // SAFETY: the call takes and returns plain numbers, and gives 0 for one it does not know.
        let character =
            unsafe { MapVirtualKeyW(MapVirtualKeyW(scancode, MAPVK_VSC_TO_VK), MAPVK_VK_TO_CHAR) };
        // The top bit marks a dead key.
        Some((scancode, char::from_u32(character & 0xffff).filter(|&it| it != '\0')?))
    });
    Some(printed.collect())
}
