//! The colours of text.

use bevy::prelude::*;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Ink {
    Bone,
    Quiet,
    Yellow,
    Orange,
    Red,
    Blue,
    Green,
    Disabled,
    /// This is black, for pale and bright grounds.
    Night,
}

impl Ink {
    pub fn colour(self, high_contrast: bool) -> Color {
        let [_, red, green, blue] = u32::to_be_bytes(match self {
            Self::Bone | Self::Quiet if high_contrast => 0xffffff,
            Self::Bone => 0xfff6e0,
            Self::Quiet => 0xd9cbb0,
            Self::Yellow => 0xffc700,
            Self::Orange => 0xff9900,
            Self::Red => 0xff7b8a,
            Self::Blue => 0x70b7e8,
            Self::Green => 0x6fcf97,
            Self::Disabled => 0xadc0be,
            Self::Night => 0x000000,
        });
        Color::srgb_u8(red, green, blue)
    }
}
