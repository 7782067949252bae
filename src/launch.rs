//! What the arcade is asked to do when it starts.

use bevy::prelude::*;

use crate::{
    audio::MutedForNow,
    catalogue::Listing,
    engine,
    input::check_binding,
    keeper::{Keeper, Notices, Preferences},
    round::Seed,
    session::{self, FirstSeed, Flow},
    share::{Challenge, Replay},
    store::{Folders, Name, Settings, SettingsFile},
};

pub struct Launch {
    pub folders: Folders,
    pub player: Option<Name>,
    pub seed: Option<Seed>,
    pub mute: bool,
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
    /// `add_engine` adds Bevy's plugins, with a window or without. The database opens meanwhile.
    pub fn build(self, add_engine: impl FnOnce(&mut App, &Settings)) -> App {
        let (file, settings, notices) = SettingsFile::load(&self.folders.config, check_binding);
        let keeper = Keeper::start(self.folders, file, self.player);
        let mut app = App::new();
        add_engine(&mut app, &settings);
        app.insert_resource(keeper)
            .insert_resource(Preferences(settings))
            .add_plugins(crate::arcade);
        app.insert_resource(FirstSeed(self.seed)).insert_resource(MutedForNow(self.mute));
        notices
            .into_iter()
            .for_each(|notice| app.world_mut().resource_mut::<Notices>().post(notice));
        if let Some(opening) = self.opening {
            app.add_systems(Startup, (move || opening.clone()).pipe(open));
        }
        engine::keep_to_one_thread(app.world_mut());
        app
    }
}

fn open(In(opening): In<Opening>, mut flow: Flow, mut commands: Commands) {
    match opening {
        Opening::Game(listing) => flow.offer(listing),
        Opening::Challenge(challenge) => flow.offer_challenge(challenge),
        Opening::Replay(replay) => {
            return commands.queue(|world: &mut World| session::watch(Ok(replay), world));
        }
    }
    flow.start_unless_timed();
}
