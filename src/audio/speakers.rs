//! Plays effects and music through Kira.

use std::{collections::HashMap, path::PathBuf, time::Duration};

use bevy::{asset::io::embedded::EmbeddedAssetRegistry, prelude::*};
use bevy_kira_audio::{AudioSystemSet, prelude::*};

use super::{MutedForNow, Sound, Soundtrack};
use crate::{embedded, input::Presence, keeper::Preferences};

const CROSSFADE: Duration = Duration::from_millis(600);
const VOLUME_GLIDE: Duration = Duration::from_millis(200);
const DUCKED: f32 = 0.35;

pub fn plugin(app: &mut App) {
    // On a machine with no sound card, ALSA would fill the terminal with its search for one.
    #[cfg(target_os = "linux")]
    alsa::Output::local_error_handler().ok();
    app.add_plugins(AudioPlugin).init_resource::<Speakers>().add_systems(
        PostUpdate,
        (probe, forget_finished, play_effects, play_music)
            .chain()
            .before(AudioSystemSet::PlayTypedChannels),
    );
}

#[derive(Resource)]
struct Speakers {
    effects: HashMap<&'static str, Handle<AudioSource>>,
    probe: Option<Handle<AudioInstance>>,
    working: bool,
}

impl FromWorld for Speakers {
    fn from_world(world: &mut World) -> Self {
        let registry = world.resource::<EmbeddedAssetRegistry>();
        for folder in ["sounds", "music"] {
            for (name, bytes) in embedded::folder(folder, "flac") {
                registry.insert_asset(
                    PathBuf::new(),
                    format!("{folder}/{name}.flac").as_ref(),
                    bytes,
                );
            }
        }
        Self { effects: HashMap::new(), probe: None, working: false }
    }
}

fn load(server: &AssetServer, folder: &str, name: &str) -> Handle<AudioSource> {
    server.load(format!("embedded://{folder}/{name}.flac"))
}

/// With no device, the plugin keeps every command for ever and says nothing. So it is given one
/// silent sound, and no more until that has played.
fn probe(
    mut speakers: ResMut<Speakers>,
    audio: Res<Audio>,
    server: Res<AssetServer>,
    playing: Res<Assets<AudioInstance>>,
) {
    match &speakers.probe {
        None => {
            let sound = load(&server, "sounds", "focus");
            speakers.probe = Some(audio.play(sound).with_volume(Decibels::SILENCE).handle());
        }
        Some(probe) if !speakers.working && playing.contains(probe) => {
            let names = embedded::folder("sounds", "flac").map(|(name, _)| name);
            speakers.effects = names.map(|name| (name, load(&server, "sounds", name))).collect();
            speakers.working = true;
        }
        Some(_) => {}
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

fn gain(volume: u8, settings: &Preferences, muted: &MutedForNow) -> f32 {
    if settings.mute || muted.0 { 0. } else { f32::from(volume) / 100. }
}

fn play_effects(
    mut sounds: MessageReader<Sound>,
    speakers: Res<Speakers>,
    audio: Res<Audio>,
    sources: Res<Assets<AudioSource>>,
    settings: Res<Preferences>,
    muted: Res<MutedForNow>,
) {
    let gain = gain(settings.effects_volume, &settings, &muted);
    let mut played = Vec::new();
    for sound in sounds.read().filter(|_| gain > 0.) {
        let source = speakers.effects.get(sound.name).filter(|source| sources.contains(*source));
        // The same sound twice at once is only louder, and may clip.
        if let Some(source) = source.filter(|_| !played.contains(&sound)) {
            played.push(sound);
            audio
                .play(source.clone())
                .with_volume(decibels(gain))
                .with_panning(sound.pan)
                .with_playback_rate(sound.rate);
        }
    }
}

/// One track is held at a time, since each is decoded whole.
#[derive(Default)]
struct Playing {
    track: &'static str,
    source: Handle<AudioSource>,
    instance: Option<Handle<AudioInstance>>,
    gain: f32,
}

fn play_music(
    (speakers, soundtrack): (Res<Speakers>, Res<Soundtrack>),
    (audio, server): (Res<Audio>, Res<AssetServer>),
    (settings, muted): (Res<Preferences>, Res<MutedForNow>),
    mut instances: ResMut<Assets<AudioInstance>>,
    presence: Presence,
    mut playing: Local<Playing>,
) {
    let place = match (presence.in_front(), soundtrack.ducked) {
        (false, _) => 0.,
        (true, true) => DUCKED,
        (true, false) => 1.,
    };
    let gain = gain(settings.music_volume, &settings, &muted) * place;
    let changing = playing.track != soundtrack.track;
    match playing.instance.as_ref().and_then(|instance| instances.get_mut_untracked(instance)) {
        Some(instance) if changing => instance.stop(AudioTween::linear(CROSSFADE)),
        Some(instance) if gain != playing.gain => {
            let glide = AudioTween::linear(VOLUME_GLIDE);
            // Paused rather than turned down, a silent track costs nothing.
            if gain == 0. {
                instance.pause(glide);
            } else {
                instance.set_decibels(decibels(gain), glide.clone());
                instance.resume(glide);
            }
            playing.gain = gain;
        }
        _ => {}
    }
    if changing && speakers.working {
        *playing = Playing {
            track: soundtrack.track,
            source: load(&server, "music", soundtrack.track),
            ..default()
        };
    }
    if playing.instance.is_none() && gain > 0. && server.is_loaded(&playing.source) {
        let mut music = audio.play(playing.source.clone());
        playing.instance =
            Some(music.looped().with_volume(decibels(gain)).linear_fade_in(CROSSFADE).handle());
        playing.gain = gain;
    }
}
