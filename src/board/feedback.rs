//! The ways in which a game answers a move, beside its picture.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{Rumble, rumble::Shake};
use crate::{
    audio::{Sound, SoundId},
    input::Device,
    ui::Announce,
};

#[derive(SystemParam)]
pub struct Feedback<'w> {
    sounds: MessageWriter<'w, Sound>,
    announcements: MessageWriter<'w, Announce>,
    rumbles: MessageWriter<'w, Shake>,
}

impl Feedback<'_> {
    pub fn sound(&mut self, id: SoundId) -> &mut Self {
        self.play(Sound::new(id))
    }

    pub fn play(&mut self, sound: Sound) -> &mut Self {
        self.sounds.write(sound);
        self
    }

    pub fn say(&mut self, words: impl Into<String>) -> &mut Self {
        self.announcements.write(Announce::new(words));
        self
    }

    /// Says something that is stale unless it is heard at once, cutting short whatever is being said.
    pub fn call_out(&mut self, words: impl Into<String>) -> &mut Self {
        self.announcements.write(Announce::urgent(words));
        self
    }

    pub fn rumble(&mut self, rumble: Rumble) -> &mut Self {
        self.rumble_in(None, rumble)
    }

    /// Shakes the given device, or else the one that made the last move.
    pub fn rumble_in(&mut self, device: Option<Device>, rumble: Rumble) -> &mut Self {
        self.rumbles.write(Shake(rumble, device));
        self
    }
}
