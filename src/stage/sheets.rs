//! Loads the sprite sheets, and keeps an atlas for each sprite on them.

use bevy::{
    asset::RenderAssetUsages,
    image::ImageLoaderSettings,
    platform::collections::{HashMap, HashSet},
    prelude::*,
};

use super::sprites;

/// Backdrops are most of the art and fade in, so each is loaded only while it is on show.
const BACKDROP_PREFIX: &str = "scene_";
/// A sprite with words on it has a copy for each language, `NAME.TAG`, on the sheet `signs_TAG`.
const SIGNS_PREFIX: &str = "signs_";
/// The sheets that [`SpriteSheets::enlarged`] can read. Only the renderer keeps the others' pixels.
const READ_BACK: [&str; 2] = ["icon", "wardrobe"];

pub fn plugin(app: &mut App) {
    app.add_systems(PreStartup, load_sheets);
}

#[derive(Resource)]
pub struct SpriteSheets {
    server: AssetServer,
    /// By the sheet's name.
    kept: HashMap<&'static str, Handle<Image>>,
    /// By the sprite's name.
    layouts: HashMap<&'static str, Handle<TextureAtlasLayout>>,
    /// From a sprite's name to that of its copy in the language in use.
    signs: HashMap<&'static str, &'static str>,
}

impl SpriteSheets {
    /// Frames wrap around, so an ever-growing number loops the animation.
    pub fn frame(&self, name: &str, frame: usize) -> Option<(Handle<Image>, TextureAtlas)> {
        let name = self.signs.get(name).map_or(name, |sign| sign);
        let (sheet, layout) = (sprites::find(name)?.sheet, self.layouts.get(name)?.clone());
        let image = self.kept.get(sheet).cloned().unwrap_or_else(|| load(sheet, &self.server));
        Some((image, TextureAtlas { layout, index: frame % sprites::frame_count(name) }))
    }

    pub fn paint_signs_in(&mut self, tag: &str) {
        self.kept.retain(|sheet, _| !sheet.starts_with(SIGNS_PREFIX));
        self.signs.clear();
        for (name, sprite) in sprites::all() {
            if let Some((original, _)) = name.split_once('.').filter(|(_, it)| *it == tag) {
                self.signs.insert(original, name);
                self.kept.insert(sprite.sheet, load(sprite.sheet, &self.server));
            }
        }
    }

    pub fn are_loaded(&self, images: &Assets<Image>) -> bool {
        self.kept.values().all(|image| images.contains(image))
    }

    pub fn can_enlarge(name: &str) -> bool {
        let is_kept = |sheet| sheet == name || READ_BACK.contains(&sheet);
        sprites::find(name).is_some_and(|sprite| is_kept(sprite.sheet))
    }

    /// Makes a sprite of a picture whose frames lie side by side.
    pub fn add(world: &mut World, name: &'static str, picture: Image, frames: u32) {
        let sprite = sprites::add(name, picture.size() / UVec2::new(frames, 1), frames);
        let layout =
            TextureAtlasLayout { size: picture.size(), textures: sprite.rects().collect() };
        let (layout, picture) = (world.add_asset(layout), world.add_asset(picture));
        let mut sheets = world.resource_mut::<Self>();
        sheets.layouts.insert(name, layout);
        sheets.kept.insert(name, picture);
    }

    /// One frame as a picture of its own, enlarged, for the system to draw as a cursor or an icon.
    pub fn enlarged(
        &self,
        name: &str,
        frame: usize,
        scale: u32,
        images: &Assets<Image>,
    ) -> Option<Image> {
        let sprite = sprites::find(name).filter(|_| Self::can_enlarge(name))?;
        let (sheet, rect) = (images.get(self.kept.get(sprite.sheet)?)?, sprite.rects().nth(frame)?);
        let size = rect.size() * scale;
        let mut pixels = Vec::new();
        for (x, y) in (0..size.y).flat_map(|y| (0..size.x).map(move |x| (x, y))) {
            let source = rect.min + UVec2::new(x, y) / scale;
            pixels.extend(sheet.pixel_bytes(source.extend(0)).ok()?);
        }
        let mut image =
            Image { data: Some(pixels), asset_usage: RenderAssetUsages::MAIN_WORLD, ..default() };
        (image.texture_descriptor.size.width, image.texture_descriptor.size.height) = size.into();
        Some(image)
    }
}

fn load(sheet: &str, server: &AssetServer) -> Handle<Image> {
    let usage = match READ_BACK.contains(&sheet) {
        true => RenderAssetUsages::all(),
        false => RenderAssetUsages::RENDER_WORLD,
    };
    server
        .load_builder()
        .with_settings(move |settings: &mut ImageLoaderSettings| settings.asset_usage = usage)
        .load(format!("sprites/{sheet}.png"))
}

fn load_sheets(
    server: Res<AssetServer>,
    mut layouts: ResMut<Assets<TextureAtlasLayout>>,
    mut commands: Commands,
) {
    let atlases = sprites::all().map(|(name, sprite)| {
        let textures: Vec<_> = sprite.rects().collect();
        let size = textures.iter().fold(UVec2::ZERO, |size, rect| size.max(rect.max));
        (name, layouts.add(TextureAtlasLayout { size, textures }))
    });
    let sheets: HashSet<_> = sprites::all().map(|(_, sprite)| sprite.sheet).collect();
    let kept = sheets
        .into_iter()
        .filter(|sheet| !sheet.starts_with(BACKDROP_PREFIX) && !sheet.starts_with(SIGNS_PREFIX))
        .map(|sheet| (sheet, load(sheet, &server)));
    commands.insert_resource(SpriteSheets {
        server: server.clone(),
        kept: kept.collect(),
        layouts: atlases.collect(),
        signs: default(),
    });
}
