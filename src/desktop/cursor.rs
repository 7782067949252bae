//! Gives the pointer a paw's shape. The system draws it, so it never lags the hand.

use std::collections::{HashMap, hash_map::Entry::Vacant};

use bevy::{
    prelude::*,
    window::{CursorIcon, CursorOptions, CustomCursor, CustomCursorImage},
};

use crate::{
    input::{Device, LastDevice, SeatedDevices},
    profile::Outfit,
    stage::{SpriteId, SpriteSheets},
    ui::{Pointers, Theme},
};

const HOT_SPOT: (u16, u16) = (10, 4);
/// Larger cursors are refused or shrunk by some systems.
const LARGEST_SCALE: u32 = 5;

pub fn plugin(app: &mut App) {
    app.add_systems(PostUpdate, (wear_paw, put_paw_away));
}

/// Hides the pointer while keys or a pad are in use, since it would cover what they work.
fn put_paw_away(
    mut cursor: Single<&mut CursorOptions>,
    (device, seated): (Res<LastDevice>, Res<SeatedDevices>),
) {
    let is_wanted = device.family().is_none() || seated.contains(&Device::Mouse);
    cursor.reborrow().map_unchanged(|cursor| &mut cursor.visible).set_if_neq(is_wanted);
}

/// Names a cursor by its sprite, its frame and its scale.
type Look = (SpriteId, usize, u32);

fn wear_paw(
    window: Single<(Entity, Option<&CursorIcon>), With<Window>>,
    (outfit, theme, pointers): (Res<Outfit>, Res<Theme>, Res<Pointers>),
    (device, sheets): (Res<LastDevice>, Res<SpriteSheets>),
    mut images: ResMut<Assets<Image>>,
    mut commands: Commands,
    mut made: Local<HashMap<Look, Handle<Image>>>,
) {
    let look @ (paw, frame, scale) = (
        outfit.paw,
        usize::from(pointers.is_down() && device.0 == Device::Mouse),
        (theme.scale as u32).min(LARGEST_SCALE),
    );
    if let Vacant(place) = made.entry(look) {
        let Some(image) = sheets.enlarged(paw, frame, scale, &images) else { return };
        place.insert(images.add(image));
    }
    let icon = CursorIcon::Custom(CustomCursor::Image(CustomCursorImage {
        handle: made[&look].clone(),
        hotspot: (HOT_SPOT.0 * scale as u16, HOT_SPOT.1 * scale as u16),
        ..default()
    }));
    let (entity, worn) = *window;
    if worn != Some(&icon) {
        commands.entity(entity).insert(icon);
    }
}
