//! Opens and closes the sound device, and remembers the music's position while it is closed.

use std::time::{Duration, Instant};

use super::{Sound, output::Output};

/// With no device, the next sound after this long looks for one again.
const RETRY_AFTER: Duration = Duration::from_secs(2);
pub const CHECK_EVERY: Duration = Duration::from_secs(1);

#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub struct Music {
    pub track: &'static str,
    pub voices: usize,
    pub gain: f32,
}

#[derive(Default)]
pub struct Mixer {
    pub output: Option<Output>,
    failed_at: Option<Instant>,
    checked_at: Option<Instant>,
    /// This is set when an open device has stalled, so that it is reopened without waiting for a sound.
    is_lost: bool,
    music: Music,
    /// The music was this many seconds into its track when the device was closed.
    bookmark: f64,
}

impl Mixer {
    pub fn play(&mut self, sound: Sound, gain: f32) {
        self.open();
        if let Some(output) = &mut self.output {
            output.play(sound, gain);
        }
    }

    pub fn set_music(&mut self, music: Music) {
        if music.track != self.music.track {
            self.bookmark = 0.;
        }
        self.music = music;
        match &mut self.output {
            Some(output) => output.set_music(music, self.bookmark),
            None => self.open(),
        }
    }

    /// Closes the device, since even a silent stream takes 2 to 3% of a core and keeps the card awake.
    pub fn close(&mut self) {
        self.is_lost = false;
        if let Some(position) = self.output.take().and_then(|output| output.position()) {
            self.bookmark = position;
        }
    }

    /// Reopens the device if its sounds stand still, which is the only sign that a sound server has
    /// gone.
    pub fn check_device(&mut self) {
        if self.checked_at.is_some_and(|at| at.elapsed() < CHECK_EVERY) {
            return;
        }
        self.checked_at = Some(Instant::now());
        if self.output.as_mut().is_some_and(Output::has_stalled) {
            self.close();
            self.is_lost = true;
        }
        if self.is_lost {
            self.open();
        }
    }

    fn open(&mut self) {
        if self.output.is_some() || self.failed_at.is_some_and(|at| at.elapsed() < RETRY_AFTER) {
            return;
        }
        self.output = Output::open();
        match &mut self.output {
            Some(output) => {
                self.is_lost = false;
                output.set_music(self.music, self.bookmark);
            }
            None => self.failed_at = Some(Instant::now()),
        }
    }
}
