//! The parts that every game's board is made of: its place on the page, gauges, coaching, sound and
//! speech, and what the party games share.

mod coach;
mod demo;
mod feedback;
mod gauges;
mod party_game;
mod points;
mod rumble;
mod seats;
mod spawning;

use bevy::prelude::*;

pub use coach::{Coach, needs_coaching};
pub use demo::{AddDemo, Demo, GhostPaw, pushed_dpad};
pub use feedback::Feedback;
pub use gauges::{Meter, meter, time_bar};
pub use party_game::{
    AddPartyGame, Chose, PartyFeedback, choice_key, count_sign, is_choice_key, news_sign,
    one_button, party_board, stars, step_and_press,
};
pub use points::{ScoreDisplay, TallySpot};
pub use rumble::Rumble;
pub use seats::{Party, Seats, computer_portrait};
pub use spawning::{
    AddBoard, BoardArea, BoardSpawner, CountIn, Playing, display, finish_button, sprite_area,
};

pub fn plugin(app: &mut App) {
    app.init_resource::<Party>().add_plugins((
        coach::plugin,
        demo::plugin,
        gauges::plugin,
        points::plugin,
        rumble::plugin,
        spawning::plugin,
    ));
}
