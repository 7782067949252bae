//! Keeps down the graphics memory that pictures and meshes take.

use bevy::{
    prelude::*,
    render::{
        Render, RenderApp, RenderSystems,
        mesh::allocator::MeshAllocatorSettings,
        render_asset::{ExtractedAssets, RenderAsset, prepare_assets},
        render_resource::PollType,
        renderer::{RenderDevice, RenderQueue},
        texture::GpuImage,
    },
};

/// This many bytes of pictures are uploaded before their staging buffers are given back.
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

/// Uploads new pictures a few at a time.
///
/// Uploaded all at once, textures and their staging buffers share blocks, which then stay half empty.
/// `RenderAssetBytesPerFrame` would avoid that too, but by drawing frames with pictures missing.
fn upload_in_batches(world: &mut World) -> Result {
    let waiting = std::mem::take(&mut world.resource_mut::<ExtractedAssets<GpuImage>>().extracted);
    let mut bytes = 0;
    for (id, image) in waiting {
        if bytes >= BATCH {
            world.run_system_cached(prepare_assets::<GpuImage>)?;
            world.resource::<RenderQueue>().submit([]);
            // A lost device reports itself.
            world.resource::<RenderDevice>().poll(PollType::wait_indefinitely()).ok();
            bytes = 0;
        }
        bytes += GpuImage::byte_len(&image).unwrap_or_default();
        world.resource_mut::<ExtractedAssets<GpuImage>>().extracted.push((id, image));
    }
    Ok(())
}
