//! The canvas, its two cameras, and keeping sprites where the page's layout has made room for them.

use bevy::{
    camera::{CameraOutputMode, RenderTarget, ScalingMode, visibility::RenderLayers},
    core_pipeline::tonemapping::{DebandDither, Tonemapping},
    prelude::*,
    render::render_resource::{Extent3d, TextureFormat},
    sprite::Anchor,
};

use super::StageSystems;

const WINDOW_LAYER: RenderLayers = RenderLayers::layer(1);
/// What is lower on the screen is in front, by this much for each row.
const DEPTH_PER_ROW: f32 = 0.1;

pub fn plugin(app: &mut App) {
    app.insert_resource(Canvas { scale: 1., size: Vec2::ONE })
        .add_systems(PreStartup, spawn_cameras)
        .add_systems(
            PostUpdate,
            (
                resize
                    .run_if(resource_changed::<Canvas>)
                    .before(bevy::camera::CameraUpdateSystems)
                    .before(bevy::asset::AssetEventSystems),
                follow_nodes.in_set(StageSystems::Place),
            ),
        );
}

/// The pixel canvas. The world's origin is its top left corner, and Y points up.
#[derive(Resource, Debug, Clone, Copy, PartialEq)]
pub struct Canvas {
    /// An art pixel is this whole number of device pixels.
    pub scale: f32,
    /// This is the window's size, in art pixels.
    pub size: Vec2,
}

impl Canvas {
    /// Returns the middle of `place`, which is in device pixels, as a whole point on the canvas.
    pub fn middle_of(&self, place: Rect) -> Vec2 {
        let middle =
            (place.min / self.scale).round() + ((place.size() / self.scale).round() / 2.).floor();
        Vec2::new(middle.x, -middle.y)
    }
}

/// Ties sprites to a UI node. They stand around its middle, and go when it does.
pub fn on_canvas(sprites: impl Bundle) -> impl Bundle {
    related!(PlacedScenes[(Transform::default(), Visibility::default(), sprites)])
}

#[derive(Component)]
#[relationship(relationship_target = PlacedScenes)]
struct PlacedOn(Entity);

#[derive(Component)]
#[relationship_target(relationship = PlacedOn, linked_spawn)]
struct PlacedScenes(Vec<Entity>);

#[derive(Component)]
struct Enlargement;

fn spawn_cameras(mut images: ResMut<Assets<Image>>, mut commands: Commands) {
    let image = images.add(Image::new_target_texture(1, 1, TextureFormat::Rgba8UnormSrgb, None));
    // The canvas covers the window, and a camera's picture its target, so clearing them is wasted.
    let output_mode =
        CameraOutputMode::Write { blend_state: None, clear_color: ClearColorConfig::None };
    let camera = |order, clear_color| {
        (
            Camera2d,
            Camera { order, clear_color, output_mode, ..default() },
            Msaa::Off,
            Tonemapping::None,
            DebandDither::Disabled,
        )
    };
    commands.spawn((camera(-1, Color::BLACK.into()), RenderTarget::Image(image.clone().into())));
    commands.spawn((camera(0, ClearColorConfig::None), IsDefaultUiCamera, WINDOW_LAYER));
    commands.spawn((Enlargement, Sprite::from_image(image), Anchor::TOP_LEFT, WINDOW_LAYER));
}

fn resize(
    canvas: Res<Canvas>,
    mut enlargement: Single<&mut Sprite, With<Enlargement>>,
    mut cameras: Query<(&mut Projection, Has<IsDefaultUiCamera>)>,
    mut images: ResMut<Assets<Image>>,
) {
    let whole = canvas.size.ceil();
    enlargement.custom_size = Some(whole);
    if let Some(mut image) = images.get_mut(&enlargement.image) {
        image.resize(Extent3d { width: whole.x as u32, height: whole.y as u32, ..default() });
    }
    for (mut projection, is_window) in &mut cameras {
        // The window may end partway through an art pixel.
        let size = if is_window { canvas.size } else { whole };
        *projection = Projection::Orthographic(OrthographicProjection {
            viewport_origin: Vec2::Y,
            scaling_mode: ScalingMode::Fixed { width: size.x, height: size.y },
            ..OrthographicProjection::default_2d()
        });
    }
}

fn follow_nodes(
    mut scenes: Query<(&PlacedOn, &mut Transform)>,
    nodes: Query<(&ComputedNode, &UiGlobalTransform)>,
    canvas: Res<Canvas>,
) {
    for (placed_on, mut transform) in &mut scenes {
        if let Ok((node, place)) = nodes.get(placed_on.0) {
            let middle = canvas.middle_of(Rect::from_center_size(place.translation, node.size()));
            transform
                .set_if_neq(Transform::from_translation(middle.extend(-middle.y * DEPTH_PER_ROW)));
        }
    }
}
