//! Builds the arcade from its plugins, with a window or without, and opens what was asked for.

use bevy::prelude::*;

use crate::{
    activity,
    audio::{self, MutedForNow},
    engine, input, navigation,
    profile::{self, DiskThread, Notices, Preferences, Replies, SignIn},
    round::Seed,
    screens,
    session::{self, Catalogue, FirstSeed, Listing, RoundControl},
    settings::{ActiveSettings, Languages},
    share::{Challenge, Replay},
    stage,
    store::{Folders, Name, Settings, SettingsFile},
    text::Language,
    ui,
};

pub struct Launch {
    /// Adds the games' plugins.
    pub games: fn(&mut App),
    pub folders: Folders,
    pub player: Option<Name>,
    pub seed: Option<Seed>,
    pub mute: bool,
    pub system_language: Language,
    pub opening: Option<Opening>,
}

/// What to show in place of the menu.
#[derive(Clone)]
pub enum Opening {
    Game(Listing),
    Challenge(Challenge),
    Replay(Replay),
}

impl Launch {
    /// `add_engine` adds Bevy's plugins. The database opens meanwhile.
    pub fn build(self, add_engine: impl FnOnce(&mut App, &Settings)) -> App {
        let mut app = App::new();
        (self.games)(&mut app);
        let actions = app.world().resource::<Catalogue>().actions();
        // What is wrong with the settings may be the language that they name.
        self.system_language.speak();
        let (file, settings, notices) =
            SettingsFile::load(&self.folders.config, move |family, id, names| {
                input::check_binding(family, id, names, &actions)
            });
        app.insert_resource(Languages::speak(&settings, self.system_language));
        let replies = Replies::default();
        let disk = DiskThread::start(self.folders, file, &replies);
        add_engine(&mut app, &settings);

        let sign_in = disk.wait_for(move |storage| {
            let player = storage.store.sign_in(self.player.as_ref());
            SignIn::load(&mut storage.store, player)
        });
        sign_in.expect("the store opens without fail").apply(app.world_mut());
        let aids = app.world().resource::<Preferences>().aids(&settings);
        app.insert_resource(disk)
            .insert_resource(aids)
            .insert_resource(replies)
            .insert_resource(ActiveSettings(settings))
            .insert_resource(FirstSeed(self.seed))
            .insert_resource(MutedForNow(self.mute))
            .add_plugins((
                input::plugin,
                activity::plugin,
                audio::plugin,
                stage::plugin,
                ui::plugin,
            ))
            .add_plugins((navigation::plugin, profile::plugin, session::plugin, screens::plugin));
        for notice in notices {
            app.world_mut().resource_mut::<Notices>().post(notice);
        }
        if let Some(opening) = self.opening {
            app.add_systems(Startup, (move || opening.clone()).pipe(open));
        }
        engine::keep_to_one_thread(app.world_mut());
        app
    }
}

fn open(In(opening): In<Opening>, mut control: RoundControl, mut commands: Commands) {
    match opening {
        Opening::Game(listing) => control.offer(listing),
        Opening::Challenge(challenge) => control.offer_challenge(challenge),
        Opening::Replay(replay) => {
            return commands.queue(|world: &mut World| session::watch(Ok(replay), world));
        }
    }
    control.start_unless_timed();
}
