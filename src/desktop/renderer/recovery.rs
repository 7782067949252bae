//! Opens the graphics device again when it is lost, or another when it cannot serve.

use std::time::{Duration, Instant};

use bevy::{
    ecs::system::NonSendMarker,
    prelude::*,
    render::{
        GpuResourceAppExt, Render, RenderApp, RenderStartup, RenderSystems,
        error_handler::{RenderError, RenderErrorHandler, RenderErrorPolicy},
        render_resource::PollType,
        renderer::{RenderAdapter, RenderAdapterInfo, RenderDevice, RenderInstance},
        settings::RenderResources,
        view::{ExtractedWindows, create_surfaces, prepare_windows},
    },
    sprite_render::{ImageBindGroups, SpriteMeta},
};

use super::adapters::Adapters;
use crate::{
    desktop::{
        failure::{Cause, Failures},
        pacing::Redraws,
    },
    input::Interrupted,
};

/// An adapter that fails again within this time is given up for another.
const RELAPSE: Duration = Duration::from_secs(10);

pub fn plugin(app: &mut App) {
    let is_replaced = resource_exists_and_changed::<RenderDevice>.and_then(not(run_once));
    app.insert_resource(RenderErrorHandler(replace_device))
        .add_systems(Update, restore_images.run_if(is_replaced));
    let Some(renderer) = app.get_sub_app_mut(RenderApp) else { return };
    renderer
        .init_gpu_resource::<Presenting>()
        .init_resource::<LastFrame>()
        // Bevy keeps these two, although their buffers belong to the old device.
        .init_gpu_resource::<SpriteMeta>()
        .init_gpu_resource::<ImageBindGroups>()
        .add_systems(RenderStartup, |mut commands: Commands| {
            commands.remove_resource::<Replacement>();
        })
        .add_systems(Render, check_presenting.before(create_surfaces))
        .add_systems(Render, note_frame.after(prepare_windows).before(RenderSystems::Render))
        .add_systems(Render, leave_unfit_device.in_set(RenderSystems::PostCleanup));
}

/// Says whether the adapter can present to the window, which does not exist yet when it is chosen.
#[derive(Resource, Default, PartialEq)]
enum Presenting {
    #[default]
    Unchecked,
    Works,
    Impossible,
}

/// Holds the new device until the renderer has started on it.
#[derive(Resource)]
struct Replacement(RenderResources);

/// Holds the window's texture for the frame that was last begun.
#[derive(Resource, Default)]
struct LastFrame(Option<wgpu::Texture>);

/// Records when the adapter in use last lost its device.
#[derive(Resource)]
struct LastLoss(Instant);

fn check_presenting(
    mut presenting: ResMut<Presenting>,
    mut windows: ResMut<ExtractedWindows>,
    (instance, adapter): (Res<RenderInstance>, Res<RenderAdapter>),
    _: NonSendMarker,
) {
    if let (Presenting::Unchecked, Some(window)) = (&*presenting, windows.values().next()) {
        // SAFETY: this runs on the main thread, where every system allows a window to be used.
        let surface = instance.create_surface(unsafe { window.handle.get_handle() });
        *presenting = match surface.is_ok_and(|surface| adapter.is_surface_supported(&surface)) {
            true => Presenting::Works,
            false => Presenting::Impossible,
        };
    }
    // Bevy would panic on such a window.
    if *presenting == Presenting::Impossible {
        windows.clear();
    }
}

/// Destroys a device that cannot present, since Bevy changes device only after an error.
fn leave_unfit_device(presenting: Res<Presenting>, device: Res<RenderDevice>) {
    if *presenting == Presenting::Impossible {
        device.wgpu_device().destroy();
        device.poll(PollType::wait_indefinitely()).ok();
    }
}

fn note_frame(windows: Res<ExtractedWindows>, mut last: ResMut<LastFrame>) {
    if let Some(frame) = windows.values().find_map(|window| window.swap_chain_texture.as_ref()) {
        last.0 = Some(frame.texture.clone());
    }
}

/// Lets go of the frame that a lost device left unfinished. wgpu panics if such a frame is dropped
/// without being presented, or if its surface is dropped while its texture is whole.
fn abandon_frame(render: &mut World) {
    render.resource_mut::<ExtractedWindows>().values_mut().for_each(|window| window.present());
    if let Some(texture) = render.resource_mut::<LastFrame>().0.take() {
        texture.destroy();
    }
}

fn replace_device(error: &RenderError, main: &mut World, render: &mut World) -> RenderErrorPolicy {
    abandon_frame(render);
    main.resource_mut::<Redraws>().restart();
    // One loss can bring several errors.
    if let Some(Replacement(resources)) = render.get_resource() {
        return RenderErrorPolicy::Recover(resources.clone().into());
    }
    let is_relapse = main.remove_resource::<LastLoss>().is_some_and(|at| at.0.elapsed() < RELAPSE);
    let fault = if *render.resource::<Presenting>() == Presenting::Impossible {
        Some("it cannot present to the window".into())
    } else {
        main.write_message(Interrupted);
        is_relapse.then(|| format!("{:?} {}", error.ty, error.description))
    };
    let adapter = wgpu::AdapterInfo::clone(render.resource::<RenderAdapterInfo>());
    match fault {
        Some(fault) => main.resource_mut::<Adapters>().reject(adapter, fault),
        None => main.insert_resource(LastLoss(Instant::now())),
    }
    let mut adapters = main.resource_mut::<Adapters>();
    let Some(resources) = adapters.open_best() else {
        let cause = adapters.refusals().unwrap_or_else(|| error.description.clone());
        main.resource::<Failures>().clone().give_up(Cause::Graphics(cause), main);
        return RenderErrorPolicy::StopRendering;
    };
    render.insert_resource(Replacement(resources.clone()));
    RenderErrorPolicy::Recover(resources.into())
}

/// Sends every picture to the new device. A sheet whose only copy was on the old one is reloaded.
fn restore_images(mut images: ResMut<Assets<Image>>, server: Res<AssetServer>) {
    // Visiting an image mutably marks it as modified.
    for (id, image) in images.iter_mut() {
        if let (None, Some(path)) = (&image.data, server.get_path(id)) {
            server.reload(path);
        }
    }
}
