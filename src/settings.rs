//! The settings in force. `profile` saves them whenever they change.

use bevy::prelude::*;

use crate::store::Settings;

#[derive(Resource, Deref, DerefMut)]
pub struct ActiveSettings(pub Settings);

/// The settings that belong to whoever is playing. `profile` keeps them in step with the player.
#[derive(Resource, Debug, Clone, Copy, PartialEq, Eq)]
pub struct Aids {
    /// In percent.
    pub game_speed: u8,
    pub step_aim: bool,
    pub one_switch: bool,
    /// How long the scanning focus rests on each button, in tenths of a second.
    pub scan_pace: u8,
}

impl Aids {
    /// The least, the most and the step.
    pub const SPEEDS: (u8, u8, u8) = (50, 100, 10);
    pub const SCAN_PACES: (u8, u8, u8) = (4, 40, 2);

    /// What a player has until they choose for themselves.
    pub fn shared(&Settings { game_speed, step_aim, one_switch, .. }: &Settings) -> Self {
        Self { game_speed, step_aim, one_switch, scan_pace: 12 }
    }
}
