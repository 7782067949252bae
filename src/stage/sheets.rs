//! Loads the sprite sheets, and keeps an atlas for each sprite on them.

use bevy::{
    asset::RenderAssetUsages,
    image::ImageLoaderSettings,
    platform::collections::{HashMap, HashSet},
    prelude::*,
};

use super::SpriteId;

/// Backdrops are most of the art and fade in, so each is loaded only while it is on show.
const BACKDROP_PREFIX: &str = "scene_";
/// Moving diagrams have many frames and appear on few pages, so they too load only while on show.
const DIAGRAMS_SUFFIX: &str = "_diagrams";
/// A sprite with words on it has a copy for each language, `NAME.TAG`, on the sheet `signs_TAG`.
const SIGNS_PREFIX: &str = "signs_";
/// [`SpriteSheets::enlarged`] can read these sheets. Only the renderer keeps the others' pixels.
const READ_BACK: [&str; 2] = ["icon", "wardrobe"];

pub fn plugin(app: &mut App) {
    app.add_systems(PreStartup, load_sheets);
}

#[derive(Resource)]
pub struct SpriteSheets {
    server: AssetServer,
    /// These sheets stay loaded, and are keyed by name.
    kept: HashMap<&'static str, Handle<Image>>,
    /// These are the pictures of the installed prize packs.
    packs: HashMap<SpriteId, Handle<Image>>,
    pack_pictures_added: u32,
    layouts: HashMap<SpriteId, Handle<TextureAtlasLayout>>,
    /// Maps a sprite with words on it to its copy in the language in use.
    signs: HashMap<SpriteId, SpriteId>,
}

impl SpriteSheets {
    /// Returns one frame's image and atlas. Frames wrap around, so a growing number loops the
    /// animation.
    pub fn frame(&self, sprite: SpriteId, frame: usize) -> Option<(Handle<Image>, TextureAtlas)> {
        let sprite = *self.signs.get(&sprite).unwrap_or(&sprite);
        let layout = self.layouts.get(&sprite)?.clone();
        let image = self.image(sprite).cloned();
        let image = image.unwrap_or_else(|| load(sprite.info().sheet, &self.server));
        Some((image, TextureAtlas { layout, index: frame % sprite.frame_count() }))
    }

    fn image(&self, sprite: SpriteId) -> Option<&Handle<Image>> {
        self.packs.get(&sprite).or(self.kept.get(sprite.info().sheet))
    }

    pub fn paint_signs_in(&mut self, tag: &str) {
        self.kept.retain(|sheet, _| !sheet.starts_with(SIGNS_PREFIX));
        self.signs.clear();
        for sign in SpriteId::all() {
            let original = sign.info().name.strip_suffix(tag).and_then(|it| it.strip_suffix('.'));
            if let Some(original) = original.and_then(SpriteId::named) {
                self.signs.insert(original, sign);
                self.kept.insert(sign.info().sheet, load(sign.info().sheet, &self.server));
            }
        }
    }

    pub fn are_loaded(&self, images: &Assets<Image>) -> bool {
        self.kept.values().all(|image| images.contains(image))
    }

    pub fn can_enlarge(sprite: SpriteId) -> bool {
        READ_BACK.contains(&sprite.info().sheet)
    }

    /// Makes a sprite of a pack's picture, which has the size and the frames of `pattern`.
    pub fn add_from_pack(world: &mut World, mut pattern: SpriteId, picture: Image) -> SpriteId {
        pattern.pack_picture = Some(world.resource::<Self>().pack_pictures_added);
        let (layout, picture) = (world.add_asset(layout(pattern)), world.add_asset(picture));
        let mut sheets = world.resource_mut::<Self>();
        sheets.pack_pictures_added += 1;
        sheets.layouts.insert(pattern, layout);
        sheets.packs.insert(pattern, picture);
        pattern
    }

    pub fn forget_packs(&mut self) {
        self.packs.drain().for_each(|(sprite, _)| _ = self.layouts.remove(&sprite));
    }

    /// Copies one frame into an enlarged picture, for the system to draw as a cursor or an icon.
    pub fn enlarged(
        &self,
        sprite: SpriteId,
        frame: usize,
        scale: u32,
        images: &Assets<Image>,
    ) -> Option<Image> {
        let sheet = images.get(self.image(sprite).filter(|_| Self::can_enlarge(sprite))?)?;
        let rect = sprite.rects().nth(frame)?;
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

fn layout(sprite: SpriteId) -> TextureAtlasLayout {
    let size = sprite.rects().fold(UVec2::ZERO, |size, rect| size.max(rect.max));
    TextureAtlasLayout { size, textures: sprite.rects().collect() }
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
    let sheets: HashSet<_> = SpriteId::all().map(|sprite| sprite.info().sheet).collect();
    let kept = sheets
        .into_iter()
        .filter(|sheet| !sheet.starts_with(BACKDROP_PREFIX) && !sheet.starts_with(SIGNS_PREFIX))
        .filter(|sheet| !sheet.ends_with(DIAGRAMS_SUFFIX))
        .map(|sheet| (sheet, load(sheet, &server)));
    commands.insert_resource(SpriteSheets {
        server: server.clone(),
        kept: kept.collect(),
        packs: default(),
        pack_pictures_added: 0,
        layouts: SpriteId::all().map(|sprite| (sprite, layouts.add(layout(sprite)))).collect(),
        signs: default(),
    });
}
