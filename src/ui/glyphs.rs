//! Lets go of letters that are no longer on show.
//!
//! Bevy keeps an atlas, 1 MB and as much again in the renderer, for every face and size that it has
//! ever drawn, and each language, text size and size of window brings new ones.

use std::time::Duration;

use bevy::{
    platform::collections::HashSet,
    prelude::*,
    text::{FontAtlasSet, TextLayoutInfo},
    time::common_conditions::on_real_timer,
};

/// A sweep comes seldom enough that a board's pop-ups do not each make their atlas anew.
const SWEEP_EVERY: Duration = Duration::from_secs(5);

pub fn plugin(app: &mut App) {
    app.add_systems(Last, drop_unused_atlases.run_if(on_real_timer(SWEEP_EVERY)));
}

fn drop_unused_atlases(texts: Query<&TextLayoutInfo>, mut atlases: ResMut<FontAtlasSet>) {
    let glyphs = texts.iter().flat_map(|text| &text.glyphs);
    let in_use: HashSet<_> = glyphs.map(|glyph| glyph.atlas_info.texture).collect();
    atlases.retain(|_, of_a_face| of_a_face.iter().any(|it| in_use.contains(&it.texture.id())));
}
