//! An open sound device.
//!
//! `bevy_kira_audio` holds its device for as long as its app lives, so it has a small app to itself.

use std::{collections::HashMap, io::Cursor, time::Duration};

use bevy::prelude::*;
use bevy_kira_audio::prelude::*;

use super::{Sound, mixer::Music, sounds};
use crate::{embedded, engine};

const CROSSFADE: Duration = Duration::from_millis(600);
/// Fades are in decibels, so a long one from a track to itself would leave a hole in it.
const SPLICE: Duration = Duration::from_millis(5);
const VOLUME_GLIDE: Duration = Duration::from_millis(200);

#[derive(Default)]
pub struct Output {
    pub app: App,
    /// Each effect is decoded when it is first played.
    pub effects: HashMap<&'static str, Handle<AudioSource>>,
    /// One track is held at a time, since each is decoded whole.
    track: &'static str,
    /// These are the track, and then those of its extra voices that have been wanted so far.
    parts: Vec<Handle<AudioSource>>,
    /// These are the playing instances of `parts`.
    loops: Vec<Handle<AudioInstance>>,
    /// These loops have been told to stop, and Kira may still hold their tunes.
    fading: Vec<Handle<AudioInstance>>,
    /// These are the positions that the last call of `has_stalled` saw.
    positions: Vec<(AssetId<AudioInstance>, f64)>,
}

impl Output {
    pub fn open() -> Option<Self> {
        #[cfg(target_os = "linux")]
        hush_alsa();
        let mut output = Self::default();
        output.app.add_plugins((AssetPlugin::default(), AudioPlugin));
        output.app.add_systems(Last, forget_finished);
        engine::keep_to_one_thread(output.app.world_mut());

        // The plugin does not say whether it found a device. With none, nothing ever starts.
        let probe = output.effect("focus")?;
        // The probe is looped, or a stall on this thread could let it end unseen.
        let probe = output.audio().play(probe).with_volume(Decibels::SILENCE).looped().handle();
        output.app.update();
        let mut instances = output.app.world_mut().resource_mut::<Assets<AudioInstance>>();
        instances.get_mut_untracked(&probe)?.stop(default());
        Some(output)
    }

    pub fn play(&mut self, sound: Sound, gain: f32) {
        let Some(source) = self.effect(sound.id.0) else { return };
        self.audio()
            .play(source)
            .with_volume(decibels(gain))
            .with_panning(sound.pan)
            .with_playback_rate(sound.rate);
        self.app.update();
    }

    /// Plays this music. A track that has to be started begins `from` seconds in.
    pub fn set_music(&mut self, Music { track, voices, gain }: Music, from: f64) {
        let is_same_track = std::mem::replace(&mut self.track, track) == track;
        if !is_same_track {
            self.parts.clear();
        }
        while gain > 0. && self.parts.len() <= voices {
            let Some(part) = self.decode_part(self.parts.len()) else { break };
            self.parts.push(part);
        }
        // When a voice joins, all start again together from where they were, so that all keep time.
        let goes_on = is_same_track && self.loops.len() == self.parts.len();
        let from = self.position().filter(|_| is_same_track).unwrap_or(from);
        let fade = if is_same_track && !self.loops.is_empty() { SPLICE } else { CROSSFADE };

        let gain_of = |place: usize| decibels(if place <= voices { gain } else { 0. });
        let glide = AudioTween::linear(VOLUME_GLIDE);
        let mut instances = self.app.world_mut().resource_mut::<Assets<AudioInstance>>();
        for (place, handle) in self.loops.iter().enumerate() {
            match instances.get_mut_untracked(handle) {
                Some(instance) if !goes_on => instance.stop(AudioTween::linear(fade)),
                // Paused rather than turned down, a silent track costs nothing.
                Some(instance) if gain == 0. => instance.pause(glide.clone()),
                Some(instance) => {
                    instance.set_decibels(gain_of(place), glide.clone());
                    instance.resume(glide.clone());
                }
                None => {}
            }
        }
        if goes_on {
            return;
        }
        let start = |(place, source): (usize, &Handle<AudioSource>)| {
            let sound = &self.app.world().resource::<Assets<AudioSource>>().get(source)?.sound;
            let from = from % sound.duration().as_secs_f64();
            Some(
                self.audio()
                    .play(source.clone())
                    .looped()
                    .start_from(from)
                    .with_volume(gain_of(place))
                    .linear_fade_in(fade)
                    .handle(),
            )
        };
        let started = self.parts.iter().enumerate().filter_map(start).collect();
        self.fading.extend(std::mem::replace(&mut self.loops, started));
        self.app.update();
    }

