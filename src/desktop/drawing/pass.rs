//! The one render pass of a frame.

use std::collections::HashMap;

use bevy::{
    mesh::VertexBufferLayout,
    prelude::*,
    render::{
        Render, RenderApp, RenderSystems,
        render_asset::RenderAssets,
        render_resource::{binding_types::texture_2d, *},
        renderer::{RenderDevice, RenderGraph, RenderGraphSystems, RenderQueue},
        texture::GpuImage,
        view::{ExtractedView, ViewTarget},
    },
};

use super::{Quad, Quads};

/// `vertex`'s arguments in the shader.
type Vertex = [f32; 8];
const ATTRIBUTES: [VertexFormat; 3] =
    [VertexFormat::Float32x2, VertexFormat::Float32x2, VertexFormat::Float32x4];
/// A quad's two triangles.
const CORNERS: [Vec2; 6] = [Vec2::ZERO, Vec2::X, Vec2::Y, Vec2::Y, Vec2::X, Vec2::ONE];

pub fn plugin(app: &mut App) {
    let source = Shader::from_wgsl(include_str!("quad.wgsl"), "quad.wgsl");
    let shader = app.world_mut().resource_mut::<Assets<Shader>>().add(source);
    let image = texture_2d(TextureSampleType::Float { filterable: false });
    let entries = BindGroupLayoutEntries::single(ShaderStages::FRAGMENT, image);
    let layout = BindGroupLayoutDescriptor::new("quad", &entries);
    if let Some(renderer) = app.get_sub_app_mut(RenderApp) {
        renderer
            .insert_resource(QuadPipeline { shader, layout, queued: None })
            .insert_resource(Vertices(RawBufferVec::new(BufferUsages::VERTEX)))
            .add_systems(
                Render,
                (queue_pipeline, write_vertices).in_set(RenderSystems::PrepareResources),
            )
            .add_systems(RenderGraph, draw.in_set(RenderGraphSystems::Render));
    }
}

#[derive(Resource)]
struct QuadPipeline {
    shader: Handle<Shader>,
    layout: BindGroupLayoutDescriptor,
    /// For the window's format, which is known only once there is a window.
    queued: Option<(TextureFormat, CachedRenderPipelineId)>,
}

#[derive(Resource, Deref, DerefMut)]
struct Vertices(RawBufferVec<Vertex>);

fn queue_pipeline(
    mut pipeline: ResMut<QuadPipeline>,
    target: Single<&ViewTarget>,
    cache: Res<PipelineCache>,
) {
    let known = pipeline.queued.map(|(format, _)| format);
    let Some(format) = target.out_texture_view_format().filter(|format| Some(*format) != known)
    else {
        return;
    };
    let buffer = VertexBufferLayout::from_vertex_formats(VertexStepMode::Vertex, ATTRIBUTES);
    let window = ColorTargetState { blend: Some(BlendState::ALPHA_BLENDING), ..format.into() };
    let shader = || pipeline.shader.clone();
    let id = cache.queue_render_pipeline(RenderPipelineDescriptor {
        layout: vec![pipeline.layout.clone()],
        vertex: VertexState { shader: shader(), buffers: vec![buffer], ..default() },
        fragment: Some(FragmentState {
            shader: shader(),
            targets: vec![Some(window)],
            ..default()
        }),
        ..default()
    });
    pipeline.queued = Some((format, id));
}

fn write_vertices(
    mut vertices: ResMut<Vertices>,
    (quads, view): (Res<Quads>, Single<&ExtractedView>),
    (device, queue): (Res<RenderDevice>, Res<RenderQueue>),
) {
    let window = view.viewport.zw().as_vec2();
    vertices.clear();
    vertices.extend(quads.iter().flat_map(|&Quad { from, to, tint, .. }| {
        CORNERS.map(|corner| {
            let at = (to.min + to.size() * corner) / window * 2. - 1.;
            let texel = from.min + from.size() * corner;
            [at.x, -at.y, texel.x, texel.y, tint.red, tint.green, tint.blue, tint.alpha]
        })
    }));
    vertices.write_buffer(&device, &queue);
}

fn draw(
    target: Single<&ViewTarget>,
    (quads, vertices, images): (Res<Quads>, Res<Vertices>, Res<RenderAssets<GpuImage>>),
    (pipeline, cache): (Res<QuadPipeline>, Res<PipelineCache>),
    (device, queue): (Res<RenderDevice>, Res<RenderQueue>),
) {
    let compiled = pipeline.queued.and_then(|(_, id)| cache.get_render_pipeline(id));
    let (Some(compiled), Some(vertices)) = (compiled, vertices.buffer()) else { return };
    let Some(window) = target.out_texture_color_attachment(Some(LinearRgba::BLACK)) else { return };
    let layout = cache.get_bind_group_layout(&pipeline.layout);
    let bind = |image| {
        let view = &images.get(image)?.texture_view;
        Some(device.create_bind_group(None, &layout, &BindGroupEntries::single(view)))
    };

    let mut encoder = device.create_command_encoder(&default());
    let mut pass = encoder.begin_render_pass(&RenderPassDescriptor {
        color_attachments: &[Some(window)],
        ..default()
    });
    pass.set_pipeline(compiled);
    pass.set_vertex_buffer(0, *vertices.slice(..));
    let (mut bound, mut first) = (HashMap::new(), 0);
    for run in quads.chunk_by(|one, next| one.image == next.image) {
        let end = first + (run.len() * CORNERS.len()) as u32;
        if let Some(image) = bound.entry(run[0].image).or_insert_with_key(|&image| bind(image)) {
            pass.set_bind_group(0, &*image, &[]);
            pass.draw(first..end, 0..1);
        }
        first = end;
    }
    drop(pass);
    queue.submit([encoder.finish()]);
}
