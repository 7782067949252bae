//! The clock of everything that moves only for its looks.

use std::time::Duration;

use bevy::{prelude::*, window::WindowEvent};

use super::{Theme, Widget, kit};
use crate::input::{Inputs, Presence, ReadInput};

/// With nobody playing for this long, the arcade holds still, so that it need not be drawn.
const SETTLES_AFTER: Duration = Duration::from_secs(20);

/// Behind another window, or minimised, it settles this many times sooner.
const HASTE_BEHIND: u32 = 28;

pub fn plugin(app: &mut App) {
    app.init_resource::<Ambience>()
        .add_systems(PreUpdate, stir_on_input.after(ReadInput).before(super::dispatch::Dispatch))
        .add_systems(Update, tick);
}

#[derive(Resource, Default)]
pub struct Ambience {
    seconds: f64,
    undisturbed: Duration,
}

impl Ambience {
    /// Stands still when the arcade has settled, and when motion is reduced.
    pub fn seconds(&self) -> f32 {
        // Wrapped, so that it keeps its precision in a window left open for days.
        (self.seconds % 3600.) as f32
    }

    pub fn beat(&self, per_second: f32) -> usize {
        (self.seconds() * per_second) as usize
    }

    /// A sprite that loops through its frames.
    pub fn looping(&self, name: &'static str, per_second: f32) -> Widget {
        kit::sprite(name).frame(self.beat(per_second))
    }

    /// The last few seconds before it settles.
    pub fn is_drowsy(&self) -> bool {
        self.undisturbed >= SETTLES_AFTER * 3 / 4
    }

    pub fn has_settled(&self) -> bool {
        self.undisturbed >= SETTLES_AFTER
    }

    pub fn stir(&mut self) {
        self.undisturbed = Duration::ZERO;
    }
}

fn stir_on_input(
    inputs: Res<Inputs>,
    mut events: MessageReader<WindowEvent>,
    mut ambience: ResMut<Ambience>,
) {
    // Raw mouse motion is reported wherever the pointer is.
    let news = events.read().filter(|event| !matches!(event, WindowEvent::MouseMotion(_)));
    if news.count() > 0 || !inputs.is_empty() {
        ambience.stir();
    }
}

fn tick(mut ambience: ResMut<Ambience>, time: Res<Time>, theme: Res<Theme>, presence: Presence) {
    let haste = if presence.in_front() { 1 } else { HASTE_BEHIND };
    // A stalled frame must not use up the wait before anything has been drawn.
    ambience.undisturbed += time.delta().min(Duration::from_millis(100)) * haste;
    if !ambience.has_settled() && !theme.reduced_motion {
        ambience.seconds += time.delta_secs_f64();
    }
}
