//! Finds sprites by name on the sheets under `assets/sprites`.

use std::{collections::HashMap, sync::LazyLock};

use bevy::{
    asset::RenderAssetUsages,
    image::{CompressedImageFormats, ImageSampler, ImageType},
    prelude::*,
};
use serde::Deserialize;

use crate::embedded;

#[derive(Debug, Deserialize)]
pub struct Entry {
    #[serde(skip)]
    pub sheet: &'static str,
    size: [f32; 2],
    frames: Vec<[f32; 2]>,
    /// The width of a nine-slice border.
    #[serde(default)]
    pub border: f32,
    #[serde(default)]
    anchors: Vec<[f32; 2]>,
}

static INDEX: LazyLock<HashMap<String, Entry>> = LazyLock::new(|| {
    embedded::folder("sprites", "json")
        .flat_map(|(sheet, json)| {
            let entries: HashMap<String, Entry> = serde_json::from_slice(json).unwrap_or_default();
            entries.into_iter().map(move |(name, entry)| (name, Entry { sheet, ..entry }))
        })
        .collect()
});

pub fn find(name: &str) -> Option<&'static Entry> {
    INDEX.get(name)
}

pub fn all() -> impl Iterator<Item = &'static Entry> {
    INDEX.values()
}

pub fn size(name: &str) -> Vec2 {
    find(name).map_or(Vec2::ZERO, |entry| entry.size.into())
}

pub fn frame_count(name: &str) -> usize {
    find(name).map_or(1, |entry| entry.frames.len())
}

/// Where something is attached to this frame, such as a hat.
pub fn anchor(name: &str, frame: usize) -> Option<Vec2> {
    let anchors = &find(name)?.anchors;
    Some(anchors[frame.checked_rem(anchors.len())?].into())
}

impl Entry {
    /// Frames wrap around, so an ever-growing number loops the animation.
    pub fn rect(&self, frame: usize) -> Rect {
        let corner = Vec2::from(self.frames[frame % self.frames.len()]);
        Rect::from_corners(corner, corner + Vec2::from(self.size))
    }

    pub fn decode_sheet(&self) -> Option<Image> {
        Image::from_buffer(
            embedded::bytes(&format!("sprites/{}.png", self.sheet))?,
            ImageType::Extension("png"),
            CompressedImageFormats::NONE,
            true,
            ImageSampler::nearest(),
            RenderAssetUsages::RENDER_WORLD,
        )
        .ok()
    }
}

/// One frame as a picture of its own, enlarged, for the system to draw as a cursor or an icon.
pub fn enlarged(name: &str, frame: usize, scale: u32) -> Option<Image> {
    let entry = find(name)?;
    let (sheet, rect) = (entry.decode_sheet()?, entry.rect(frame).as_urect());
    let size = rect.size() * scale;
    let mut pixels = Vec::new();
    for (x, y) in (0..size.y).flat_map(|y| (0..size.x).map(move |x| (x, y))) {
        let source = rect.min + UVec2::new(x, y) / scale;
        pixels.extend(sheet.pixel_bytes(source.extend(0)).ok()?);
    }
    let mut image =
        Image { data: Some(pixels), asset_usage: RenderAssetUsages::MAIN_WORLD, ..sheet };
    (image.texture_descriptor.size.width, image.texture_descriptor.size.height) = size.into();
    Some(image)
}
