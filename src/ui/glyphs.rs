//! Keeps down the memory that drawn letters take.
//!
//! Bevy keeps an atlas, 1 MB and as much again in the renderer, for every face and size that it has
//! ever drawn, and each language, text size and size of window brings new ones.

use std::{hash::BuildHasher, time::Duration};

use bevy::{
    platform::{collections::HashSet, hash::FixedHasher},
    prelude::*,
    text::{ComputedTextBlock, FontAtlas, FontAtlasKey, FontAtlasSet, FontHinting, TextLayoutInfo},
    time::common_conditions::on_real_timer,
    ui::widget::{measure_text_system, text_system},
};

/// A sweep comes seldom enough that a board's pop-ups do not each make their atlas anew.
const SWEEP_EVERY: Duration = Duration::from_secs(5);
/// A square with a side of this many times the font's size holds an alphabet in both cases.
const SIDE_IN_EMS: f32 = 7.;
/// This is the side, in pixels, of the smallest atlas that Bevy makes.
const BEVYS_SIDE: u32 = 512;

pub fn plugin(app: &mut App) {
    app.add_systems(PostUpdate, start_small_atlases.after(measure_text_system).before(text_system))
        .add_systems(Last, drop_unused_atlases.run_if(on_real_timer(SWEEP_EVERY)));
}

/// Gives each new face and size a first atlas that suits it. Bevy adds its own when that is full.
fn start_small_atlases(
    texts: Query<(&ComputedTextBlock, &TextFont, &FontHinting), Changed<ComputedTextBlock>>,
    mut atlases: ResMut<FontAtlasSet>,
    mut images: ResMut<Assets<Image>>,
) {
    for (text, &TextFont { font_smoothing, .. }, &hinting) in &texts {
        for run in text.buffer().lines().flat_map(|line| line.runs()) {
            let key = FontAtlasKey {
                id: run.font().data.id() as u32,
                index: run.font().index,
                font_size_bits: run.font_size().to_bits(),
                variations_hash: FixedHasher.hash_one(run.normalized_coords()),
                hinting,
                font_smoothing,
            };
            let side = ((run.font_size() * SIDE_IN_EMS) as u32).clamp(1, BEVYS_SIDE);
            atlases.entry(key).or_insert_with(|| {
                vec![FontAtlas::new(&mut images, UVec2::splat(side), font_smoothing)]
            });
        }
    }
}

fn drop_unused_atlases(texts: Query<&TextLayoutInfo>, mut atlases: ResMut<FontAtlasSet>) {
    let glyphs = texts.iter().flat_map(|text| &text.glyphs);
    let in_use: HashSet<_> = glyphs.map(|glyph| glyph.atlas_info.texture).collect();
    atlases.retain(|_, of_a_face| of_a_face.iter().any(|it| in_use.contains(&it.texture.id())));
}
