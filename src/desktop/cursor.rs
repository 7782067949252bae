//! A paw for a pointer. The system draws it, so it never lags the hand.

use std::collections::HashMap;

use bevy::{
    prelude::*,
    window::{CursorIcon, CustomCursor, CustomCursorImage},
};

use crate::{
    keeper::Profile,
    ui::{Hand, Theme, sprites},
};

const HOT_SPOT: (u16, u16) = (10, 4);
/// Larger cursors are refused or shrunk by some systems.
const LARGEST_SCALE: u32 = 5;

pub fn plugin(app: &mut App) {
    app.add_systems(PostUpdate, wear_paw);
}

/// The sprite, its frame and its scale.
type Look = (&'static str, usize, u32);

fn wear_paw(
    window: Single<(Entity, Option<&CursorIcon>), With<Window>>,
    (profile, theme, hand): (Res<Profile>, Res<Theme>, Res<Hand>),
    mut images: ResMut<Assets<Image>>,
    mut commands: Commands,
    mut made: Local<HashMap<Look, Handle<Image>>>,
) {
    let look @ (paw, frame, scale) = (
        profile.wears("paw"),
        usize::from(hand.is_down()),
        (theme.scale as u32).min(LARGEST_SCALE),
    );
    let draw =
        || sprites::enlarged(paw, frame, scale).map(|image| images.add(image)).unwrap_or_default();
    let icon = CursorIcon::Custom(CustomCursor::Image(CustomCursorImage {
        handle: made.entry(look).or_insert_with(draw).clone(),
        hotspot: (HOT_SPOT.0 * scale as u16, HOT_SPOT.1 * scale as u16),
        ..default()
    }));
    let (entity, worn) = *window;
    if worn != Some(&icon) {
        commands.entity(entity).insert(icon);
    }
}
