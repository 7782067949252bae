//! Chooses the parts of Bevy that the arcade uses, and sets them up.

use std::{
    sync::Mutex,
    thread::{self, JoinHandle},
};

use bevy::{
    a11y::AccessibilityNode,
    app::{Inherited, PluginGroupBuilder},
    asset::{
        AssetMetaCheck,
        io::{
            AssetSourceBuilder, AssetSourceId,
            memory::{Dir, MemoryAssetReader},
        },
    },
    camera::primitives::Aabb,
    ecs::schedule::{ScheduleLabel, SingleThreadedExecutor},
    prelude::*,
    render::{pipelined_rendering::PipelinedRenderingPlugin, sync_world::RenderEntity},
    text::{FontCx, TextPlugin},
    window::OnMonitor,
};
use fontique::Script;

use crate::embedded;

/// Returns the writing systems that the shipped fonts have letters of.
pub fn shipped_scripts() -> [Script; 7] {
    [b"Latn", b"Cyrl", b"Grek", b"Zyyy", b"Hani", b"Hira", b"Kana"]
        .map(|tag| Script::from_bytes(*tag))
}

/// Returns Bevy's plugins, without pipelined rendering, which would delay each picture by a frame.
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
        .add_before::<TextPlugin>(SystemFonts::look_for())
        .add(outlive_monitors)
}

fn serve_embedded_assets(app: &mut App) {
    let root = Dir::default();
    embedded::files().for_each(|(path, bytes)| root.insert_asset(path, bytes));
    let reader =
        AssetSourceBuilder::new(move || Box::new(MemoryAssetReader { root: root.clone() }));
    app.register_asset_source(AssetSourceId::Default, reader);
}

/// Lists the system's fonts on a thread of its own, while the renderer starts.
struct SystemFonts(Mutex<Option<JoinHandle<FontCx>>>);

impl SystemFonts {
    fn look_for() -> Self {
        Self(Mutex::new(Some(thread::spawn(|| {
            let mut fonts = FontCx::default();
            // The collection remembers each answer.
            shipped_scripts().into_iter().for_each(|it| _ = fonts.collection.fallback_families(it));
            fonts
        }))))
    }
}

impl Plugin for SystemFonts {
    fn build(&self, app: &mut App) {
        if let Some(fonts) = self.0.lock().ok().and_then(|mut thread| thread.take()?.join().ok()) {
            app.insert_resource(fonts);
        }
    }
}

/// Unlinks the window from its monitor. Bevy despawns the two together, so unplugging a monitor
/// would end the game.
fn outlive_monitors(app: &mut App) {
    app.add_observer(|linked: On<Insert, OnMonitor>, mut commands: Commands| {
        commands.entity(linked.entity).remove::<OnMonitor>();
    });
}

/// Gives low ids to the components that Bevy adds, one at a time, to every node and sprite.
///
/// Each archetype on the way keeps an array as long as the id of the bundle that leads out of it.
/// Left until their first use, these would come after the hundreds of resources, and cost 2 MB.
pub fn register_common_bundles(world: &mut World) {
    world.register_bundle::<Inherited<ComputedUiTargetCamera>>();
    world.register_bundle::<Inherited<ComputedUiRenderTargetInfo>>();
    world.register_bundle::<ComputedUiTargetCamera>();
    world.register_bundle::<ComputedUiRenderTargetInfo>();
    world.register_bundle::<AccessibilityNode>();
    world.register_bundle::<RenderEntity>();
    world.register_bundle::<Children>();
    world.register_bundle::<Aabb>();
}

/// Runs every schedule on one thread, since the systems are too small to be worth handing out.
pub fn keep_to_one_thread(world: &mut World) {
    let mut schedules = world.resource_mut::<Schedules>();
    // Extraction has an executor set up to hold its commands back.
    let extraction = ExtractSchedule.intern();
    for (_, schedule) in schedules.iter_mut().filter(|(_, it)| it.label() != extraction) {
        schedule.set_executor(SingleThreadedExecutor::new());
    }
}
