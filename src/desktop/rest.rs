use bevy::prelude::*;
pub fn plugin(_: &mut App) {}
