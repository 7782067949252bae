//! Starts a headless arcade, runs its frames, and reads its pages.

use std::{path::Path, sync::Arc, time::Duration};

use accesskit::{Node as Spoken, Role};
use bevy::{
    a11y::AccessibilityRequested,
    app::TerminalCtrlCHandlerPlugin,
    ecs::message::MessageCursor,
    gilrs::GilrsPlugin,
    log::LogPlugin,
    render::{RenderPlugin, settings::WgpuSettings},
    time::TimeUpdateStrategy,
    window::{PrimaryWindow, WindowEvent, WindowResized, WindowScaleFactorChanged},
    winit::WinitPlugin,
};
use tempfile::TempDir;
use unicode_normalization::UnicodeNormalization;

use super::*;
use crate::{
    audio::Sound,
    engine,
    launch::{Launch, Opening},
    profile::DiskThread,
    round::{Dice, Seed, testing::test_seed},
    session::Session,
    stage::Art,
    store::{Archive, Folders, Name},
    system_request::SystemRequest,
    text::Language,
    ui::{Picture, SpokenTree},
};

#[derive(Clone)]
pub struct Setup {
    pub cabinets: fn(&mut App),
    /// Counts the earlier starts on these files, so that each start has deals of its own.
    pub starts: u32,
    pub folder: Arc<TempDir>,
    pub player: Option<&'static str>,
    pub seed: Option<Seed>,
    pub opening: Option<Opening>,
    pub system_language: Language,
    /// Plays through the real sound device, if there is one.
    pub aloud: bool,
}

impl Default for Setup {
    fn default() -> Self {
        Self {
            cabinets: crate::launch::cabinets,
            starts: 0,
            folder: Arc::new(TempDir::new().unwrap()),
            player: None,
            seed: None,
            opening: None,
            system_language: Language::ENGLISH,
            aloud: false,
        }
    }
}

impl Setup {
    pub fn mode(self, id: &str) -> Self {
        Self { opening: Some(Opening::Game(listing(id))), ..self }
    }

    pub fn seed(self, seed: Seed) -> Self {
        Self { seed: Some(seed), ..self }
    }

    pub fn player(self, name: &'static str) -> Self {
        Self { player: Some(name), ..self }
    }

    pub fn settings(self, toml: &str) -> Self {
        std::fs::write(self.folder.path().join("settings.toml"), toml).unwrap();
        self
    }

    pub fn launch(self) -> Arcade {
        let launch = Launch {
            cabinets: self.cabinets,
            dice: Dice::stream(test_seed(), self.starts),
            folders: Folders::choose(Some(self.folder.path().into())),
            player: self.player.map(|name| Name::parse(name).unwrap()),
            seed: self.seed,
            mute: false,
            system_language: self.system_language,
            opening: self.opening,
        };
        let mut app = launch.build(|app, _| {
            let no_gpu = WgpuSettings { backends: None, ..default() };
            let plugins = engine::plugins(default())
                .set(RenderPlugin { render_creation: no_gpu.into(), ..default() })
                .disable::<WinitPlugin>()
                .disable::<GilrsPlugin>()
                .disable::<LogPlugin>()
                .disable::<TerminalCtrlCHandlerPlugin>();
            app.add_plugins(plugins);
        });
        if self.aloud {
            app.add_plugins(crate::audio::thread::plugin);
        }
        app.world().resource::<AccessibilityRequested>().set(true);
        app.finish();
        app.cleanup();
        let world = app.world_mut();
        let window = world.query_filtered::<Entity, With<PrimaryWindow>>().single(world).unwrap();
        let mut arcade = Arcade {
            app,
            window,
            folder: self.folder,
            starts: self.starts + 1,
            using: Using::Mouse,
            pad: None,
            frame: Duration::from_millis(50),
            spoken: Vec::new(),
            heard: Vec::new(),
            requests: Vec::new(),
            last_said: None,
            cursors: default(),
        };
        arcade.step().step();
        arcade
    }

