//! Finds sprites by name on the sheets under `assets/sprites`.

use std::{
    collections::BTreeMap,
    sync::{LazyLock, PoisonError, RwLock},
};

use bevy::prelude::*;
use serde::Deserialize;

use crate::embedded;

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SpriteInfo {
    #[serde(skip)]
    pub sheet: &'static str,
    size: [u32; 2],
    frames: Vec<[u32; 2]>,
    /// The width of a nine-slice border.
    #[serde(default)]
    pub border: f32,
    #[serde(default)]
    anchors: Vec<[f32; 2]>,
}

static INDEX: LazyLock<BTreeMap<String, SpriteInfo>> = LazyLock::new(|| {
    let read = |(sheet, json)| {
        describe(sheet, json).unwrap_or_else(|why| panic!("assets/sprites/{sheet}.json: {why}"))
    };
    embedded::folder("sprites", "json").flat_map(read).collect()
});

/// Those that players have installed.
static ADDED: RwLock<BTreeMap<&str, &SpriteInfo>> = RwLock::new(BTreeMap::new());

fn describe(sheet: &'static str, json: &[u8]) -> Result<BTreeMap<String, SpriteInfo>, String> {
    let mut sprites: BTreeMap<String, SpriteInfo> =
        serde_json::from_slice(json).map_err(|error| error.to_string())?;
    for (name, sprite) in &mut sprites {
        sprite.sheet = sheet;
        if sprite.frames.is_empty() || ![0, sprite.frames.len()].contains(&sprite.anchors.len()) {
            return Err(format!("{name} needs frames, and an anchor for each or for none"));
        }
    }
    Ok(sprites)
}

pub fn find(name: &str) -> Option<&'static SpriteInfo> {
    INDEX.get(name).or_else(|| ADDED.read().ok()?.get(name).copied())
}

/// An embedded sprite's own name, for one that is put together from an id.
pub fn named(name: &str) -> &'static str {
    INDEX.get_key_value(name).map_or("", |(name, _)| name)
}

/// Describes a sheet of one sprite, named as it is, whose frames lie side by side.
pub(super) fn add(name: &'static str, size: UVec2, frames: u32) -> &'static SpriteInfo {
    let frames = (0..frames).map(|frame| [frame * size.x, 0]).collect();
    let info =
        SpriteInfo { sheet: name, size: size.into(), frames, border: 0., anchors: Vec::new() };
    let info = Box::leak(Box::new(info));
    ADDED.write().unwrap_or_else(PoisonError::into_inner).insert(name, info);
    info
}

/// The embedded ones, in alphabetical order.
pub fn all() -> impl Iterator<Item = (&'static str, &'static SpriteInfo)> {
    INDEX.iter().map(|(name, sprite)| (name.as_str(), sprite))
}

pub fn size(name: &str) -> Vec2 {
    find(name).map_or(Vec2::ZERO, |sprite| UVec2::from(sprite.size).as_vec2())
}

pub fn frame_count(name: &str) -> usize {
    find(name).map_or(1, |sprite| sprite.frames.len())
}

/// From the top left corner: where a hat sits on this frame, or where a prop sits on its backdrop.
pub fn anchor(name: &str, frame: usize) -> Option<Vec2> {
    let anchors = &find(name)?.anchors;
    Some(anchors[frame.checked_rem(anchors.len())?].into())
}

impl SpriteInfo {
    /// Each frame's place on the sheet.
    pub fn rects(&self) -> impl Iterator<Item = URect> {
        let size = UVec2::from(self.size);
        self.frames
            .iter()
            .map(move |&corner| URect::from_corners(corner.into(), size + UVec2::from(corner)))
    }
}

#[cfg(test)]
mod tests {
    use super::describe;

    #[test]
    fn a_bad_description_is_refused() {
        assert!(describe("", br#"{"cat": {"size": [1, 1], "frames": [[0, 0]]}}"#).is_ok());
        for bad in [
            r#"{"cat": {"size": [1, 1], "frames": []}}"#,
            r#"{"cat": {"size": [1, 1], "frames": [[0, 0]], "anchor": []}}"#,
            r#"{"cat": {"size": [1, 1], "frames": [[0, 0]], "anchors": [[0, 0], [1, 1]]}}"#,
            r#"{"cat": "#,
        ] {
            assert!(describe("", bad.as_bytes()).is_err(), "{bad}");
        }
    }
}
