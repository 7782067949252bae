//! Lists the USB ids by which pads are recognised.

use bevy::prelude::*;

/// Holds a pad's vendor and product numbers. Each is 0 if the pad does not give it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct UsbId {
    pub vendor: u16,
    pub product: u16,
}

impl UsbId {
    pub const MICROSOFT: u16 = 0x045e;
    pub const NINTENDO: u16 = 0x057e;
    pub const SONY: u16 = 0x054c;
    pub const VALVE: u16 = 0x28de;
    pub const STEAM_VIRTUAL: Self = Self { vendor: Self::VALVE, product: 0x11ff };
    pub const SWITCH_PRO: Self = Self { vendor: Self::NINTENDO, product: 0x2009 };
    pub const XBOX_360: Self = Self { vendor: Self::MICROSOFT, product: 0x028e };

    pub fn of(pad: &Gamepad) -> Self {
        Self { vendor: pad.vendor_id().unwrap_or(0), product: pad.product_id().unwrap_or(0) }
    }
}
