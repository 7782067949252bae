//! Starts Bevy's renderer on the best way to draw that this computer has, and keeps it going.

mod adapters;
mod recovery;
mod uploads;

use bevy::{
    prelude::*,
    render::{RenderPlugin, settings::WgpuSettings},
    winit::DisplayHandleWrapper,
};

use super::failure::{Cause, Failures};
use adapters::Adapters;

/// Takes the place of Bevy's `RenderPlugin`, whose own choice of adapter cannot use OpenGL, because
/// it does not give wgpu the display. It must come after `WinitPlugin`, which opens the display.
pub struct RendererPlugin(pub Failures);

impl Plugin for RendererPlugin {
    fn build(&self, app: &mut App) {
        let mut adapters = Adapters::new(app.world().resource::<DisplayHandleWrapper>().0.clone());
        let render_creation = match adapters.open_best() {
            Some(resources) => resources.into(),
            None => {
                self.0.give_up(Cause::NoDriver(adapters.refusals()), app.world_mut());
                WgpuSettings { backends: None, ..default() }.into()
            }
        };
        app.insert_resource(adapters).add_plugins(RenderPlugin {
            render_creation,
            // The first picture then has everything in it.
            synchronous_pipeline_compilation: true,
            ..default()
        });
    }
}

pub fn plugin(app: &mut App) {
    app.add_plugins((recovery::plugin, uploads::plugin));
}
