//! The fills, pictures and words that Bevy has laid out.

use bevy::{ecs::query::QueryData, prelude::*, text::TextLayoutInfo, ui::UiStack};

use super::{Quad, Quads, Sheets};
use crate::ui::{Picture, Theme, sprites};

#[derive(QueryData)]
pub(super) struct Painted {
    node: &'static ComputedNode,
    transform: &'static UiGlobalTransform,
    clip: Option<&'static CalculatedClip>,
    fill: &'static BackgroundColor,
    picture: Option<&'static Picture>,
    words: Option<(&'static TextLayoutInfo, &'static TextColor, Option<&'static TextShadow>)>,
}

pub(super) fn paint(
    (stack, theme): (Res<UiStack>, Res<Theme>),
    nodes: Query<Painted>,
    mut sheets: Sheets,
    mut quads: ResMut<Quads>,
) {
    let window = Rect::from_corners(Vec2::ZERO, theme.canvas * theme.scale);
    for item in nodes.iter_many(&stack.uinodes) {
        let clip = item.clip.map_or(window, |clip| clip.clip.intersect(window));
        // Widgets are moved and stretched, but never turned.
        let mut add = |quad: Quad| {
            let [min, max] =
                [quad.to.min, quad.to.max].map(|at| item.transform.transform_point2(at));
            quads.extend(Quad { to: Rect { min, max }, ..quad }.within(clip));
        };
        let to = item.node.border_box();
        if !item.fill.0.is_fully_transparent() {
            add(Quad::plain(to, item.fill.0));
        }
        if let Some(picture) = item.picture
            && let Some(entry) = sprites::find(picture.sprite)
        {
            let (image, from) = (sheets.of(entry), entry.rect(picture.frame));
            let quad = Quad { image, from, to, tint: picture.tint.into() };
            if entry.border > 0. {
                quad.nine_slices(entry.border, theme.scale).for_each(&mut add);
            } else {
                add(quad);
            }
        }
        if let Some((layout, colour, shadow)) = item.words {
            let corner = item.node.content_box().min;
            if let Some(shadow) = shadow {
                letters(layout, corner + shadow.offset * theme.scale, shadow.color)
                    .for_each(&mut add);
            }
            letters(layout, corner, colour.0).for_each(&mut add);
        }
    }
}

fn letters(layout: &TextLayoutInfo, corner: Vec2, colour: Color) -> impl Iterator<Item = Quad> {
    let tint = colour.into();
    layout.glyphs.iter().map(move |glyph| {
        let (image, from) = (glyph.atlas_info.texture, glyph.atlas_info.rect);
        Quad { image, from, to: Rect::from_center_size(corner + glyph.position, from.size()), tint }
    })
}
