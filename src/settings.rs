//! The settings in force. `profile` saves them whenever they change.

use bevy::prelude::*;

use crate::store::Settings;

#[derive(Resource, Deref, DerefMut)]
pub struct ActiveSettings(pub Settings);
