//! The camera, and the scenery that fills the window behind every page.

use bevy::prelude::*;

use super::{
    Draw, DrawSystems, Theme,
    sprites::{self, Sheets},
};

const FADE_PER_SECOND: f32 = 5.;

pub fn plugin(app: &mut App) {
    // The camera sees only the page. The scenery goes under it on its way to the window.
    app.insert_resource(ClearColor(Color::NONE))
        .init_resource::<Scenery>()
        .init_resource::<Backdrop>()
        .add_systems(Startup, |mut commands: Commands| {
            _ = commands.spawn((Camera2d, Msaa::Off, UiAntiAlias::Off))
        })
        .add_systems(Draw, hang_scenery.in_set(DrawSystems::Show));
}

#[derive(Resource, Default, PartialEq)]
pub struct Scenery {
    /// One that has its sheet to itself.
    pub sprite: &'static str,
    /// Behind a panel, the lights go down.
    pub dimmed: bool,
}

/// The scenery as it is to be drawn in this frame.
#[derive(Resource, Default)]
pub struct Backdrop {
    pub image: Handle<Image>,
    /// The art pixel at the window's top left.
    pub corner: Vec2,
    pub scale: f32,
    /// From 0 to 1.
    pub light: f32,
}

fn hang_scenery(
    (scenery, theme, time): (Res<Scenery>, Res<Theme>, Res<Time>),
    mut backdrop: ResMut<Backdrop>,
    mut sheets: ResMut<Sheets>,
    mut images: ResMut<Assets<Image>>,
) {
    let Some(entry) = sprites::find(scenery.sprite) else { return };
    let image = sheets.of(entry, &mut images);
    let wanted = match (theme.high_contrast, scenery.dimmed) {
        (true, _) => 0.25,
        (false, true) => 0.6,
        (false, false) => 1.,
    };
    // The first scene is lit at once. Later ones come up out of the dark.
    let from = match &backdrop.image {
        shown if *shown == image => backdrop.light,
        shown if *shown == Handle::default() => wanted,
        _ => 0.2,
    };
    let step = if theme.reduced_motion { 1. } else { time.delta_secs() * FADE_PER_SECOND };
    *backdrop = Backdrop {
        image,
        corner: (entry.rect(0).center() - theme.canvas / 2.).round(),
        scale: theme.scale,
        light: from + (wanted - from).clamp(-step, step),
    };
}
