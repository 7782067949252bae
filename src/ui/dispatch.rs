//! Hands each input, in order, to the page that was on show when it was made.

use std::time::Duration;

use bevy::{ecs::system::SystemParam, prelude::*, state::state::StateTransition, ui::UiSystems};

use super::{
    Deed, Draw, Focus, Front, Hand,
    focus::Places,
    keys::{self, Capture},
    pointer,
    scroll::Scrolled,
};
use crate::{
    audio::Sound,
    errands::Errand,
    input::{Input, Inputs, ReadInput, action},
};

/// Longer than a press that was already on its way, and shorter than it takes to read a new page.
const GUARD: Duration = Duration::from_millis(400);

pub fn plugin(app: &mut App) {
    app.init_resource::<Guard>().init_resource::<Hand>().init_resource::<Capture>().add_systems(
        PreUpdate,
        (dispatch, pointer::hover, keys::scan).chain().in_set(Dispatch).after(ReadInput),
    );
    // Bevy's own hit-testing, which nothing here reads, would walk every node even at rest.
    app.configure_sets(PreUpdate, UiSystems::Focus.run_if(|| false));
}

#[derive(SystemSet, Debug, Clone, PartialEq, Eq, Hash)]
pub struct Dispatch;

/// Keeps a press that was meant for a game from working the page that follows it.
#[derive(Resource, Default)]
pub struct Guard {
    until: Duration,
}

impl Guard {
    pub fn raise(mut guard: ResMut<Self>, time: Res<Time<Real>>) {
        guard.until = time.elapsed() + GUARD;
    }
}

fn dispatch(world: &mut World) {
    while !world.resource::<Inputs>().is_empty() {
        // Each input meets the page as the last one, or an answer from the disk, has left it.
        let page = world.resource::<Front>().page.clone();
        world.run_schedule(StateTransition);
        world.run_schedule(Draw);
        if world.resource::<Front>().page != page {
            // A new page has no layout until the end of the frame.
            return;
        }
        if let Some(deed) = next_deed(world) {
            deed.perform(world);
        }
    }
}

fn next_deed(world: &mut World) -> Option<Deed> {
    while let Some(input) = world.resource_mut::<Inputs>().pop_front() {
        if let Ok(Some(deed)) = world.run_system_cached_with(route, input) {
            return Some(deed);
        }
    }
    None
}

/// What every kind of input works with.
#[derive(SystemParam)]
pub(super) struct Desk<'w, 's> {
    pub front: Res<'w, Front>,
    pub focus: ResMut<'w, Focus>,
    pub hand: ResMut<'w, Hand>,
    pub scrolled: ResMut<'w, Scrolled>,
    pub places: Places<'w, 's>,
    pub sounds: MessageWriter<'w, Sound>,
    pub time: Res<'w, Time<Real>>,
    guard: Res<'w, Guard>,
}

impl Desk<'_, '_> {
    pub fn is_guarded(&self) -> bool {
        self.time.elapsed() < self.guard.until
    }

    pub fn press(&mut self, key: &str) -> Option<Deed> {
        let (_, button) = self.front.button(key)?;
        let deed = button.deed.clone()?;
        if !button.enabled {
            self.sounds.write(Sound::new("refuse"));
            return None;
        }
        if !button.is_move {
            let leaves = button.shortcuts.contains(&&action::BACK);
            self.sounds.write(Sound::new(if leaves { "back" } else { "confirm" }));
        }
        self.hand.tap(key, self.time.elapsed());
        Some(deed)
    }
}

fn route(
    In(input): In<Input>,
    mut desk: Desk,
    mut keys: keys::Keys,
    theme: Res<super::Theme>,
) -> Option<Deed> {
    match input {
        Input::Pointer(event) => pointer::route(event, &mut desk, &theme),
        Input::Wheel(pixels) => {
            desk.scrolled.by_hand += pixels * theme.density;
            None
        }
        // A screen reader acts on what it has just read, so it needs no guard.
        Input::Reader { widget, press } => {
            let key = desk.front.buttons().find(|(item, _)| item.entity == widget)?.0.key.clone();
            desk.focus.move_to(&key);
            press.then(|| desk.press(&key))?
        }
        Input::ToggleFullScreen => {
            Some(crate::keeper::change_settings(|settings| settings.fullscreen ^= true))
        }
        _ if desk.is_guarded() => None,
        Input::Press(press) => keys.press(press, &mut desk),
        Input::Step(way) => keys.step(way, &mut desk),
        Input::Aim(direction) => keys.aim(direction, &mut desk),
        Input::Text(text) => keys::type_in(super::Edit::Insert(text), &mut desk),
        Input::Paste => Some(Errand::Paste.deed()),
    }
}
