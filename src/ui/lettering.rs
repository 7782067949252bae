//! Gives words their fonts.

use bevy::{
    prelude::*,
    text::{FontSmoothing, LineHeight},
    ui::UiSystems,
};

use super::{Theme, fonts::Fonts, widget::Words};

pub fn plugin(app: &mut App) {
    app.add_systems(
        PostUpdate,
        set_words.before(UiSystems::Prepare).before(bevy::text::detect_text_needs_rerender),
    );
}

type Lettering<'a> =
    (&'a mut Text, &'a mut TextFont, &'a mut TextColor, &'a mut TextLayout, &'a mut LineHeight);

pub(super) fn set_words(
    mut all: Query<(Ref<Words>, Lettering)>,
    theme: Res<Theme>,
    fonts: Res<Fonts>,
) {
    for (words, (mut text, mut font, mut colour, mut layout, mut line_height)) in &mut all {
        if !words.is_changed() && !theme.is_changed() {
            continue;
        }
        let (size, pixel) = (theme.font_size(words.voice), theme.in_pixel_font(words.voice));
        text.0.clone_from(&words.text);
        *font = TextFont {
            font: fonts.of(words.voice, words.ink, &theme).into(),
            font_size: FontSize::Px(size),
            font_smoothing: if pixel { FontSmoothing::None } else { FontSmoothing::AntiAliased },
            ..default()
        };
        colour.0 = words.ink.colour(theme.high_contrast);
        let breaks = if words.wraps { LineBreak::WordOrCharacter } else { LineBreak::NoWrap };
        *layout = TextLayout::new(words.justify, breaks);
        // The pixel font has only capitals, five eighths of its size tall.
        let line = match words.voice {
            _ if pixel => size * 7. / 8.,
            super::Voice::Body => size * 1.25,
            _ => size,
        };
        *line_height = LineHeight::Px(line.round());
    }
}