    /// Launches, and sits through Start and the count-in if there are any.
    pub fn play(self) -> Arcade {
        let mut arcade = self.launch();
        if arcade.phase() == Some(Phase::Ready) {
            arcade.press("Start");
        }
        arcade.until(Phase::Running);
        arcade
    }
}

/// Also true of a name in the made-up language of `words.rs`.
pub fn reads_as(name: &str, wanted: &str) -> bool {
    name == wanted || name.nfkc().eq(wanted.nfkc())
}

pub struct Arcade {
    pub app: App,
    pub window: Entity,
    pub using: Using,
    pub pad: Option<Entity>,
    pub frame: Duration,
    pub spoken: Vec<String>,
    pub heard: Vec<Sound>,
    pub requests: Vec<SystemRequest>,
    starts: u32,
    last_said: Option<String>,
    cursors: (MessageCursor<Sound>, MessageCursor<SystemRequest>),
    /// After the app, which must close its files first.
    folder: Arc<TempDir>,
}

impl Arcade {
    pub fn at_menu() -> Self {
        Setup::default().launch()
    }

    pub fn playing(mode: &str) -> Self {
        Setup::default().mode(mode).play()
    }

    pub fn folder(&self) -> &Path {
        self.folder.path()
    }

    /// Another start on the same files.
    pub fn same_files(&self) -> Setup {
        Setup { folder: self.folder.clone(), starts: self.starts, ..default() }
    }

    /// Ends as a closed window does.
    pub fn close(mut self) -> Setup {
        self.app.world_mut().write_message(AppExit::Success);
        self.step_by(Duration::ZERO);
        self.same_files()
    }

    pub fn step(&mut self) -> &mut Self {
        self.step_by(self.frame)
    }

    /// One frame, and the disk work that it asked for.
    pub fn step_by(&mut self, frame: Duration) -> &mut Self {
        self.app.insert_resource(TimeUpdateStrategy::ManualDuration(frame)).update();
        self.get::<DiskThread>().wait_for(|_| ()).unwrap();
        let world = self.app.world_mut();
        self.heard.extend(self.cursors.0.read(world.resource()));
        self.requests.extend(self.cursors.1.read(world.resource()).cloned());
        let live =
            world.resource::<SpokenTree>().nodes.iter().find(|(_, node)| node.live().is_some());
        let said = live.and_then(|(_, node)| node.value()).map(String::from);
        if said != std::mem::replace(&mut self.last_said, said.clone()) {
            self.spoken.extend(said);
        }
        self
    }

    /// Does `deed` until `is_done`, and fails if that takes more than so many tries.
    pub fn repeat_until(
        &mut self,
        tries: usize,
        is_done: impl Fn(&Self) -> bool,
        mut deed: impl FnMut(&mut Self, usize),
    ) -> &mut Self {
        for number in 0.. {
            if is_done(self) {
                break;
            }
            assert!(number < tries, "not done after {tries} tries: {:?}", self.labels());
            deed(self, number);
        }
        self
    }

    pub fn wait(&mut self, millis: u128) -> &mut Self {
        for _ in 0..millis.div_ceil(self.frame.as_millis()) {
            self.step();
        }
        self
    }

    /// Runs until the phase comes, and a result until it takes presses.
    pub fn until(&mut self, phase: Phase) -> &mut Self {
        let came =
            (0..6000).any(|_| self.phase() == Some(phase) || self.step().phase() == Some(phase));
        assert!(came, "still {:?}, not {phase:?}", self.phase());
        self.wait(if phase == Phase::Result { 900 } else { 0 })
    }

    pub fn stop(&mut self) -> &mut Self {
        self.press_key("pause").press_key("stop");
        if self.screen() == Screen::Confirm {
            self.press_key("stop");
        }
        self.until(Phase::Result)
    }

