//! An open sound device.
//!
//! `bevy_kira_audio` holds its device for as long as its app lives, so it has a small app to itself.

use std::{collections::HashMap, io::Cursor, time::Duration};

use bevy::prelude::*;
use bevy_kira_audio::prelude::*;

use super::{Sound, mixer::Music};
use crate::{embedded, engine};

const CROSSFADE: Duration = Duration::from_millis(600);
const VOLUME_GLIDE: Duration = Duration::from_millis(200);

pub struct Output {
    pub app: App,
    effects: HashMap<&'static str, Handle<AudioSource>>,
    /// One track is held at a time, since each is decoded whole.
    playing: Option<(&'static str, Handle<AudioInstance>)>,
}

impl Output {
    pub fn open() -> Option<Self> {
        // On a machine with no sound card, ALSA would fill the terminal with its search for one.
        #[cfg(target_os = "linux")]
        alsa::Output::local_error_handler().ok();
        let mut app = App::new();
        app.add_plugins((AssetPlugin::default(), AudioPlugin)).add_systems(Last, forget_finished);
        engine::keep_to_one_thread(app.world_mut());
        let mut output = Self { app, effects: HashMap::new(), playing: None };

        // The plugin does not say whether it found a device. With none, nothing ever starts.
        let probe = output.decode(embedded::bytes("sounds/focus.flac")?)?;
        let probe = output.audio().play(probe).with_volume(Decibels::SILENCE).handle();
        output.app.update();
        output.instances().get(&probe)?;

        output.effects = embedded::folder("sounds", "flac")
            .filter_map(|(name, flac)| Some((name, output.decode(flac)?)))
            .collect();
        Some(output)
    }

    pub fn play(&mut self, sound: Sound, gain: f32) {
        let Some(source) = self.effects.get(sound.name) else { return };
        self.audio()
            .play(source.clone())
            .with_volume(decibels(gain))
            .with_panning(sound.pan)
            .with_playback_rate(sound.rate);
        self.app.update();
    }

    /// A track that has to be started begins `from` seconds in.
    pub fn set_music(&mut self, Music { track, gain }: Music, from: f64) {
        let mut instances = self.app.world_mut().resource_mut::<Assets<AudioInstance>>();
        let playing = self.playing.as_ref().and_then(|(playing, instance)| {
            Some((*playing == track, instances.get_mut_untracked(instance)?))
        });
        let glide = AudioTween::linear(VOLUME_GLIDE);
        match playing {
            // Paused rather than turned down, a silent track costs nothing.
            Some((true, instance)) if gain == 0. => instance.pause(glide),
            Some((true, instance)) => {
                instance.set_decibels(decibels(gain), glide.clone());
                instance.resume(glide);
            }
            other => {
                if let Some((_, instance)) = other {
                    instance.stop(AudioTween::linear(CROSSFADE));
                }
                self.playing = self.start(track, gain, from).map(|instance| (track, instance));
            }
        }
    }

    /// Seconds into the track.
    pub fn position(&self) -> Option<f64> {
        self.instances().get(&self.playing.as_ref()?.1)?.state().position()
    }

    fn start(&mut self, track: &str, gain: f32, from: f64) -> Option<Handle<AudioInstance>> {
        let flac = embedded::bytes(&format!("music/{track}.flac")).filter(|_| gain > 0.)?;
        let source = self.decode(flac)?;
        let instance = self
            .audio()
            .play(source)
            .looped()
            .start_from(from)
            .with_volume(decibels(gain))
            .linear_fade_in(CROSSFADE)
            .handle();
        self.app.update();
        Some(instance)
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

/// The plugin keeps an asset for every sound that it has ever played.
fn forget_finished(mut instances: ResMut<Assets<AudioInstance>>) {
    let finished = instances.iter().filter(|(_, it)| it.state() == PlaybackState::Stopped);
    for id in finished.map(|(id, _)| id).collect::<Vec<_>>() {
        instances.remove(id);
    }
}

fn decibels(gain: f32) -> Decibels {
    Decibels((20. * gain.log10()).max(Decibels::SILENCE.0))
}
