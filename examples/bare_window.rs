//! The baseline that `docs/developing/performance.md` compares the game with: the same engine,
//! showing one sprite and one labelled button. A click changes the sprite's colour.

use std::sync::Arc;

use bevy::{
    prelude::*,
    render::{
        RenderPlugin,
        pipelined_rendering::PipelinedRenderingPlugin,
        renderer::{RenderAdapter, RenderAdapterInfo, RenderInstance, RenderQueue, WgpuWrapper},
        settings::RenderCreation,
    },
    tasks::block_on,
    winit::DisplayHandleWrapper,
};
use bevy_kira_audio::AudioPlugin;

const COLOURS: [Color; 2] = [Color::srgb(1., 0.6, 0.), Color::srgb(0.35, 0.65, 0.85)];

fn main() -> AppExit {
    let mut plugins = DefaultPlugins.build().disable::<PipelinedRenderingPlugin>();
    if wgpu::Backends::from_env() == Some(wgpu::Backends::GL) {
        plugins = plugins.disable::<RenderPlugin>().add_before::<RenderPlugin>(render_with_opengl);
    }
    App::new()
        .add_plugins((plugins, AudioPlugin))
        .add_systems(Startup, spawn)
        .add_systems(Update, recolour)
        .run()
}

/// Starts the renderer by hand, because OpenGL needs the display, which Bevy does not give it.
fn render_with_opengl(app: &mut App) {
    let display = Box::new(app.world().resource::<DisplayHandleWrapper>().0.clone());
    let instance =
        wgpu::Instance::new(wgpu::InstanceDescriptor::new_with_display_handle_from_env(display));
    let adapter = block_on(instance.request_adapter(&default())).expect("an OpenGL driver");
    let required_limits = wgpu::Limits::downlevel_webgl2_defaults();
    let device = adapter.request_device(&wgpu::DeviceDescriptor { required_limits, ..default() });
    let (device, queue) = block_on(device).expect("an OpenGL device");
    let render_creation = RenderCreation::manual(
        device.into(),
        RenderQueue(Arc::new(WgpuWrapper::new(queue))),
        RenderAdapterInfo(WgpuWrapper::new(adapter.get_info())),
        RenderAdapter(Arc::new(WgpuWrapper::new(adapter))),
        RenderInstance(Arc::new(WgpuWrapper::new(instance))),
    );
    app.add_plugins(RenderPlugin { render_creation, ..default() });
}

fn spawn(mut commands: Commands, mut fonts: ResMut<Assets<Font>>) {
    let font = Font::from_bytes(include_bytes!("../assets/fonts/Oxanium-SemiBold.ttf").to_vec());
    commands.spawn((Camera2d, Msaa::Off));
    commands.spawn(Sprite::from_color(COLOURS[0], Vec2::splat(200.)));
    commands.spawn((
        Button,
        Node { padding: UiRect::all(px(12)), ..default() },
        BackgroundColor(Color::BLACK),
        children![(Text::new("Start"), TextFont::default().with_font(fonts.add(font)))],
    ));
}

fn recolour(mouse: Res<ButtonInput<MouseButton>>, mut sprite: Single<&mut Sprite>) {
    if mouse.just_pressed(MouseButton::Left) {
        sprite.color = COLOURS[usize::from(sprite.color == COLOURS[0])];
    }
}