    pub fn send(&mut self, event: impl Into<WindowEvent>) -> &mut Self {
        self.app.world_mut().write_message(event.into());
        self
    }

    /// In logical pixels.
    pub fn resize(&mut self, width: u32, height: u32, density: f32) -> &mut Self {
        let (window, size) = (self.window, UVec2::new(width, height).as_vec2());
        let world = self.app.world_mut();
        let resolution = &mut world.get_mut::<Window>(window).unwrap().resolution;
        resolution.set_scale_factor(density);
        resolution.set_physical_resolution((size.x * density) as u32, (size.y * density) as u32);
        world.write_message(WindowResized { window, width: size.x, height: size.y });
        world.write_message(WindowScaleFactorChanged { window, scale_factor: density.into() });
        self.step_by(Duration::ZERO)
    }

    pub fn get<R: Resource>(&self) -> &R {
        self.app.world().resource()
    }

    pub fn session(&self) -> &Session {
        self.get()
    }

    pub fn screen(&self) -> Screen {
        **self.get::<State<Screen>>()
    }

    pub fn phase(&self) -> Option<Phase> {
        self.app.world().get_resource::<State<Phase>>().map(|phase| **phase)
    }

    fn page(&self) -> impl Iterator<Item = &Spoken> {
        self.get::<SpokenTree>()
            .nodes
            .iter()
            .map(|(_, node)| node)
            .filter(|node| node.live().is_none())
    }

    /// What a screen reader says as the page opens.
    pub fn introduction(&self) -> &str {
        self.get::<SpokenTree>().page.as_ref().and_then(|(_, page)| page.label()).unwrap()
    }

    pub fn labels(&self) -> Vec<&str> {
        self.page().filter(|node| node.role() == Role::Label).filter_map(Spoken::value).collect()
    }

    pub fn buttons(&self) -> Vec<&str> {
        self.page().filter_map(Spoken::label).collect()
    }

    pub fn has(&self, button: &str) -> bool {
        self.buttons().iter().any(|name| reads_as(name, button))
    }

    pub fn node(&self, button: &str) -> &Spoken {
        let found = self.page().find(|node| node.label() == Some(button));
        found.unwrap_or_else(|| panic!("no {button} among {:?}", self.buttons()))
    }

    /// The first label that starts so.
    pub fn label(&self, start: &str) -> &str {
        let found = self.labels().into_iter().find(|label| label.starts_with(start));
        found.unwrap_or_else(|| panic!("no {start} among {:?}", self.labels()))
    }

    pub fn shows(&self, words: &str) -> bool {
        self.labels().iter().any(|label| label.contains(words))
    }

    /// Says whether any button or passage has these words in its name.
    pub fn offers(&self, words: &str) -> bool {
        self.buttons().iter().any(|name| name.contains(words))
    }

    pub fn draws(&mut self, sprite: &str) -> bool {
        let mut prizes = self.get::<crate::progress::packs::Packs>().prizes().map(|it| &it.reward);
        let from_pack = prizes.find(|look| look.id() == sprite).map(|look| look.sprite);
        drop(prizes);
        let sprite = from_pack.or(crate::stage::SpriteId::named(sprite)).unwrap();
        let world = self.app.world_mut();
        world.query::<&Picture>().iter(world).any(|picture| picture.sprite == sprite)
            || world.query::<&Art>().iter(world).any(|art| art.sprite == Some(sprite))
    }

    pub fn focused(&self) -> &str {
        let tree = self.get::<SpokenTree>();
        let focused = tree.nodes.iter().find(|(id, _)| Some(*id) == tree.focus);
        focused
            .and_then(|(_, node)| node.label().or(node.value()))
            .expect("something has the focus")
    }

    /// Every finished round, as the export gives it.
    pub fn stored(&self) -> Vec<serde_json::Value> {
        let mut json = Vec::new();
        Archive::open(self.folder()).unwrap().write_json(None, &mut json).unwrap();
        serde_json::from_slice(&json).unwrap()
    }
}
