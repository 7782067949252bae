//! A `Sprite` that follows a [`SpriteId`], kept on the pixel grid.

use bevy::{prelude::*, sprite::Anchor};

use super::{SpriteId, SpriteSheets, StageSystems};

pub fn plugin(app: &mut App) {
    app.add_systems(PostUpdate, paint_sprites.in_set(StageSystems::Paint));
}

#[derive(Component, Debug, Clone, Copy, PartialEq)]
#[require(Sprite)]
pub struct Art {
    pub sprite: Option<SpriteId>,
    /// A frame past the sprite's last wraps round to its first.
    pub frame: usize,
    pub tint: Color,
    /// The entity's `Transform` places, turns and stretches the sprite about this point.
    pub anchor: Anchor,
    /// Only this part shows, in pixels from its top left corner.
    pub crop: Option<Rect>,
}

impl Art {
    pub const NONE: Self =
        Self { sprite: None, frame: 0, tint: Color::WHITE, anchor: Anchor::CENTER, crop: None };

    pub const fn new(sprite: SpriteId) -> Self {
        Self { sprite: Some(sprite), ..Self::NONE }
    }

    fn size(self) -> Vec2 {
        self.sprite.map_or(Vec2::ZERO, SpriteId::size)
    }

    pub const fn frame(self, frame: usize) -> Self {
        Self { frame, ..self }
    }

    pub const fn tint(self, tint: Color) -> Self {
        Self { tint, ..self }
    }

    pub const fn anchor(self, anchor: Anchor) -> Self {
        Self { anchor, ..self }
    }

    /// Shows only this many rows, from the top.
    pub fn top_rows(self, rows: f32) -> Self {
        let size = self.size();
        Self { crop: Some(Rect::new(0., 0., size.x, rows.round().clamp(0., size.y))), ..self }
    }

    /// Returns a bundle that is this far from its parent. Y points up, and a greater `z` is in front.
    pub fn at(self, x: f32, y: f32, z: f32) -> (Self, Transform) {
        (self, Transform::from_xyz(x, y, z))
    }
}

fn paint_sprites(
    mut all: Query<(&Art, &mut Sprite, &mut Anchor), Changed<Art>>,
    sheets: Res<SpriteSheets>,
) {
    const Y_DOWN: Vec2 = Vec2::new(1., -1.);
    for (art, mut sprite, mut anchor) in &mut all {
        let size = art.size();
        let shown = art.crop.unwrap_or(Rect::from_corners(Vec2::ZERO, size));
        let frame = art.sprite.and_then(|sprite| sheets.frame(sprite, art.frame));
        let Some((image, atlas)) = frame.filter(|_| !shown.is_empty()) else {
            *sprite = Sprite::from_color(Color::NONE, Vec2::ZERO);
            continue;
        };
        *sprite =
            Sprite { color: art.tint, rect: art.crop, ..Sprite::from_atlas_image(image, atlas) };
        // The pivot is on a pixel's corner, or a sprite of odd size would fall between pixels.
        let pivot = ((art.anchor.0 * Y_DOWN + 0.5) * size).floor();
        anchor.0 = (pivot - shown.center()) / shown.size() * Y_DOWN;
    }
}
