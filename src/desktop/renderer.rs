//! Asks Bevy's renderer for no more than sprites and text need.

use bevy::{
    prelude::*,
    render::{
        RenderApp, RenderPlugin,
        mesh::allocator::MeshAllocatorSettings,
        settings::{MemoryHints, PowerPreference, WgpuLimits, WgpuSettings},
    },
};

/// The least that wgpu allows, in bytes.
const BLOCK: u64 = 4 << 20;

pub fn plugin(app: &mut App) {
    // The only meshes are a few of Bevy's own, for which shared buffers would take 7 MB to index.
    if let Some(renderer) = app.get_sub_app_mut(RenderApp) {
        renderer.world_mut().resource_mut::<MeshAllocatorSettings>().large_threshold = 0;
    }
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
