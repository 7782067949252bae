//! A constant for every sprite under `assets/sprites`, which `build.rs` writes.

use bevy::prelude::*;

include!(concat!(env!("OUT_DIR"), "/sprites.rs"));

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct SpriteId {
    index: u16,
    /// A prize pack's look has the shape of an embedded sprite, and a picture with this number.
    pub(super) pack_picture: Option<u32>,
}

pub struct SpriteInfo {
    pub name: &'static str,
    pub sheet: &'static str,
    /// The width of the nine-slice border, or 0 for a sprite that has none.
    pub border: u8,
    size: [u32; 2],
    frames: &'static [[u32; 2]],
    anchors: &'static [[i16; 2]],
}

impl SpriteId {
    const fn embedded(index: u16) -> Self {
        Self { index, pack_picture: None }
    }

    /// Lists the embedded sprites in alphabetical order.
    pub fn all() -> impl Iterator<Item = Self> {
        (0..TABLE.len() as u16).map(Self::embedded)
    }

    /// Finds a sprite whose name comes from data, such as a charm's id. A test must cover that data.
    pub fn named(name: &str) -> Option<Self> {
        let index = TABLE.binary_search_by_key(&name, |sprite| sprite.name).ok()?;
        Some(Self::embedded(index as u16))
    }

    pub fn info(self) -> &'static SpriteInfo {
        &TABLE[usize::from(self.index)]
    }

    pub fn size(self) -> Vec2 {
        UVec2::from(self.info().size).as_vec2()
    }

    pub fn frame_count(self) -> usize {
        self.info().frames.len()
    }

    /// Returns where a hat sits on this frame, or a prop on its backdrop, from the top left corner.
    pub fn anchor(self, frame: usize) -> Option<Vec2> {
        let anchors = self.info().anchors;
        Some(anchors[frame.checked_rem(anchors.len())?].map(f32::from).into())
    }

    /// Returns each frame's place on the sheet. A pack's frames lie side by side.
    pub fn rects(self) -> impl Iterator<Item = URect> {
        let size = UVec2::from(self.info().size);
        (0..).zip(self.info().frames).map(move |(frame, &on_sheet)| {
            let corner = self.pack_picture.map_or(on_sheet, |_| [frame * size.x, 0]).into();
            URect::from_corners(corner, corner + size)
        })
    }
}

impl std::fmt::Debug for SpriteId {
    fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        formatter.write_str(self.info().name)
    }
}

impl<'de> serde::Deserialize<'de> for SpriteId {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let name = String::deserialize(deserializer)?;
        Self::named(&name).ok_or_else(|| serde::de::Error::custom(format!("no sprite {name}")))
    }
}
