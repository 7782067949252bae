//! Asks Bevy's renderer for no more than sprites and text need.

use bevy::{
    prelude::*,
    render::{
        Render, RenderApp, RenderPlugin, RenderSystems,
        mesh::allocator::MeshAllocatorSettings,
        render_asset::{ExtractedAssets, RenderAsset, prepare_assets},
        render_resource::PollType,
        renderer::{RenderDevice, RenderQueue},
        settings::{MemoryHints, PowerPreference, WgpuLimits, WgpuSettings},
        texture::GpuImage,
    },
};

/// The least that wgpu allows, in bytes.
const BLOCK: u64 = 4 << 20;
/// How many bytes of pictures are uploaded before their staging buffers are given back.
const BATCH: usize = 512 << 10;

pub fn plugin(app: &mut App) {
    let Some(renderer) = app.get_sub_app_mut(RenderApp) else { return };
    // The only meshes are a few of Bevy's own, for which shared buffers would take 7 MB to index.
    renderer.world_mut().resource_mut::<MeshAllocatorSettings>().large_threshold = 0;
    renderer.add_systems(
        Render,
        upload_in_batches.before(prepare_assets::<GpuImage>).in_set(RenderSystems::PrepareAssets),
    );
}

/// Uploaded all at once, textures and their staging buffers share blocks, which then stay half empty.
/// `RenderAssetBytesPerFrame` would avoid that too, but by drawing frames with pictures missing.
fn upload_in_batches(world: &mut World) -> Result {
    let waiting = std::mem::take(&mut world.resource_mut::<ExtractedAssets<GpuImage>>().extracted);
    let mut bytes = 0;
    for (id, image) in waiting {
        if bytes >= BATCH {
            world.run_system_cached(prepare_assets::<GpuImage>)?;
            world.resource::<RenderQueue>().submit([]);
            world.resource::<RenderDevice>().poll(PollType::wait_indefinitely())?;
            bytes = 0;
        }
        bytes += GpuImage::byte_len(&image).unwrap_or_default();
        world.resource_mut::<ExtractedAssets<GpuImage>>().extracted.push((id, image));
    }
    Ok(())
}

pub fn settings() -> RenderPlugin {
    let wgpu = WgpuSettings {
        // Pixel art needs no second, hungrier graphics card. `WGPU_POWER_PREF` overrides this.
        power_preference: PowerPreference::from_env().unwrap_or(PowerPreference::LowPower),
        // A block is given back only when all of it is free, which large ones seldom are.
        memory_hints: MemoryHints::Manual { suballocated_device_memory_block_size: BLOCK..BLOCK },
        // Given compute shaders, Bevy and wgpu would build some at launch that only 3D uses.
        constrained_limits: Some(WgpuLimits {
            max_texture_dimension_2d: u32::MAX,
            ..WgpuLimits::downlevel_webgl2_defaults()
        }),
        ..default()
    };
    RenderPlugin {
        render_creation: wgpu.into(),
        // The first picture then has everything in it.
        synchronous_pipeline_compilation: true,
        ..default()
    }
}
