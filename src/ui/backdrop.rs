//! The camera, and the choice of scenery behind the page.

use bevy::{
    prelude::*,
    render::{camera::CameraRenderGraph, renderer::RenderGraph},
};

pub fn plugin(app: &mut App) {
    app.init_resource::<Scenery>().add_systems(Startup, spawn_camera);
}

#[derive(Resource, Default, PartialEq)]
pub struct Scenery {
    pub sprite: &'static str,
    /// Behind a panel, the lights go down.
    pub dimmed: bool,
}

/// It tells the layout the window's size, and the renderer which window to draw in.
fn spawn_camera(mut commands: Commands) {
    commands.spawn((Camera2d, CameraRenderGraph::new(RenderGraph), Msaa::Off));
}
