//! Draws the scenery and the page straight into the window, as one list of rectangles.
//!
//! Without a GPU, a frame costs its pixels times the work done on each. Bevy's UI renderer gives
//! every pixel a rounded border's arithmetic, and then copies the whole picture to the window.
//! Pixel art needs neither. Layout and text are still Bevy's.

mod page;
mod pass;
mod quad;
mod scenery;

use std::collections::HashMap;

use bevy::{
    asset::AssetEventSystems,
    diagnostic::FrameCount,
    ecs::system::SystemParam,
    prelude::*,
    render::extract_resource::{ExtractResource, ExtractResourcePlugin},
    ui::UiSystems,
};

use crate::ui::sprites::{self, Entry};
use quad::Quad;

pub fn plugin(app: &mut App) {
    app.init_resource::<Quads>()
        .init_resource::<DecodedSheets>()
        .add_plugins((ExtractResourcePlugin::<Quads>::default(), pass::plugin))
        .add_systems(
            PostUpdate,
            (|mut quads: ResMut<Quads>| quads.clear(), scenery::hang, page::paint, decode_ahead)
                .chain()
                .after(UiSystems::PostLayout)
                .after(UiSystems::Stack)
                // A sheet decoded now then reaches the renderer in this frame.
                .before(AssetEventSystems),
        );
}

/// This frame's picture, from back to front.
#[derive(Resource, ExtractResource, Clone, Default, Deref, DerefMut)]
struct Quads(Vec<Quad>);

#[derive(Resource, Default)]
struct DecodedSheets(HashMap<&'static str, Handle<Image>>);

/// A sheet that is wanted before its turn is decoded on the spot, so none can be late for a frame.
#[derive(SystemParam)]
struct Sheets<'w> {
    decoded: ResMut<'w, DecodedSheets>,
    images: ResMut<'w, Assets<Image>>,
}

impl Sheets<'_> {
    fn of(&mut self, entry: &Entry) -> AssetId<Image> {
        let decode =
            || entry.decode_sheet().map(|sheet| self.images.add(sheet)).unwrap_or_default();
        self.decoded.0.entry(entry.sheet).or_insert_with(decode).id()
    }
}

/// One sheet a frame once the first picture is up, so that no later screen waits for its art.
fn decode_ahead(mut sheets: Sheets, frames: Res<FrameCount>, mut done: Local<bool>) {
    if frames.0 > 5 && !*done {
        match sprites::all().find(|entry| !sheets.decoded.0.contains_key(entry.sheet)) {
            Some(entry) => _ = sheets.of(entry),
            None => *done = true,
        }
    }
}
