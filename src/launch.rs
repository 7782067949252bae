//! Builds the arcade from its plugins, with a window or without, and opens what was asked for.

use bevy::prelude::*;

use crate::{
    activity,
    audio::{self, MutedForNow},
    board,
    catalogue::{Catalogue, Listing},
    engine, games, hosts, input, navigation,
    porch::{self, PorchPlugin},
    profile::{self, DiskThread, Notices, Preferences, Replies, SignIn},
    progress,
    round::{Dice, GameId, Seed},
    screens,
    session::{self, RoundRequest, Seeds},
    settings::{ActiveSettings, Languages},
    share::{Challenge, Replay},
    stage,
    store::{Folders, Name, Settings, SettingsFile},
    text::Language,
    ui,
};

/// Adds every game and host, in the order of the menu. Nothing else outside their folders names them.
pub fn cabinets(app: &mut App) {
    app.add_plugins((
        games::cat::CatPlugin,
        games::cards::CardsPlugin,
        games::number::NumberPlugin,
    ))
    .add_plugins((hosts::party::plugin, hosts::nine_lives::plugin));
}

pub struct Launch {
    /// This is [`cabinets`], except in tests that bring a game of their own.
    pub cabinets: fn(&mut App),
    /// New rounds take their seeds from these dice.
    pub dice: Dice,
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
    Porch,
}

impl Launch {
    /// `add_engine` adds Bevy's plugins. The database opens meanwhile.
    pub fn build(self, add_engine: impl FnOnce(&mut App, &Settings)) -> App {
        let mut app = App::new();
        engine::register_common_bundles(app.world_mut());
        (self.cabinets)(&mut app);
        let actions = app.world().resource::<Catalogue>().actions();
        // What is wrong with the settings may be the language that they name.
        self.system_language.speak();
        let (file, settings, notices) =
            SettingsFile::load(&self.folders.config, move |family, id, names| {
                input::check_binding(family, id, names, &actions)
            });
        app.insert_resource(Languages::speak(&settings, self.system_language));
        let replies = Replies::default();
        let folders = match self.opening {
            Some(Opening::Porch) => self.folders.porch(),
            _ => self.folders.clone(),
        };
        let disk = DiskThread::start(self.folders, folders, file, &replies);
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
            .insert_resource(Seeds { first: self.seed, dice: self.dice })
            .insert_resource(MutedForNow(self.mute))
            .add_plugins((
                input::plugin,
                activity::plugin,
                audio::plugin,
                stage::plugin,
                ui::plugin,
            ))
            .add_plugins((navigation::plugin, profile::plugin, session::plugin))
            .add_plugins((progress::plugin, board::plugin, screens::plugin))
            .add_plugins(PorchPlugin { hosts: vec![GameId::new("party")] });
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

fn open(In(opening): In<Opening>, mut commands: Commands) {
    match opening {
        Opening::Game(listing) => {
            commands.trigger(RoundRequest::fresh(listing).started_if_quick(listing.mode))
        }
        Opening::Challenge(challenge) => commands
            .trigger(RoundRequest::challenge(challenge).started_if_quick(challenge.rules.mode)),
        Opening::Replay(replay) => {
            commands.queue(|world: &mut World| session::watch(Ok(replay), world))
        }
        Opening::Porch => commands.queue(porch::enter),
    }
}
