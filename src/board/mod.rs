//! The parts that every game's board is made of: its place on the page, gauges, coaching, sound and
//! speech, and a party's seats.

mod coach;
mod feedback;
mod gauges;
mod points;
mod rumble;
mod seats;
mod spawning;

use bevy::prelude::*;

pub use coach::{Coach, needs_coaching};
pub use feedback::Feedback;
pub use gauges::{Meter, meter, time_bar};
pub use points::{ScoreDisplay, TallySpot};
pub use rumble::Rumble;
pub use seats::{Party, Seats, badge, seat_card};
pub use spawning::{
    AddBoard, BoardArea, BoardSpawner, CountIn, Playing, display, finish_button, sprite_area,
};

pub fn plugin(app: &mut App) {
    app.init_resource::<Party>().add_plugins((
        coach::plugin,
        gauges::plugin,
        points::plugin,
        rumble::plugin,
        spawning::plugin,
    ));
}
