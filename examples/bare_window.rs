//! The baseline that `docs/performance.md` compares the game with: the same engine, showing one
//! sprite and one labelled button. A click changes the sprite's colour.

use bevy::{prelude::*, render::pipelined_rendering::PipelinedRenderingPlugin};
use bevy_kira_audio::AudioPlugin;

const COLOURS: [Color; 2] = [Color::srgb(1., 0.6, 0.), Color::srgb(0.35, 0.65, 0.85)];

fn main() -> AppExit {
    App::new()
        .add_plugins((DefaultPlugins.build().disable::<PipelinedRenderingPlugin>(), AudioPlugin))
        .add_systems(Startup, spawn)
        .add_systems(Update, recolour)
        .run()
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
