//! The parts of Bevy that the arcade uses, and how it sets them up.

use bevy::{
    app::PluginGroupBuilder,
    asset::{
        AssetMetaCheck,
        io::{
            AssetSourceBuilder, AssetSourceId,
            memory::{Dir, MemoryAssetReader},
        },
    },
    ecs::schedule::{ScheduleLabel, SingleThreadedExecutor},
    prelude::*,
    render::pipelined_rendering::PipelinedRenderingPlugin,
    window::OnMonitor,
};

use crate::embedded;

/// Pipelined rendering would put a frame between a press and its picture.
pub fn plugins(window: Window) -> PluginGroupBuilder {
    DefaultPlugins
        .build()
        .disable::<PipelinedRenderingPlugin>()
        // Closing goes through the same question as Quit.
        .set(WindowPlugin {
            primary_window: Some(window),
            close_when_requested: false,
            ..default()
        })
        .set(AssetPlugin { meta_check: AssetMetaCheck::Never, ..default() })
        .set(ImagePlugin::default_nearest())
        .add_before::<AssetPlugin>(serve_embedded_assets)
        .add(outlive_monitors)
}

fn serve_embedded_assets(app: &mut App) {
    let root = Dir::default();
    embedded::files().for_each(|(path, bytes)| root.insert_asset(path, bytes));
    let reader =
        AssetSourceBuilder::new(move || Box::new(MemoryAssetReader { root: root.clone() }));
    app.register_asset_source(AssetSourceId::Default, reader);
}

/// Bevy despawns a window with the monitor that it is on, so unplugging one would end the game.
fn outlive_monitors(app: &mut App) {
    app.add_observer(|linked: On<Insert, OnMonitor>, mut commands: Commands| {
        commands.entity(linked.entity).remove::<OnMonitor>();
    });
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
