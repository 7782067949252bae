//! Loads the sprite sheets, and keeps an atlas for each sprite on them.

use bevy::{platform::collections::HashMap, prelude::*};

use super::sprites;

pub fn plugin(app: &mut App) {
    app.add_systems(PreStartup, load_sheets);
}

#[derive(Resource)]
pub struct SpriteSheets(HashMap<&'static str, (Handle<Image>, Handle<TextureAtlasLayout>)>);

impl SpriteSheets {
    /// Frames wrap around, so an ever-growing number loops the animation.
    pub fn frame(&self, name: &str, frame: usize) -> Option<(Handle<Image>, TextureAtlas)> {
        let (image, layout) = self.0.get(name)?.clone();
        Some((image, TextureAtlas { layout, index: frame % sprites::frame_count(name) }))
    }

    pub fn are_loaded(&self, images: &Assets<Image>) -> bool {
        self.0.values().all(|(image, _)| images.contains(image))
    }

    /// One frame as a picture of its own, enlarged, for the system to draw as a cursor or an icon.
    pub fn enlarged(
        &self,
        name: &str,
        frame: usize,
        scale: u32,
        images: &Assets<Image>,
    ) -> Option<Image> {
        let (sheet, rect) =
            (images.get(&self.0.get(name)?.0)?, sprites::find(name)?.rects().nth(frame)?);
        let size = rect.size() * scale;
        let mut pixels = Vec::new();
        for (x, y) in (0..size.y).flat_map(|y| (0..size.x).map(move |x| (x, y))) {
            let source = rect.min + UVec2::new(x, y) / scale;
            pixels.extend(sheet.pixel_bytes(source.extend(0)).ok()?);
        }
        let mut image = Image {
            data: Some(pixels),
            asset_usage: bevy::asset::RenderAssetUsages::MAIN_WORLD,
            ..default()
        };
        (image.texture_descriptor.size.width, image.texture_descriptor.size.height) = size.into();
        Some(image)
    }
}

fn load_sheets(
    server: Res<AssetServer>,
    mut layouts: ResMut<Assets<TextureAtlasLayout>>,
    mut commands: Commands,
) {
    let atlases = sprites::all().map(|(name, sprite)| {
        let textures: Vec<_> = sprite.rects().collect();
        let size = textures.iter().fold(UVec2::ZERO, |size, rect| size.max(rect.max));
        let image = server.load(format!("sprites/{}.png", sprite.sheet));
        (name, (image, layouts.add(TextureAtlasLayout { size, textures })))
    });
    commands.insert_resource(SpriteSheets(atlases.collect()));
}
