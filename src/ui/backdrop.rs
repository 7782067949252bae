//! The camera, and the scenery that fills the window behind every page.

use bevy::{
    camera::ScalingMode,
    core_pipeline::tonemapping::{DebandDither, Tonemapping},
    prelude::*,
    sprite::Anchor,
};

use super::{
    Draw, DrawSystems, Theme,
    sprites::{self, Sheets},
};

const NIGHT: Color = Color::srgb_u8(0x0a, 0x16, 0x27);
const FADE_PER_SECOND: f32 = 5.;

pub fn plugin(app: &mut App) {
    app.insert_resource(ClearColor(NIGHT))
        .init_resource::<Scenery>()
        .add_systems(Startup, spawn_stage)
        .add_systems(Draw, (frame_window, hang_scenery).in_set(DrawSystems::Show));
}

#[derive(Resource, Default, PartialEq)]
pub struct Scenery {
    pub sprite: &'static str,
    /// Behind a panel, the lights go down.
    pub dimmed: bool,
}

fn spawn_stage(mut commands: Commands) {
    commands.spawn((Camera2d, Msaa::Off, Tonemapping::None, DebandDither::Disabled));
    commands.spawn((Sprite::default(), Anchor::TOP_LEFT));
}

/// Art pixels are counted from the window's corner, so that their edges fall on device pixels.
fn frame_window(theme: Res<Theme>, mut projection: Single<&mut Projection>) {
    if theme.is_changed() {
        **projection = Projection::Orthographic(OrthographicProjection {
            viewport_origin: Vec2::Y,
            scaling_mode: ScalingMode::Fixed { width: theme.canvas.x, height: theme.canvas.y },
            ..OrthographicProjection::default_2d()
        });
    }
}

fn hang_scenery(
    scenery: Res<Scenery>,
    theme: Res<Theme>,
    time: Res<Time>,
    mut sprite: Single<&mut Sprite>,
    mut sheets: ResMut<Sheets>,
    mut images: ResMut<Assets<Image>>,
    mut light: Local<Option<f32>>,
) {
    let Some(entry) = sprites::find(scenery.sprite) else { return };
    let image = sheets.of(entry, &mut images);
    let wanted = match (theme.high_contrast, scenery.dimmed) {
        (true, _) => 0.25,
        (false, true) => 0.6,
        (false, false) => 1.,
    };
    // A new scene comes up out of the dark.
    let from = light.map_or(wanted, |light| if sprite.image == image { light } else { 0.2 });
    let step = if theme.reduced_motion { 1. } else { time.delta_secs() * FADE_PER_SECOND };
    let now = *light.insert(from + (wanted - from).clamp(-step, step));

    let size = theme.canvas.ceil();
    let corner = (entry.rect(0).center() - size / 2.).round();
    sprite.image = image;
    sprite.rect = Some(Rect::from_corners(corner, corner + size));
    sprite.color = Color::srgb(now, now, now);
}
