//! The pixel canvas, and the sprites on it. Bevy draws them at one pixel to an art pixel, and the
//! canvas is then enlarged once, beneath the page.

mod art;
mod backdrop;
mod canvas;
mod clock;
mod particles;
mod sheets;
pub mod sprites;
mod tween;

use bevy::{prelude::*, ui::UiSystems};

pub use art::Art;
pub use backdrop::{Backdrop, BackdropOrigin, Brighten};
pub use canvas::{Canvas, on_canvas};
pub use clock::SceneryClock;
pub use particles::Particle;
pub use sheets::SpriteSheets;
pub use sprites::SpriteId;
pub use tween::Tween;

pub fn plugin(app: &mut App) {
    app.configure_sets(
        PostUpdate,
        (StageSystems::Place, StageSystems::Paint)
            .chain()
            .after(UiSystems::Layout)
            .before(TransformSystems::Propagate)
            .before(bevy::camera::visibility::VisibilitySystems::CalculateBounds),
    )
    .add_plugins((
        art::plugin,
        backdrop::plugin,
        canvas::plugin,
        clock::plugin,
        particles::plugin,
        sheets::plugin,
        tween::plugin,
    ));
}

#[derive(SystemSet, Debug, Clone, PartialEq, Eq, Hash)]
enum StageSystems {
    Place,
    Paint,
}
