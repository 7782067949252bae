//! The parts of Bevy that the arcade uses.

use bevy::{
    app::PluginGroupBuilder,
    ecs::schedule::{ScheduleLabel, SingleThreadedExecutor},
    prelude::*,
};

/// `DefaultPlugins` without the 2D, 3D, sprite and UI renderers, which `desktop/drawing` replaces,
/// and without pipelined rendering, which would put a frame between a press and its picture. A
/// plugin that is only disabled would still be linked.
pub fn plugins() -> PluginGroupBuilder {
    PluginGroupBuilder::start::<DefaultPlugins>()
        .add(bevy::log::LogPlugin::default())
        .add(TaskPoolPlugin::default())
        .add(bevy::diagnostic::FrameCountPlugin)
        .add(bevy::time::TimePlugin)
        .add(bevy::input::InputPlugin)
        .add(bevy::input_focus::InputFocusPlugin)
        .add(WindowPlugin::default())
        .add(bevy::a11y::AccessibilityPlugin)
        .add(bevy::app::TerminalCtrlCHandlerPlugin)
        .add(AssetPlugin::default())
        // Layout needs it. Winit would add it too, but the headless tests have no winit.
        .add(bevy::image::TextureAtlasPlugin)
        .add(bevy::winit::WinitPlugin::default())
        .add(bevy::render::RenderPlugin::default())
        .add(ImagePlugin::default())
        .add(bevy::mesh::MeshPlugin)
        .add(bevy::camera::CameraPlugin)
        .add(bevy::text::TextPlugin)
        .add(bevy::ui::UiPlugin)
        .add(GilrsPlugin)
        .add(bevy::state::app::StatesPlugin)
}

/// The systems are too small to be worth handing to other threads.
pub fn keep_to_one_thread(world: &mut World) {
    let mut schedules = world.resource_mut::<Schedules>();
    // Extraction has an executor set up to hold its commands back.
    let extraction = ExtractSchedule.intern();
    for (_, schedule) in schedules.iter_mut().filter(|(_, it)| it.label() != extraction) {
        schedule.set_executor(SingleThreadedExecutor::new());
    }
}
