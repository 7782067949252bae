//! Gives pictures their images, and words their fonts.

use bevy::{
    prelude::*,
    text::{FontSmoothing, LineHeight},
    ui::{UiSystems, VisualBox},
};

use super::{
    Picture, Theme,
    fonts::Fonts,
    sprites::{self, Sheets},
    widget::Words,
};

pub fn plugin(app: &mut App) {
    app.init_resource::<Sheets>().add_systems(
        PostUpdate,
        (paint_pictures, set_words)
            .in_set(Painting)
            .before(UiSystems::Prepare)
            .before(bevy::text::detect_text_needs_rerender),
    );
}

#[derive(SystemSet, Debug, Clone, PartialEq, Eq, Hash)]
pub(super) struct Painting;

fn paint_pictures(
    mut pictures: Query<(&Picture, &mut ImageNode), Changed<Picture>>,
    mut sheets: ResMut<Sheets>,
    mut images: ResMut<Assets<Image>>,
) {
    for (picture, mut image) in &mut pictures {
        let Some(entry) = sprites::find(picture.sprite) else {
            warn!("there is no sprite named {}", picture.sprite);
            *image = default();
            continue;
        };
        let slicer = TextureSlicer { border: BorderRect::all(entry.border), ..default() };
        *image = ImageNode {
            image: sheets.of(entry, &mut images),
            rect: Some(entry.rect(picture.frame)),
            color: picture.tint,
            image_mode: if entry.border > 0. {
                NodeImageMode::Sliced(slicer)
            } else {
                NodeImageMode::Stretch
            },
            visual_box: VisualBox::BorderBox,
            ..default()
        };
    }
}

type Lettering<'a> =
    (&'a mut Text, &'a mut TextFont, &'a mut TextColor, &'a mut TextLayout, &'a mut LineHeight);

fn set_words(mut all: Query<(Ref<Words>, Lettering)>, theme: Res<Theme>, fonts: Res<Fonts>) {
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
