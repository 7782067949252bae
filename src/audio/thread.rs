//! Tells the mixer what to play, how loudly, and when nobody is there to hear.

use std::sync::mpsc::{self, RecvTimeoutError, Sender};

use bevy::prelude::*;

use super::{
    ExtraVoices, MutedForNow, Sound, Soundtrack,
    mixer::{CHECK_EVERY, Mixer, Music},
    output::Output,
};
use crate::{
    activity::{Activity, Pace},
    input::Presence,
    settings::ActiveSettings,
};

const DUCKED: f32 = 0.35;

pub fn plugin(app: &mut App) {
    // Music follows a frame behind, so that decoding a track does not compete with a screen's first picture.
    app.insert_resource(AudioThread::start())
        .add_systems(First, play_music)
        .add_systems(Last, play_effects);
}

type Order = Box<dyn FnOnce(&mut Mixer) + Send>;

/// Sends orders to the mixer. It has a thread of its own, since opening a device and decoding a
/// track each take longer than a frame.
#[derive(Resource)]
pub struct AudioThread(Sender<Order>);

impl AudioThread {
    fn start() -> Self {
        let (orders, inbox) = mpsc::channel::<Order>();
        let work = move || {
            let mut mixer = Mixer::default();
            loop {
                match inbox.recv_timeout(CHECK_EVERY) {
                    Ok(order) => order(&mut mixer),
                    Err(RecvTimeoutError::Timeout) => {}
                    Err(RecvTimeoutError::Disconnected) => return,
                }
                mixer.check_device();
                mixer.output.iter_mut().for_each(Output::free_faded_tunes);
            }
        };
        // Whatever becomes of the thread, the game goes on in silence.
        std::thread::Builder::new().name("mixer".into()).spawn(work).ok();
        Self(orders)
    }

    pub fn tell(&self, order: impl FnOnce(&mut Mixer) + Send + 'static) {
        self.0.send(Box::new(order)).ok();
    }
}

fn gain(volume: u8, settings: &ActiveSettings, muted: &MutedForNow) -> f32 {
    if settings.mute || muted.0 { 0. } else { f32::from(volume) / 100. }
}

fn play_effects(
    mut sounds: MessageReader<Sound>,
    thread: Res<AudioThread>,
    (settings, muted): (Res<ActiveSettings>, Res<MutedForNow>),
) {
    let gain = gain(settings.effects_volume, &settings, &muted);
    let mut played = Vec::new();
    for &sound in sounds.read().filter(|_| gain > 0.) {
        // The same sound twice at once is only louder, and may clip.
        if !played.contains(&sound) {
            played.push(sound);
            thread.tell(move |mixer| mixer.play(sound, gain));
        }
    }
}

fn play_music(
    (thread, soundtrack, voices): (Res<AudioThread>, Res<Soundtrack>, Res<ExtraVoices>),
    (settings, muted): (Res<ActiveSettings>, Res<MutedForNow>),
    (presence, activity): (Presence, Res<Activity>),
    mut told: Local<Option<Music>>,
) {
    let place = match (presence.in_front(), soundtrack.ducked) {
        (false, _) => 0.,
        (true, true) => DUCKED,
        (true, false) => 1.,
    };
    let gain = gain(settings.music_volume, &settings, &muted) * place;
    let attended = presence.in_front() || activity.pace() != Pace::Resting;
    let wanted = attended.then_some(Music { track: soundtrack.track.0, voices: voices.0, gain });
    if std::mem::replace(&mut *told, wanted) != wanted {
        thread.tell(move |mixer| match wanted {
            Some(music) => mixer.set_music(music),
            None => mixer.close(),
        });
    }
}