    /// Frees the tunes that have faded out. Kira does that only when a sound starts, so this starts
    /// a silent one.
    pub fn free_faded_tunes(&mut self) {
        let has_stopped = |tune| self.instances().state(tune) == PlaybackState::Stopped;
        if !self.fading.is_empty() && self.fading.iter().all(has_stopped) {
            self.fading.clear();
            self.play(Sound::new(sounds::FOCUS), 0.);
        }
    }

    fn effect(&mut self, name: &'static str) -> Option<Handle<AudioSource>> {
        if !self.effects.contains_key(name) {
            let source = self.decode(embedded::bytes(&format!("sounds/{name}.flac"))?)?;
            self.effects.insert(name, source);
        }
        self.effects.get(name).cloned()
    }

    /// Decodes one of the track's extra voices, or for part 0 the track itself.
    fn decode_part(&mut self, part: usize) -> Option<Handle<AudioSource>> {
        let voice = if part == 0 { String::new() } else { format!("-voice-{part}") };
        self.decode(embedded::bytes(&format!("music/{}{voice}.flac", self.track))?)
    }

    /// Returns how many seconds into its track the music is.
    pub fn position(&self) -> Option<f64> {
        self.instances().get(self.loops.first()?)?.state().position()
    }

    /// Says whether a sound that should be playing has not moved since the last call.
    pub fn has_stalled(&mut self) -> bool {
        let playing = self.instances().iter().filter_map(|(id, instance)| match instance.state() {
            PlaybackState::Playing { position } => Some((id, position)),
            _ => None,
        });
        let now = playing.collect();
        let before = std::mem::replace(&mut self.positions, now);
        self.positions.iter().any(|sound| before.contains(sound))
    }

    fn decode(&mut self, flac: &'static [u8]) -> Option<Handle<AudioSource>> {
        let sound = StaticSoundData::from_cursor(Cursor::new(flac)).ok()?;
        Some(self.app.world_mut().add_asset(AudioSource { sound }))
    }

    fn audio(&self) -> &Audio {
        self.app.world().resource()
    }

    fn instances(&self) -> &Assets<AudioInstance> {
        self.app.world().resource()
    }
}

/// Silences ALSA, which would fill the terminal when there is no sound card or the server has gone.
#[cfg(target_os = "linux")]
fn hush_alsa() {
    unsafe extern "C" {
        fn snd_lib_error_set_handler(handler: extern "C" fn()) -> std::ffi::c_int;
    }
    extern "C" fn ignore() {}
    // SAFETY: in C the caller clears up its own arguments, so a handler may leave them unread.
    unsafe { snd_lib_error_set_handler(ignore) };
}

/// Drops the sounds that have ended, since the plugin keeps an asset for every one that it plays.
fn forget_finished(mut instances: ResMut<Assets<AudioInstance>>) {
    let finished = instances.iter().filter(|(_, it)| it.state() == PlaybackState::Stopped);
    for id in finished.map(|(id, _)| id).collect::<Vec<_>>() {
        instances.remove(id);
    }
}

fn decibels(gain: f32) -> Decibels {
    Decibels((20. * gain.log10()).max(Decibels::SILENCE.0))
}
