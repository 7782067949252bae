//! Where a game's board meets the session: it reads the rules, and hears what they report.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{Session, SessionSystems};
use crate::{
    audio::{Rumble, Sound},
    keeper::Profile,
    navigation::{Phase, Screen},
    round::Rules,
    ui::{Ambience, Announce, Draw, DrawSystems, Effect, Prompts, Theme, Widget},
};

pub fn plugin(app: &mut App) {
    app.init_resource::<Board>().add_systems(Update, age.in_set(SessionSystems::Advance));
}

/// This frame's board, for the page to take.
#[derive(Resource, Default)]
pub struct Board(pub Option<Widget>);

/// Something that the rules `R` have reported, in play or in a replay.
#[derive(Message, Deref)]
pub struct Happened<R: Rules>(pub R::Event);

pub trait AddBoard {
    /// Draws rounds of the rules `R` with `view`, and has `react` answer their [`Happened`].
    fn add_board<R: Rules, V, M>(
        &mut self,
        view: impl IntoSystem<(), Option<Widget>, V>,
        react: impl IntoScheduleConfigs<bevy::ecs::system::ScheduleSystem, M>,
    ) -> &mut Self;
}

impl AddBoard for App {
    fn add_board<R: Rules, V, M>(
        &mut self,
        view: impl IntoSystem<(), Option<Widget>, V>,
        react: impl IntoScheduleConfigs<bevy::ecs::system::ScheduleSystem, M>,
    ) -> &mut Self {
        let hand_over = |In(widget): In<Option<Widget>>, mut board: ResMut<Board>| board.0 = widget;
        let live = in_state(Phase::Running)
            .or_else(in_state(Phase::Ending))
            .or_else(in_state(Screen::Watch));
        self.add_message::<Happened<R>>()
            .add_systems(Update, relay::<R>.in_set(SessionSystems::Relay).run_if(live))
            .add_systems(Update, react.in_set(SessionSystems::React).run_if(on_stage::<R>))
            .add_systems(
                Draw,
                view.pipe(hand_over).in_set(DrawSystems::Parts).run_if(on_stage::<R>),
            )
    }
}

fn on_stage<R: Rules>(session: Res<Session>, screen: Res<State<Screen>>) -> bool {
    matches!(**screen, Screen::Play | Screen::Watch) && session.round.of::<R>().is_some()
}

fn relay<R: Rules>(mut session: ResMut<Session>, mut messages: MessageWriter<Happened<R>>) {
    let events = session.round.of_mut::<R>().map(|live| live.take_events()).unwrap_or_default();
    if !events.is_empty() {
        session.quiet_for = 0.;
        messages.write_batch(events.into_iter().map(Happened));
    }
}

fn age(mut session: ResMut<Session>, time: Res<Time>) {
    session.quiet_for += time.delta_secs();
}

/// What a board is drawn from.
#[derive(SystemParam)]
pub struct Stage<'w> {
    pub session: Res<'w, Session>,
    pub theme: Res<'w, Theme>,
    pub ambience: Res<'w, Ambience>,
    pub profile: Res<'w, Profile>,
    pub prompts: Prompts<'w>,
    phase: Option<Res<'w, State<Phase>>>,
}

impl Stage<'_> {
    pub fn rules<R: Rules>(&self) -> Option<&R> {
        self.session.round.of::<R>().map(|live| live.rules())
    }

    /// During the count-in a board shows nothing that would give the player a head start.
    pub fn is_veiled(&self) -> bool {
        self.phase.as_ref().is_some_and(|phase| ***phase == Phase::CountIn)
    }

    pub fn is_replay(&self) -> bool {
        self.phase.is_none()
    }

    /// How far an animation of the last event has got, from 0 to 1. With reduced motion, 1.
    pub fn progress(&self, seconds: f32) -> f32 {
        if self.theme.reduced_motion { 1. } else { (self.session.quiet_for / seconds).min(1.) }
    }
}

/// The ways in which a game answers a move.
#[derive(SystemParam)]
pub struct Feedback<'w> {
    sounds: MessageWriter<'w, Sound>,
    announcements: MessageWriter<'w, Announce>,
    effects: MessageWriter<'w, Effect>,
    rumbles: MessageWriter<'w, Rumble>,
}

impl Feedback<'_> {
    pub fn sound(&mut self, name: &'static str) -> &mut Self {
        self.play(Sound::new(name))
    }

    pub fn play(&mut self, sound: Sound) -> &mut Self {
        self.sounds.write(sound);
        self
    }

    pub fn say(&mut self, words: impl ToString) -> &mut Self {
        self.announcements.write(Announce(words.to_string()));
        self
    }

    pub fn show(&mut self, effect: Effect) -> &mut Self {
        self.effects.write(effect);
        self
    }

    pub fn rumble(&mut self, rumble: Rumble) -> &mut Self {
        self.rumbles.write(rumble);
        self
    }
}
