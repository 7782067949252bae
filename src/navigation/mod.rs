//! Which screen is on show, and the way back.

mod question;

use bevy::{ecs::system::SystemParam, prelude::*};

pub use question::{Question, Questions};

use crate::ui::{Announce, Callback, Focus, run_with};

pub fn plugin(app: &mut App) {
    app.init_state::<Screen>()
        .add_sub_state::<Phase>()
        .init_resource::<History>()
        .init_resource::<Questions>()
        .init_resource::<Status>()
        .add_systems(Update, announce_status.run_if(resource_changed::<Status>));
}

#[derive(States, Reflect, Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
#[reflect(no_auto_register)]
pub enum Screen {
    #[default]
    Menu,
    Play,
    Watch,
    Rules,
    Seat,
    Book,
    Details,
    Share,
    Replays,
    Night,
    Calendar,
    Leaderboard,
    Wardrobe,
    Packs,
    Players,
    Face,
    PickPlayer,
    Transfer,
    Import,
    Settings,
    Language,
    Controls,
    Rebind,
    More,
    Feedback,
    Credits,
    TextEntry,
    Confirm,
    Porch,
    Visitor,
    Tonight,
    Sum,
    Owner,
}

/// This exists while the arcade is left with visitors. A host should then offer only its short
/// rounds, and carry on without asking when a device is lost.
#[derive(Resource)]
pub struct Unattended {
    /// No other screen can be opened.
    pub screens: &'static [Screen],
}

#[derive(SubStates, Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
#[source(Screen = Screen::Play)]
pub enum Phase {
    /// The lobby is on show, where the player chooses a mode and presses Start.
    #[default]
    Ready,
    CountIn,
    Running,
    Paused,
    /// The last move is on show while the round is being written.
    Ending,
    Result,
}

/// The answer to the last press, such as "Copied." It is shown and spoken, and goes with its screen.
#[derive(Resource, Default)]
pub struct Status(pub String);

#[derive(Resource, Default)]
pub struct History {
    /// Back leads through these places from the last to the first. Each has the key of its focus.
    trail: Vec<(Screen, Option<Phase>, String)>,
    /// Counts every move, so that an answer can tell if the player is still waiting for it.
    pub moves: u64,
}

impl History {
    /// Counts how often Back would lead through this screen.
    pub fn times_beneath(&self, screen: Screen) -> usize {
        self.trail.iter().filter(|(beneath, ..)| *beneath == screen).count()
    }

    /// Returns the phase of the round that Back leads to in the end, if it leads to one.
    pub fn phase(&self) -> Option<Phase> {
        self.trail.first().and_then(|(_, phase, _)| *phase)
    }
}

#[derive(SystemParam)]
pub struct Navigator<'w> {
    pub status: ResMut<'w, Status>,
    screen: Res<'w, State<Screen>>,
    phase: Option<Res<'w, State<Phase>>>,
    next_screen: ResMut<'w, NextState<Screen>>,
    next_phase: ResMut<'w, NextState<Phase>>,
    history: ResMut<'w, History>,
    focus: ResMut<'w, Focus>,
    unattended: Option<Res<'w, Unattended>>,
}

impl Navigator<'_> {
    /// Returns the screen, counting a change made earlier in this frame.
    pub fn screen(&self) -> Screen {
        match *self.next_screen {
            NextState::Pending(screen) | NextState::PendingIfNeq(screen) => screen,
            NextState::Unchanged => **self.screen,
        }
    }

    /// Returns the phase, counting a change made earlier in this frame.
    pub fn phase(&self) -> Option<Phase> {
        match *self.next_phase {
            NextState::Pending(phase) | NextState::PendingIfNeq(phase) => Some(phase),
            NextState::Unchanged if self.screen() != Screen::Play => None,
            NextState::Unchanged => self.phase.as_ref().map(|phase| ***phase),
        }
    }

    /// Returns the phase, even while another screen covers the round.
    pub fn phase_of_round(&self) -> Option<Phase> {
        self.phase().or(self.history.phase())
    }

    /// Goes to a screen from which Back returns here.
    pub fn open(&mut self, screen: Screen) {
        if self.is_shut(screen) {
            return;
        }
        let here = (self.screen(), self.phase(), self.focus.key().to_owned());
        self.history.trail.push(here);
        self.show(screen, None);
    }

    /// Goes to a screen that must not be opened twice, closing whatever covers it if it is open.
    pub fn open_or_return_to(&mut self, screen: Screen) {
        while self.history.times_beneath(screen) > 0 {
            self.back();
        }
        if self.screen() != screen {
            self.open(screen);
        }
    }

    pub fn back(&mut self) {
        let (screen, phase, focus) = self.history.trail.pop().unwrap_or_default();
        self.focus.return_to(focus);
        self.show(screen, phase);
    }

    /// Goes to a screen from which Back leads to the menu.
    pub fn jump(&mut self, screen: Screen) {
        self.history.trail.clear();
        self.show(if self.is_shut(screen) { Screen::Menu } else { screen }, None);
    }

    pub fn play(&mut self, phase: Phase) {
        self.history.trail.clear();
        self.show(Screen::Play, Some(phase));
    }

    fn is_shut(&self, screen: Screen) -> bool {
        self.unattended.as_ref().is_some_and(|it| !it.screens.contains(&screen))
    }

    fn show(&mut self, screen: Screen, phase: Option<Phase>) {
        self.status.0.clear();
        self.history.moves += 1;
        NextState::set_if_neq(&mut self.next_screen, screen);
        match phase {
            Some(phase) => NextState::set_if_neq(&mut self.next_phase, phase),
            None => self.next_phase.reset(),
        }
    }
}

pub fn open(screen: Screen) -> Callback {
    run_with(|In(screen): In<Screen>, mut navigator: Navigator| navigator.open(screen), screen)
}

pub fn go_back(mut navigator: Navigator) {
    navigator.back();
}

pub fn set_status(world: &mut World, status: impl Into<String>) {
    world.resource_mut::<Status>().0 = status.into();
}

fn announce_status(status: Res<Status>, mut announcements: MessageWriter<Announce>) {
    if !status.0.is_empty() {
        announcements.write(Announce::new(status.0.clone()));
    }
}
