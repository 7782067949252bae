//! The ways in which a game answers a move, beside its picture.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::Rumble;
use crate::{audio::Sound, ui::Announce};

#[derive(SystemParam)]
pub struct Feedback<'w> {
    sounds: MessageWriter<'w, Sound>,
    announcements: MessageWriter<'w, Announce>,
    rumbles: MessageWriter<'w, Rumble>,
}

impl Feedback<'_> {
    pub fn sound(&mut self, name: &'static str) -> &mut Self {
        self.play(Sound::new(name))
    }

    pub fn play(&mut self, sound: Sound) -> &mut Self {
        self.sounds.write(sound);
        self
    }

    pub fn say(&mut self, words: impl Into<String>) -> &mut Self {
        self.announcements.write(Announce::new(words));
        self
    }

    /// For what is stale unless it is heard at once. It cuts short whatever is being said.
    pub fn call_out(&mut self, words: impl Into<String>) -> &mut Self {
        self.announcements.write(Announce::urgent(words));
        self
    }

    pub fn rumble(&mut self, rumble: Rumble) -> &mut Self {
        self.rumbles.write(rumble);
        self
    }
}
