//! Reads the keyboard layout on macOS, with the calls that winit makes for a pressed key.

use std::ffi::{c_ulong, c_void};

const TYPING_KEYS: u16 = 51;
const ACTION_DISPLAY: u16 = 3;
const NO_DEAD_KEYS: u32 = 1;

#[link(name = "Carbon", kind = "framework")]
unsafe extern "C" {
    static kTISPropertyUnicodeKeyLayoutData: *const c_void;
    safe fn TISCopyCurrentKeyboardLayoutInputSource() -> *const c_void;
    fn TISGetInputSourceProperty(source: *const c_void, key: *const c_void) -> *const c_void;
    safe fn LMGetKbdType() -> u8;
    fn UCKeyTranslate(
        layout: *const u8,
        scancode: u16,
        action: u16,
        modifiers: u32,
        keyboard_type: u32,
        options: u32,
        dead_keys: &mut u32,
        capacity: c_ulong,
        length: &mut c_ulong,
        text: &mut u16,
    ) -> i32;
}

#[link(name = "CoreFoundation", kind = "framework")]
unsafe extern "C" {
    fn CFDataGetBytePtr(data: *const c_void) -> *const u8;
    fn CFRelease(object: *const c_void);
}

/// Returns each typing key's scancode and the character on it.
pub fn printed_keys() -> Option<Vec<(u32, char)>> {
    let source = Some(TISCopyCurrentKeyboardLayoutInputSource()).filter(|it| !it.is_null())?;
    // SAFETY: the source is not null, and it keeps its layout until it is released here.
    unsafe {
        let data = TISGetInputSourceProperty(source, kTISPropertyUnicodeKeyLayoutData);
        let keys = (!data.is_null()).then(|| {
            let key = |code: u16| Some((code.into(), printed_on(CFDataGetBytePtr(data), code)?));
            (0..TYPING_KEYS).filter_map(key).collect()
        });
        CFRelease(source);
        keys
    }
}

/// Returns the character that a key types with no modifier held.
///
/// # Safety
///
/// `layout` must point to a live `UCKeyboardLayout`.
unsafe fn printed_on(layout: *const u8, scancode: u16) -> Option<char> {
    let (mut dead_keys, mut length, mut unit) = (0, 0, 0);
    // SAFETY: the caller vouches for the layout, and the text has room for the one unit asked for.
    let status = unsafe {
        UCKeyTranslate(
            layout,
            scancode,
            ACTION_DISPLAY,
            0,
            LMGetKbdType().into(),
            NO_DEAD_KEYS,
            &mut dead_keys,
            1,
            &mut length,
            &mut unit,
        )
    };
    char::from_u32(unit.into()).filter(|_| status == 0 && length == 1)
}
