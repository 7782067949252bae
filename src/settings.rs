//! The settings in force. `profile` saves them whenever they change.

use bevy::prelude::*;

use crate::{store::Settings, text::Language};

#[derive(Resource, Deref, DerefMut)]
pub struct ActiveSettings(pub Settings);

/// The language of the messages, which the UI keeps in step with the settings.
#[derive(Resource, Debug, Clone, Copy, PartialEq, Eq)]
pub struct Languages {
    pub in_use: Language,
    pub system: Language,
}

impl Languages {
    pub fn speak(settings: &Settings, system: Language) -> Self {
        let in_use = settings.language.unwrap_or(system);
        in_use.speak();
        Self { in_use, system }
    }
}

/// The settings that belong to whoever is playing. `profile` keeps them in step with the player.
#[derive(Resource, Debug, Clone, Copy, PartialEq, Eq)]
pub struct Aids {
    /// The speed is in percent.
    pub game_speed: u8,
    pub step_aim: bool,
    pub one_switch: bool,
    /// The scanning focus rests on each button for this many tenths of a second.
    pub scan_pace: u8,
    /// The player is a small child, who cannot read.
    pub is_little_one: bool,
}

impl Aids {
    /// Each of these scales gives the least value, the most and the step.
    pub const SPEEDS: (u8, u8, u8) = (50, 100, 10);
    pub const SCAN_PACES: (u8, u8, u8) = (4, 40, 2);

    /// Returns the aids that a player has until they choose for themselves.
    pub fn shared(&Settings { game_speed, step_aim, one_switch, .. }: &Settings) -> Self {
        Self { game_speed, step_aim, one_switch, scan_pace: 12, is_little_one: false }
    }

    /// Says whether a push of the d-pad or stick is a move by itself, with no button.
    pub fn swipes_by_pushing(&self) -> bool {
        self.is_little_one && !self.step_aim && !self.one_switch
    }
}
