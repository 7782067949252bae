//! Puts the scenery and the page on the screen in one pass.
//!
//! Without a GPU, what a frame costs is its full-window passes. Bevy always makes one, to copy its
//! picture to the window, and a backdrop sprite would be a second. This pass replaces both.

use bevy::{
    core_pipeline::{
        FullscreenShader, core_2d::main_transparent_pass_2d, schedule::Core2d, upscaling::upscaling,
    },
    ecs::schedule::ScheduleCleanupPolicy,
    prelude::*,
    render::{
        Extract, Render, RenderApp, RenderSystems,
        render_asset::RenderAssets,
        render_resource::{
            binding_types::{texture_2d, uniform_buffer},
            *,
        },
        renderer::{RenderContext, RenderDevice, RenderQueue, ViewQuery},
        texture::GpuImage,
        view::ViewTarget,
    },
    ui_render::ui_pass,
};

use crate::ui::Backdrop;

pub fn plugin(app: &mut App) {
    let source = Shader::from_wgsl(include_str!("composite.wgsl"), "composite.wgsl");
    let shader = app.world_mut().resource_mut::<Assets<Shader>>().add(source);
    let texture = || texture_2d(TextureSampleType::Float { filterable: false });
    let entries = (texture(), texture(), uniform_buffer::<Vec4>(false));
    let layout = BindGroupLayoutDescriptor::new(
        "composite",
        &BindGroupLayoutEntries::sequential(ShaderStages::FRAGMENT, entries),
    );

    let Some(renderer) = app.get_sub_app_mut(RenderApp) else { return };
    renderer
        .insert_resource(Composite {
            shader,
            layout,
            pipeline: None,
            scenery: default(),
            framing: default(),
        })
        .add_systems(ExtractSchedule, extract)
        .add_systems(Render, prepare.in_set(RenderSystems::PrepareBindGroups))
        .add_systems(Core2d, composite.after(ui_pass));
    // With no sprites, the 2D pass would only clear a depth buffer.
    for replaced in
        [upscaling.into_system_set().intern(), main_transparent_pass_2d.into_system_set().intern()]
    {
        if let Err(error) = renderer.remove_systems_in_set(
            Core2d,
            replaced,
            ScheduleCleanupPolicy::RemoveSystemsOnly,
        ) {
            warn!("{error}");
        }
    }
}

#[derive(Resource)]
struct Composite {
    shader: Handle<Shader>,
    layout: BindGroupLayoutDescriptor,
    pipeline: Option<(TextureFormat, CachedRenderPipelineId)>,
    scenery: AssetId<Image>,
    /// `Framing` in the shader.
    framing: UniformBuffer<Vec4>,
}

fn extract(backdrop: Extract<Res<Backdrop>>, mut composite: ResMut<Composite>) {
    composite.scenery = backdrop.image.id();
    let light = Srgba::gamma_function(backdrop.light);
    composite.framing.set(Vec4::from((backdrop.corner, backdrop.scale, light)));
}

fn prepare(
    mut composite: ResMut<Composite>,
    target: Single<&ViewTarget>,
    (device, queue): (Res<RenderDevice>, Res<RenderQueue>),
    (pipelines, triangle): (Res<PipelineCache>, Res<FullscreenShader>),
) {
    composite.framing.write_buffer(&device, &queue);
    let known = composite.pipeline.map(|(format, _)| format);
    if let Some(format) = target.out_texture_view_format().filter(|format| Some(*format) != known) {
        let fragment = FragmentState {
            shader: composite.shader.clone(),
            targets: vec![Some(format.into())],
            ..default()
        };
        let pipeline = pipelines.queue_render_pipeline(RenderPipelineDescriptor {
            layout: vec![composite.layout.clone()],
            vertex: triangle.to_vertex_state(),
            fragment: Some(fragment),
            ..default()
        });
        composite.pipeline = Some((format, pipeline));
    }
}

fn composite(
    view: ViewQuery<&ViewTarget>,
    composite: Res<Composite>,
    images: Res<RenderAssets<GpuImage>>,
    pipelines: Res<PipelineCache>,
    mut context: RenderContext,
) {
    let target = view.into_inner();
    let pipeline = composite.pipeline.and_then(|(_, id)| pipelines.get_render_pipeline(id));
    let (Some(pipeline), Some(scenery), Some(framing)) =
        (pipeline, images.get(composite.scenery), composite.framing.binding())
    else {
        return;
    };
    let Some(window) = target.out_texture_color_attachment(Some(LinearRgba::BLACK)) else { return };
    let bindings = context.render_device().create_bind_group(
        None,
        &pipelines.get_bind_group_layout(&composite.layout),
        &BindGroupEntries::sequential((target.main_texture_view(), &scenery.texture_view, framing)),
    );
    let descriptor = RenderPassDescriptor { color_attachments: &[Some(window)], ..default() };
    let mut pass = context.command_encoder().begin_render_pass(&descriptor);
    pass.set_pipeline(pipeline);
    pass.set_bind_group(0, &bindings, &[]);
    pass.draw(0..3, 0..1);
}
